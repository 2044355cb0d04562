#include "proto/fdpass.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <unistd.h>

union control {
    char bytes[CMSG_SPACE(PARCEL_MAX_FDS * sizeof(int))];
    size_t alignment;
};

bool parcel_send(int socket, const struct parcel *parcel)
{
    union control control = {{0}};
    struct iovec part = {parcel->bytes, parcel->size};
    struct msghdr message = {.msg_iov = &part, .msg_iovlen = 1};
    size_t fd_bytes = (size_t)parcel->fd_count * sizeof(int);
    ssize_t sent;

    if (fd_bytes > 0) {
        message.msg_control = control.bytes;
        message.msg_controllen = CMSG_SPACE(fd_bytes);

        struct cmsghdr *header = CMSG_FIRSTHDR(&message);

        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        header->cmsg_len = CMSG_LEN(fd_bytes);
        memcpy(CMSG_DATA(header), parcel->fds, fd_bytes);
    }
    do
        sent = sendmsg(socket, &message, MSG_NOSIGNAL);
    while (sent < 0 && errno == EINTR);
    return sent == (ssize_t)parcel->size;
}

static void take_fds(struct msghdr *message, struct parcel *parcel)
{
    const struct cmsghdr *header = CMSG_FIRSTHDR(message);

    if (!header || header->cmsg_level != SOL_SOCKET || header->cmsg_type != SCM_RIGHTS)
        return;
    parcel->fd_count = (int)((header->cmsg_len - CMSG_LEN(0)) / sizeof(int));
    memcpy(parcel->fds, CMSG_DATA(header), (size_t)parcel->fd_count * sizeof(int));
}

enum parcel_status parcel_receive(int socket, struct parcel *parcel)
{
    union control control = {{0}};
    struct iovec part = {parcel->bytes, parcel->size};
    struct msghdr message = {
        .msg_iov = &part,
        .msg_iovlen = 1,
        .msg_control = control.bytes,
        .msg_controllen = CMSG_LEN(sizeof parcel->fds),
    };
    ssize_t count;

    parcel->fd_count = 0;
    do
        count = recvmsg(socket, &message, 0);
    while (count < 0 && errno == EINTR);
    if (count < 0)
        return errno == ECONNRESET ? PARCEL_END : PARCEL_NONE;
    take_fds(&message, parcel);
    if (count == (ssize_t)parcel->size && !(message.msg_flags & MSG_TRUNC))
        return PARCEL_OK;
    parcel_close_fds(parcel);
    return count == 0 ? PARCEL_END : PARCEL_NONE;
}

void parcel_close_fds(struct parcel *parcel)
{
    while (parcel->fd_count > 0)
        close(parcel->fds[--parcel->fd_count]);
}

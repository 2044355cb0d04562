#include "proto/fdpass.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <unistd.h>

union control {
    char bytes[CMSG_SPACE(FDPASS_MAX_FDS * sizeof(int))];
    size_t alignment;
};

bool fdpass_send(int socket, const struct fdpass *packet)
{
    union control control = {{0}};
    struct iovec part = {packet->bytes, packet->size};
    struct msghdr message = {.msg_iov = &part, .msg_iovlen = 1};
    size_t fd_bytes = (size_t)packet->fd_count * sizeof(int);
    ssize_t sent;

    if (fd_bytes > 0) {
        message.msg_control = control.bytes;
        message.msg_controllen = CMSG_SPACE(fd_bytes);

        struct cmsghdr *header = CMSG_FIRSTHDR(&message);

        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        header->cmsg_len = CMSG_LEN(fd_bytes);
        memcpy(CMSG_DATA(header), packet->fds, fd_bytes);
    }
    do
        sent = sendmsg(socket, &message, MSG_NOSIGNAL);
    while (sent < 0 && errno == EINTR);
    return sent == (ssize_t)packet->size;
}

static void take_fds(struct msghdr *message, struct fdpass *packet)
{
    const struct cmsghdr *header = CMSG_FIRSTHDR(message);

    if (!header || header->cmsg_level != SOL_SOCKET || header->cmsg_type != SCM_RIGHTS)
        return;
    packet->fd_count = (int)((header->cmsg_len - CMSG_LEN(0)) / sizeof(int));
    memcpy(packet->fds, CMSG_DATA(header), (size_t)packet->fd_count * sizeof(int));
}

enum fdpass_status fdpass_receive(int socket, struct fdpass *packet)
{
    union control control = {{0}};
    struct iovec part = {packet->bytes, packet->size};
    struct msghdr message = {
        .msg_iov = &part,
        .msg_iovlen = 1,
        .msg_control = control.bytes,
        .msg_controllen = CMSG_LEN(sizeof packet->fds),
    };
    ssize_t count;

    packet->fd_count = 0;
    do
        count = recvmsg(socket, &message, 0);
    while (count < 0 && errno == EINTR);
    if (count < 0)
        return errno == ECONNRESET ? FDPASS_END : FDPASS_NONE;
    take_fds(&message, packet);
    if (count == (ssize_t)packet->size && !(message.msg_flags & MSG_TRUNC))
        return FDPASS_OK;
    fdpass_close_fds(packet);
    return count == 0 ? FDPASS_END : FDPASS_NONE;
}

void fdpass_close_fds(struct fdpass *packet)
{
    while (packet->fd_count > 0)
        close(packet->fds[--packet->fd_count]);
}

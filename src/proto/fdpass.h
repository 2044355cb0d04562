/*
 * Passes open descriptors and a few bytes over a Unix socket, as one SCM_RIGHTS message.
 * The server's processes use it to reach each other without a socket in the file system.
 */
#ifndef BOOM_PROTO_FDPASS_H
#define BOOM_PROTO_FDPASS_H

#include <stdbool.h>
#include <stddef.h>

enum { FDPASS_MAX_FDS = 2 };

struct fdpass {
    void *bytes;
    size_t size; /* at least 1 */
    int fds[FDPASS_MAX_FDS];
    int fd_count;
};

/* The sender still has its descriptors afterwards. Returns false with errno set. */
bool fdpass_send(int socket, const struct fdpass *packet);

enum fdpass_status {
    FDPASS_OK,
    FDPASS_NONE, /* none is waiting, or one of the wrong size was thrown away */
    FDPASS_END,  /* no sender is left */
};

/*
 * Reads exactly `size` bytes into `bytes`, and fills in the rest. The descriptors are the caller's
 * to close. There may be fewer than were sent, if this process has no room for more.
 */
enum fdpass_status fdpass_receive(int socket, struct fdpass *packet);

void fdpass_close_fds(struct fdpass *packet);

#endif

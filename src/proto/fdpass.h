/*
 * A few bytes and open descriptors, sent in one piece over a Unix socket that keeps messages apart.
 * It is how the server's processes reach each other with no path that a stranger could connect to.
 */
#ifndef BOOM_PROTO_FDPASS_H
#define BOOM_PROTO_FDPASS_H

#include <stdbool.h>
#include <stddef.h>

enum { PARCEL_MAX_FDS = 2 };

struct parcel {
    void *bytes;
    size_t size; /* at least 1 */
    int fds[PARCEL_MAX_FDS];
    int fd_count;
};

/* The sender still has its descriptors afterwards. Returns false with errno set. */
bool parcel_send(int socket, const struct parcel *parcel);

enum parcel_status {
    PARCEL_OK,
    PARCEL_NONE, /* none is waiting, or one of the wrong size was thrown away */
    PARCEL_END,  /* no sender is left */
};

/*
 * Reads exactly `size` bytes into `bytes`, and fills in the rest. The descriptors are the caller's
 * to close. There may be fewer than were sent, if this process has no room for more.
 */
enum parcel_status parcel_receive(int socket, struct parcel *parcel);

void parcel_close_fds(struct parcel *parcel);

#endif

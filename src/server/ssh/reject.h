/*
 * Turns a connection away with a reason, and without any cryptography: SSH allows a notice of
 * disconnection before the key exchange, and SSH clients print it.
 */
#ifndef BOOM_SERVER_SSH_REJECT_H
#define BOOM_SERVER_SSH_REJECT_H

#include <stdint.h>

#include "base/clock.h"

enum { REJECTIONS_MAX = 64 };

/*
 * Rejected sockets that stay open for a moment. Closing one at once would answer the SSH client's
 * first bytes with a reset, which it would print instead of the reason. Zeroed, it is empty.
 */
struct rejections {
    int count;
    struct {
        int fd;
        int64_t until_ms;
    } sockets[REJECTIONS_MAX]; /* oldest first */
};

/* Takes the socket, and never waits. `reason` is one short line. */
void reject_connection(struct rejections *rejections, int fd, const char *reason, int64_t now_ms);

/* Closes those whose time is up. Returns when to call again, or TIME_NEVER. */
int64_t rejections_sweep(struct rejections *rejections, int64_t now_ms);

#endif

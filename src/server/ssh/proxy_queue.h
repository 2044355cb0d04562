/* Connections from trusted proxies whose PROXY header has not all come yet. Nothing here waits. */
#ifndef BOOM_SERVER_SSH_PROXY_QUEUE_H
#define BOOM_SERVER_SSH_PROXY_QUEUE_H

#include <poll.h>
#include <stdint.h>

#include "base/buffer.h"
#include "proto/request.h"

enum { PROXY_QUEUE_MAX = 64, PROXY_WAIT_MS = 5000 };

/* Zeroed, it is empty. */
struct proxy_queue {
    int count;
    struct proxied {
        int fd;
        char address[ADDRESS_SIZE]; /* the proxy's, until its header names the client */
        int64_t until_ms;
        struct buffer header;
    } list[PROXY_QUEUE_MAX]; /* oldest first */
};

/* Takes a socket. The queue must not be full. */
void proxy_queue_add(struct proxy_queue *queue, int fd, const char *address, int64_t now_ms);

/* Fills `count` watches, and returns when the oldest will be overdue, or TIME_NEVER. */
int64_t proxy_queue_watch(const struct proxy_queue *queue, struct pollfd *watches);

/*
 * Reads what has come, and hands on each socket whose header is whole, bad or overdue, with nothing
 * after the header read. One that is closed without a byte, as by a health check, is just closed.
 */
void proxy_queue_read(struct proxy_queue *queue, int64_t now_ms,
                      void (*take)(void *context, int fd, const char *address, bool ok),
                      void *context);

#endif

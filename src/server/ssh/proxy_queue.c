#include "server/ssh/proxy_queue.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "server/ssh/proxy_header.h"

enum outcome { WAITING, WHOLE, BAD, GONE };

void proxy_queue_add(struct proxy_queue *queue, int fd, const char *address, int64_t now_ms)
{
    struct proxied *proxied = &queue->list[queue->count++];

    *proxied = (struct proxied){.fd = fd, .until_ms = now_ms + PROXY_WAIT_MS};
    text_copy(proxied->address, sizeof proxied->address, address);
}

int64_t proxy_queue_watch(const struct proxy_queue *queue, struct pollfd *watches)
{
    for (int i = 0; i < queue->count; i++)
        watches[i] = (struct pollfd){queue->list[i].fd, POLLIN, 0};
    return queue->count > 0 ? queue->list[0].until_ms : TIME_NEVER;
}

/* It peeks first, because only the header itself says where the client's bytes begin. */
static enum outcome read_header(struct proxied *proxied)
{
    struct buffer *header = &proxied->header;
    size_t had = header->length;
    char bytes[PROXY_HEADER_MAX];
    ssize_t count = recv(proxied->fd, bytes, sizeof bytes - had, MSG_PEEK | MSG_DONTWAIT);

    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return WAITING;
    if (count <= 0)
        return had > 0 ? BAD : GONE;
    buffer_add(header, bytes, (size_t)count);

    int length = header->failed
                     ? PROXY_BAD
                     : proxy_header_parse(header->data, header->length, proxied->address);
    size_t ours = length > 0 ? (size_t)length - had : (size_t)count;

    if (length == PROXY_BAD || recv(proxied->fd, bytes, ours, MSG_DONTWAIT) != (ssize_t)ours)
        return BAD;
    return length > 0 ? WHOLE : WAITING;
}

void proxy_queue_read(struct proxy_queue *queue, int64_t now_ms,
                      void (*take)(void *context, int fd, const char *address, bool ok),
                      void *context)
{
    int kept = 0;

    for (int i = 0; i < queue->count; i++) {
        struct proxied *proxied = &queue->list[i];
        enum outcome outcome = read_header(proxied);

        if (outcome == WAITING && now_ms < proxied->until_ms) {
            queue->list[kept++] = *proxied;
            continue;
        }
        buffer_free(&proxied->header);
        if (outcome == GONE)
            close(proxied->fd);
        else
            take(context, proxied->fd, proxied->address, outcome == WHOLE);
    }
    queue->count = kept;
}

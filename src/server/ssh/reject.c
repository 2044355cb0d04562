#include "server/ssh/reject.h"

#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/fd.h"
#include "base/wire.h"
#include "server/ssh/child_process.h"
#include "server/ssh/hostkey.h"

enum {
    LINGER_MS = 1500,
    REASON_MAX = 200,
    /* From RFC 4253, sections 6 and 11.1. */
    BLOCK = 8,
    LEAST_PADDING = 4,
    MSG_DISCONNECT = 1,
    TOO_MANY_CONNECTIONS = 12,
};

static void put_u32(struct wire *wire, size_t number)
{
    uint32_t value = (uint32_t)number;

    wire_u32(wire, &value, UINT32_MAX);
}

static void put_disconnect(struct wire *wire, char *reason)
{
    size_t length = strlen(reason);
    size_t unpadded = 4 + 2 + 4 + 4 + length + 4;
    size_t padding = LEAST_PADDING + (BLOCK - (unpadded + LEAST_PADDING) % BLOCK) % BLOCK;
    uint8_t head[] = {(uint8_t)padding, MSG_DISCONNECT};
    uint8_t zeros[LEAST_PADDING + BLOCK] = {0};

    put_u32(wire, unpadded + padding - 4);
    wire_bytes(wire, head, sizeof head);
    put_u32(wire, TOO_MANY_CONNECTIONS);
    put_u32(wire, length);
    wire_bytes(wire, reason, length);
    put_u32(wire, 0); /* no language */
    wire_bytes(wire, zeros, padding);
}

/* The reason goes first as a plain line, which SSH permits, for whoever looks with netcat. */
static void send_reason(int fd, const char *reason)
{
    char text[REASON_MAX];
    char notice[4 * REASON_MAX];

    snprintf(text, sizeof text, "%s", reason);

    size_t lines = (size_t)snprintf(notice, sizeof notice, "%s\r\nSSH-2.0-%s\r\n", text, HOST_NAME);
    struct wire wire = wire_writer(notice + lines, sizeof notice - lines);

    put_disconnect(&wire, text);
    send(fd, notice, lines + wire.at, MSG_NOSIGNAL);
    shutdown(fd, SHUT_WR);
}

static void close_oldest(struct rejections *rejections)
{
    char unread[8192];

    recv(rejections->sockets[0].fd, unread, sizeof unread, 0);
    close(rejections->sockets[0].fd);
    rejections->count--;
    memmove(rejections->sockets, rejections->sockets + 1,
            (size_t)rejections->count * sizeof *rejections->sockets);
}

void reject_connection(struct rejections *rejections, int fd, const char *reason, int64_t now_ms)
{
    fd_set_nonblocking(fd);
    send_reason(fd, reason);
    if (rejections->count == REJECTIONS_MAX)
        close_oldest(rejections);
    rejections->sockets[rejections->count].fd = fd;
    rejections->sockets[rejections->count++].until_ms = now_ms + LINGER_MS;
}

int64_t rejections_sweep(struct rejections *rejections, int64_t now_ms)
{
    while (rejections->count > 0 && rejections->sockets[0].until_ms <= now_ms)
        close_oldest(rejections);
    return rejections->count > 0 ? rejections->sockets[0].until_ms : TIME_NEVER;
}

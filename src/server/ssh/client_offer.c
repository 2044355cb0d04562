#include "server/ssh/client_offer.h"

#include <poll.h>
#include <stdint.h>
#include <string.h>
#include <sys/socket.h>

#include "base/clock.h"
#include "base/util.h"
#include "base/wire.h"
#include "server/ssh/child_process.h"

enum {
    PEEK_MAX = 16 * 1024,
    WAIT_MS = 1000,
    /* From RFC 4253, section 7.1. */
    MSG_KEXINIT = 20,
    COOKIE_SIZE = 16,
    LIST_HOST_KEYS = 1,
    LIST_COMPRESSION_TO_CLIENT = 7,
};

struct name_list {
    const char *text; /* names between commas, without a terminator */
    size_t length;
};

static struct name_list read_list(struct wire *wire)
{
    uint32_t length = 0;

    wire_u32(wire, &length, PEEK_MAX);
    wire_require(wire, length <= wire->size - wire->at);
    if (wire->failed)
        return (struct name_list){"", 0};
    wire->at += length;
    return (struct name_list){(const char *)wire->in + wire->at - length, length};
}

static bool has_name(struct name_list list, const char *name)
{
    for (size_t start = 0, end = 0; start < list.length; start = ++end) {
        while (end < list.length && list.text[end] != ',')
            end++;
        if (end - start == strlen(name) && memcmp(list.text + start, name, end - start) == 0)
            return true;
    }
    return false;
}

static void read_packet(struct client_offer *offer, struct wire *wire)
{
    struct name_list lists[LIST_COMPRESSION_TO_CLIENT + 1];
    uint8_t head[2 + COOKIE_SIZE] = {0}; /* the padding's length and the type come first */

    wire_bytes(wire, head, sizeof head);
    for (int i = 0; i < COUNT(lists); i++)
        lists[i] = read_list(wire);
    if (wire->failed || head[1] != MSG_KEXINIT)
        return;
    offer->inflates = has_name(lists[LIST_COMPRESSION_TO_CLIENT], DELAYED_ZLIB);
    offer->lacks_ed25519 = !has_name(lists[LIST_HOST_KEYS], "ssh-ed25519");
}

bool client_offer_parse(struct client_offer *offer, const void *bytes, size_t size)
{
    const char *line_end = size > 0 ? memchr(bytes, '\n', size) : NULL;
    struct wire wire = wire_reader(bytes, size);
    uint32_t length = 0;

    *offer = (struct client_offer){0};
    if (!line_end)
        return false;
    if (size < 4 || memcmp(bytes, "SSH-", 4) != 0)
        return true;
    wire.at = (size_t)(line_end + 1 - (const char *)bytes);
    wire_u32(&wire, &length, PEEK_MAX);
    if (wire.failed || length > size - wire.at)
        return wire.unknown;
    wire.size = wire.at + length;
    read_packet(offer, &wire);
    return true;
}

static void set_readable_at(int fd, int count)
{
    setsockopt(fd, SOL_SOCKET, SO_RCVLOWAT, &count, sizeof count);
}

void client_offer_hold(int fd)
{
    set_readable_at(fd, PEEK_MAX);
}

struct client_offer client_offer_peek(int fd)
{
    struct client_offer offer = {0};
    int64_t deadline = clock_ms() + WAIT_MS;
    char bytes[PEEK_MAX];

    for (ssize_t seen = 0; seen < PEEK_MAX;) {
        set_readable_at(fd, (int)seen + 1);
        if (poll(&(struct pollfd){fd, POLLIN, 0}, 1, poll_timeout(deadline)) <= 0)
            break;

        ssize_t count = recv(fd, bytes, sizeof bytes, MSG_PEEK | MSG_DONTWAIT);

        if (count <= seen || client_offer_parse(&offer, bytes, (size_t)count))
            break;
        seen = count;
    }
    set_readable_at(fd, 1);
    return offer;
}

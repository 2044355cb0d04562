#include "server/config/address_list.h"

#include <arpa/inet.h>
#include <stdint.h>
#include <string.h>

#include "base/parse.h"
#include "base/text.h"

enum { V6_BITS = 128, V4_BITS = 32, ITEM_SIZE = 64 };

static const char separators[] = ", \t[]";

/* An IPv4 one is held as IPv6 maps it. */
struct network {
    uint8_t bytes[V6_BITS / 8];
    int bits;
};

static bool parse_network(struct network *network, const char *text, size_t length)
{
    char item[ITEM_SIZE];
    struct error unused;

    text_copy_part(item, sizeof item, text, length);

    char *slash = strchr(item, '/');
    bool is_v6 = strchr(item, ':') != NULL;
    int most = is_v6 ? V6_BITS : V4_BITS;

    *network = (struct network){.bytes = {[10] = 0xff, 0xff}, .bits = most};
    if (slash) {
        *slash = '\0';
        if (!parse_int(slash + 1, 0, most, &network->bits, &unused))
            return false;
    }
    network->bits += V6_BITS - most;
    return inet_pton(is_v6 ? AF_INET6 : AF_INET, item, network->bytes + (V6_BITS - most) / 8) == 1;
}

/* Moves to the next item, and returns its length, which is 0 at the list's end. */
static size_t next_item(const char **list)
{
    *list += strspn(*list, separators);
    return strcspn(*list, separators);
}

bool address_list_check(const char *list, struct error *error)
{
    struct network network;

    for (size_t length; (length = next_item(&list)) > 0; list += length)
        if (!parse_network(&network, list, length))
            return error_set(error,
                             "expected numeric addresses or networks, such as 10.0.0.5 or "
                             "10.0.0.0/24, not '%.*s'",
                             (int)length, list);
    return true;
}

static bool contains(const struct network *network, const struct network *address)
{
    for (int bit = 0; bit < network->bits; bit++)
        if ((network->bytes[bit / 8] ^ address->bytes[bit / 8]) & 0x80 >> bit % 8)
            return false;
    return true;
}

bool address_list_has(const char *list, const char *address)
{
    struct network network, wanted;

    if (!parse_network(&wanted, address, strcspn(address, "%")))
        return false;
    for (size_t length; (length = next_item(&list)) > 0; list += length)
        if (parse_network(&network, list, length) && contains(&network, &wanted))
            return true;
    return false;
}

bool address_split_port(const char *text, char *host, size_t size, int *port, struct error *error)
{
    const char *colon = strrchr(text, ':');
    bool bracketed = colon && text[0] == '[' && colon[-1] == ']';

    if (!colon || colon == text || (!bracketed && colon != strchr(text, ':')))
        return error_set(error, "expected ADDRESS:PORT, such as 127.0.0.1:9100, not '%.60s'", text);
    text_copy_part(host, size, text + bracketed, (size_t)(colon - text) - 2 * (size_t)bracketed);
    return parse_int(colon + 1, 0, UINT16_MAX, port, error);
}

#include "server/ssh/proxy_header.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

#include "base/parse.h"

/* From HAProxy's proxy-protocol.txt, sections 2.1 and 2.2. */
enum {
    TEXT_MAX = 107,
    TEXT_WORDS = 6,
    BINARY_FIXED = 16,
    BINARY_LOCAL = 0x20,
    BINARY_PROXY = 0x21,
    TCP_OVER_IPV4 = 0x11,
    TCP_OVER_IPV6 = 0x21,
    PORTS_SIZE = 4,
};

static const char text_signature[] = "PROXY ";
static const char binary_signature[] = "\r\n\r\n\0\r\nQUIT\n";

static bool may_begin_with(const void *bytes, size_t size, const char *signature, size_t length)
{
    return memcmp(bytes, signature, size < length ? size : length) == 0;
}

static bool is_port(const char *word)
{
    struct error unused;
    int port;

    return parse_int(word, 0, UINT16_MAX, &port, &unused);
}

/* "PROXY TCP4 SOURCE DESTINATION SOURCE-PORT DESTINATION-PORT", or "PROXY UNKNOWN ...". */
static bool read_line(char *line, char address[ADDRESS_SIZE])
{
    char *words[TEXT_WORDS + 1], *rest;
    struct in6_addr source, destination;

    for (int i = 0; i <= TEXT_WORDS; i++)
        words[i] = strtok_r(i ? NULL : line, " ", &rest);
    if (words[1] && strcmp(words[1], "UNKNOWN") == 0)
        return true;
    if (!words[TEXT_WORDS - 1] || words[TEXT_WORDS])
        return false;

    int family = strcmp(words[1], "TCP4") == 0 ? AF_INET : AF_INET6;

    return (family == AF_INET || strcmp(words[1], "TCP6") == 0) &&
           inet_pton(family, words[2], &source) == 1 &&
           inet_pton(family, words[3], &destination) == 1 && is_port(words[4]) &&
           is_port(words[5]) && inet_ntop(family, &source, address, ADDRESS_SIZE);
}

static int parse_text(const char *bytes, size_t size, char address[ADDRESS_SIZE])
{
    const char *end = memchr(bytes, '\n', size < TEXT_MAX ? size : TEXT_MAX);
    char line[TEXT_MAX];

    if (!end)
        return size < TEXT_MAX ? PROXY_PARTIAL : PROXY_BAD;

    int length = (int)(end - bytes) - 1;

    snprintf(line, sizeof line, "%.*s", length, bytes);
    return end[-1] == '\r' && (int)strlen(line) == length && read_line(line, address) ? length + 2
                                                                                      : PROXY_BAD;
}

static int parse_binary(const uint8_t *bytes, size_t size, char address[ADDRESS_SIZE])
{
    if (size < BINARY_FIXED)
        return PROXY_PARTIAL;

    int command = bytes[12], protocol = bytes[13];
    size_t length = (size_t)bytes[14] << 8 | bytes[15];
    size_t width = protocol == TCP_OVER_IPV4 ? sizeof(struct in_addr) : sizeof(struct in6_addr);
    struct in6_addr source;

    if ((command != BINARY_LOCAL && command != BINARY_PROXY) ||
        BINARY_FIXED + length > PROXY_HEADER_MAX)
        return PROXY_BAD;
    if (size < BINARY_FIXED + length)
        return PROXY_PARTIAL;
    if (command == BINARY_PROXY && (protocol == TCP_OVER_IPV4 || protocol == TCP_OVER_IPV6)) {
        if (length < 2 * width + PORTS_SIZE)
            return PROXY_BAD;
        memcpy(&source, bytes + BINARY_FIXED, width);
        inet_ntop(protocol == TCP_OVER_IPV4 ? AF_INET : AF_INET6, &source, address, ADDRESS_SIZE);
    }
    return (int)(BINARY_FIXED + length);
}

int proxy_header_parse(const void *bytes, size_t size, char address[ADDRESS_SIZE])
{
    if (size == 0)
        return PROXY_PARTIAL;
    if (may_begin_with(bytes, size, text_signature, sizeof text_signature - 1))
        return parse_text(bytes, size, address);
    if (may_begin_with(bytes, size, binary_signature, sizeof binary_signature - 1))
        return parse_binary(bytes, size, address);
    return PROXY_BAD;
}

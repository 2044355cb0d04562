#include "proto/network_address.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

enum { PREFIX_BYTES = 8, MAPPED_AT = 12 };

static bool network_of_v6(char *text, char network[ADDRESS_SIZE])
{
    char *slash = strchr(text, '/');
    char prefix[INET6_ADDRSTRLEN];
    struct in6_addr v6;

    if (slash && strcmp(slash, "/64") != 0)
        return false;
    text[strcspn(text, "/%")] = '\0';
    if (inet_pton(AF_INET6, text, &v6) != 1)
        return false;
    if (IN6_IS_ADDR_V4MAPPED(&v6))
        return inet_ntop(AF_INET, v6.s6_addr + MAPPED_AT, network, ADDRESS_SIZE) != NULL;
    memset(v6.s6_addr + PREFIX_BYTES, 0, sizeof v6.s6_addr - PREFIX_BYTES);
    if (!inet_ntop(AF_INET6, &v6, prefix, sizeof prefix))
        return false;
    snprintf(network, ADDRESS_SIZE, "%s/64", prefix);
    return true;
}

bool address_network(const char *address, char network[ADDRESS_SIZE])
{
    char text[ADDRESS_SIZE];
    struct in_addr v4;

    if (snprintf(text, sizeof text, "%s", address) >= (int)sizeof text)
        return false;
    if (inet_pton(AF_INET, text, &v4) == 1)
        return inet_ntop(AF_INET, &v4, network, ADDRESS_SIZE) != NULL;
    return network_of_v6(text, network);
}

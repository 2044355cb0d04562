/* Settings that name addresses: a list of networks, and an address with a port. */
#ifndef BOOM_SERVER_CONFIG_ADDRESS_LIST_H
#define BOOM_SERVER_CONFIG_ADDRESS_LIST_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

/* Checks numeric addresses and networks such as 10.0.0.0/8, between commas or spaces. */
bool address_list_check(const char *list, struct error *error);

/* Whether a numeric address is in a list that passed that check. */
bool address_list_has(const char *list, const char *address);

/* Splits "192.0.2.1:9100" or "[::1]:9100". */
bool address_split_port(const char *text, char *host, size_t size, int *port, struct error *error);

#endif

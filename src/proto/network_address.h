/* Network addresses, as limits and bans count them. */
#ifndef BOOM_PROTO_NETWORK_ADDRESS_H
#define BOOM_PROTO_NETWORK_ADDRESS_H

#include <stdbool.h>

#include "proto/request.h"

/*
 * Writes the one spelling of the network that a numeric address belongs to: an IPv4 address is its
 * own, also when mapped into IPv6, and any other gives its /64, as in "2001:db8::/64". It takes
 * its own output too. Returns false if `address` is none of these.
 */
bool address_network(const char *address, char network[ADDRESS_SIZE]);

#endif

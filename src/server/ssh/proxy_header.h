/* The PROXY header, of version 1 or 2, in which a load balancer names the real client. */
#ifndef BOOM_SERVER_SSH_PROXY_HEADER_H
#define BOOM_SERVER_SSH_PROXY_HEADER_H

#include <stddef.h>

#include "proto/request.h"

enum { PROXY_HEADER_MAX = 2048, PROXY_PARTIAL = 0, PROXY_BAD = -1 };

/*
 * Returns the length of the header that `bytes` begin with, or one of those two. It writes the
 * client's numeric address, unless the header names none, as that of a health check does not.
 */
int proxy_header_parse(const void *bytes, size_t size, char address[ADDRESS_SIZE]);

#endif

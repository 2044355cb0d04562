/* Linked into boomd in place of proto/version.c, this makes a server of the next protocol. */
#include "proto/request.h"
#include "proto/version.h"

const uint32_t proto_version = PROTO_VERSION + 1;

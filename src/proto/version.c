#include "proto/version.h"

#include "proto/request.h"

const uint32_t proto_version = PROTO_VERSION;

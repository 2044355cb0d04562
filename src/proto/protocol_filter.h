/*
 * The server's end of `boom join`: requests and messages over an SSH channel.
 *
 * The server begins with a line of PROTOCOL_BANNER and its version. If the versions agree, frames
 * follow in both directions, and the client's first is a REQUEST_GREET, of which only the token is
 * used.
 */
#ifndef BOOM_PROTO_PROTOCOL_FILTER_H
#define BOOM_PROTO_PROTOCOL_FILTER_H

#include "proto/request.h"
#include "proto/stream_filter.h"

/* Every release must keep this line, and the command `protocol VERSION` that asks for it. */
#define PROTOCOL_BANNER "boom protocol "

/*
 * For a client of `version`. `hub` is a socket that has not been greeted, which the filter closes,
 * even if it returns NULL.
 */
struct stream_filter *protocol_filter_open(int hub, const struct greeting *who, int version,
                                           struct error *error);

#endif

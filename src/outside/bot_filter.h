/*
 * The server's end of `ssh boom@host bot`: JSON lines on one side, the hub's frames on the other.
 *
 * The hub sends MESSAGE_WELCOME if the key may be a bot, and the filter says hello. The name goes
 * back as REQUEST_RENAME; then MESSAGE_OUTSIDE_VIEWs come and REQUEST_OUTSIDE_ANSWERs go. The hub
 * ends with MESSAGE_REFUSED if coming back would not help, and else with MESSAGE_GOODBYE.
 */
#ifndef BOOM_OUTSIDE_BOT_FILTER_H
#define BOOM_OUTSIDE_BOT_FILTER_H

#include "proto/request.h"
#include "proto/stream_filter.h"

/* `hub` is a socket that has not been greeted, which the filter closes, even if it returns NULL. */
struct stream_filter *bot_filter_open(int hub, const struct greeting *who, struct error *error);

#endif

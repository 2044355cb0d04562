/* Joins a bot's command to a server for the length of one connection, and prints how it fares. */
#ifndef BOOM_APP_BOOM_BOT_BRIDGE_H
#define BOOM_APP_BOOM_BOT_BRIDGE_H

#include "base/error.h"
#include "proto/ssh_target.h"

enum bot_bridge_end {
    BOT_BRIDGE_FAILED,      /* trying again would not help */
    BOT_BRIDGE_UNREACHABLE, /* nothing came from the server */
    BOT_BRIDGE_LOST,
};

/* The command starts once the server has spoken, and ends with the connection. `error` says why. */
enum bot_bridge_end bot_bridge_run(const struct ssh_target *target, const char *key,
                                   const char *command, struct error *error);

#endif

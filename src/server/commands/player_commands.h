/* The commands that need no terminal, as in `ssh boom@host scores --json`. */
#ifndef BOOM_SERVER_COMMANDS_PLAYER_COMMANDS_H
#define BOOM_SERVER_COMMANDS_PLAYER_COMMANDS_H

#include "server/connection.h"

/* Runs the greeting's command. The connection ends when its output has been sent. */
void commands_run(struct connection *connection);

#endif

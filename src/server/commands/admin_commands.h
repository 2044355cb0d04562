/* The commands that follow `admin`, for the keys that the settings name. */
#ifndef BOOM_SERVER_COMMANDS_ADMIN_COMMANDS_H
#define BOOM_SERVER_COMMANDS_ADMIN_COMMANDS_H

#include "server/commands/command_context.h"

void admin_run(struct command_context *context);

#endif

/*
 * Text commands: those that need no terminal, as in `ssh boom@host scores --json`. Each is a
 * function and a row of the table in commands.c, or after `admin` of that in admin_commands.c.
 */
#ifndef BOOM_SERVER_COMMANDS_COMMANDS_H
#define BOOM_SERVER_COMMANDS_COMMANDS_H

#include "server/commands/command_context.h"

/* Runs the greeting's command. The connection ends when its output has been sent. */
void commands_run(struct connection *connection);

/* admin_commands.c */
void command_admin(struct command_context *context);

/* bot_commands.c */
void command_bot(struct command_context *context);
void command_bot_scores(struct command_context *context);

/* code_commands.c */
void command_room(struct command_context *context);
void command_league(struct command_context *context);

/* cup_commands.c */
void command_cup(struct command_context *context);

/* result_commands.c */
void command_cups(struct command_context *context);
void command_leagues(struct command_context *context);
void command_titles(struct command_context *context);
void command_print_cup(const struct requester *requester, const struct cup *cup, int seconds);

/* record_commands.c */
void command_scores(struct command_context *context);
void command_profile(struct command_context *context);
void command_replays(struct command_context *context);
void command_replay(struct command_context *context);
void command_forget(struct command_context *context);

#endif

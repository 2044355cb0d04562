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

/* admin_record_commands.c */
void command_admin_rename(struct command_context *context);
void command_admin_reset(struct command_context *context);
void command_admin_delete(struct command_context *context);

/* ban_commands.c */
void command_admin_kick(struct command_context *context);
void command_admin_ban(struct command_context *context);
void command_admin_unban(struct command_context *context);
void command_admin_mute(struct command_context *context);
void command_admin_unmute(struct command_context *context);
void command_admin_bans(struct command_context *context);

/* key_commands.c */
void command_keys(struct command_context *context);
void command_link(struct command_context *context);
void command_unlink(struct command_context *context);
void command_admin_link(struct command_context *context);
void command_admin_unlink(struct command_context *context);

/* match_commands.c */
void command_matches(struct command_context *context);
void command_daily(struct command_context *context);

/* node_commands.c */
void command_nodes(struct command_context *context);
void command_drain(struct command_context *context);
void command_undrain(struct command_context *context);
/* Takes a word that is empty or this node's address; or ends the command. */
bool command_take_node(struct command_context *context);

/* report_commands.c */
void command_report(struct command_context *context);
void command_admin_reports(struct command_context *context);
void command_admin_close(struct command_context *context);

/* upload_commands.c */
void command_maps(struct command_context *context);
void command_map(struct command_context *context);
void command_rules(struct command_context *context);
/* Carries on a `put` with its file. Returns false if none was asked for. */
bool command_take_input(struct connection *connection, const struct command_input *input);

#endif

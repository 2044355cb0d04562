/* A running text command: finding it in a table, and sending its reply. */
#ifndef BOOM_SERVER_COMMANDS_COMMAND_CONTEXT_H
#define BOOM_SERVER_COMMANDS_COMMAND_CONTEXT_H

#include "server/commands/command_words.h"
#include "server/commands/output_table.h"
#include "server/queries/query.h"

struct command_context {
    struct connection *connection;
    const struct command_spec *spec;
    char *rest; /* the words that have not been taken, without --json */
    bool json;
};

/* A row of a table of commands. */
struct command_spec {
    const char *name;
    const char *usage; /* what follows the name */
    const char *help;
    int min_words, max_words; /* words that follow it */
    void (*run)(struct command_context *context);
};

enum { ANY_WORDS = COMMAND_LINE_SIZE };

/* Runs the command that the next word names, or refuses it. `prefix` is the words before it. */
void command_dispatch(struct command_context *context, const char *prefix,
                      const struct command_spec *commands, int count);

/* Adds a row of `command` and `help` for each command. */
void command_add_help(struct table *table, const char *prefix, const struct command_spec *commands,
                      int count);

/* For a query on behalf of the command. A refusal ends the command as a failure. */
struct requester command_requester(const struct command_context *context);

/* Each of these ends the command. The first prints and frees `out`. */
void command_reply(struct connection *connection, struct buffer *out);
void command_reply_rows(struct connection *connection, bool json, struct table *table,
                        const char *name, const char *if_empty);
void command_reply_one(struct connection *connection, bool json, struct table *table);
void command_reply_text(struct connection *connection, bool json, const char *format, ...)
    PRINTF_LIKE(3, 4);
void command_fail(struct connection *connection, int status, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* An action_answer (server/queries/action.h) that ends the command with the sentence. */
void command_print_outcome(const struct requester *requester, const char *text);

#endif

/* A text command in hand: its words, and the ways to end it. */
#ifndef BOOM_SERVER_COMMANDS_COMMAND_CONTEXT_H
#define BOOM_SERVER_COMMANDS_COMMAND_CONTEXT_H

#include "server/commands/output_table.h"
#include "server/connection.h"

struct call {
    struct connection *connection;
    const struct verb *verb;
    char *rest; /* the words that have not been taken, without --json */
    bool json;
};

/* A row of a table of commands. */
struct verb {
    const char *name;
    const char *usage; /* what follows the name */
    const char *help;
    int least, most; /* words that follow it */
    void (*run)(struct call *call);
};

enum { ANY_WORDS = COMMAND_LINE_SIZE };

/* Takes the next word, which may be in quotes. It is "" if there is none. */
const char *call_word(struct call *call);

/* Takes a verb and runs it, or refuses a wrong one. `prefix` is "" or the words before it. */
void call_dispatch(struct call *call, const char *prefix, const struct verb *verbs, int count);

/* Adds a row of `command` and `help` for each verb. */
void call_list_verbs(struct table *table, const char *prefix, const struct verb *verbs, int count);

/* Each of these ends the command. The first prints and frees `out`. */
void call_reply(struct connection *connection, struct buffer *out);
void call_reply_rows(struct connection *connection, bool json, struct table *table,
                     const char *name, const char *if_empty);
void call_reply_one(struct connection *connection, bool json, struct table *table);
void call_say(struct connection *connection, bool json, const char *format, ...) PRINTF_LIKE(3, 4);
void call_fail(struct connection *connection, int status, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif

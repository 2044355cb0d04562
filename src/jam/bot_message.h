/* Parses a bot's output into lines, messages and actions. It does no I/O. */
#ifndef BOOM_JAM_BOT_MESSAGE_H
#define BOOM_JAM_BOT_MESSAGE_H

#include <stdbool.h>
#include <stddef.h>

#include "jam/rules/game.h"

enum { JAM_LINE_MAX = 512, JAM_WORD_MAX = 32 };

/* A line being gathered. A zeroed one is empty. */
struct jam_line {
    char text[JAM_LINE_MAX + 1]; /* trimmed once it is whole; a NUL is kept as '?' */
    size_t length;
    bool cut;   /* it had more than fits, and not only white space */
    bool whole; /* its end has come */
};

/*
 * Takes bytes up to the end of a line (LF or CR), and returns how many it took. After a whole
 * line, the next call begins another.
 */
size_t jam_line_feed(struct jam_line *line, const char *bytes, size_t count);

struct jam_message {
    int number;
    char word[JAM_WORD_MAX + 1];
};

/* Whether a whole line is NUMBER:WORD, with 1 to 5 digits and 1 to 32 of A-Z a-z 0-9 _ -. */
bool jam_message_parse(const struct jam_line *line, struct jam_message *message);

/* The action that `word` names, or JAM_NO_ACTION. `*known` also holds for one in the wrong case. */
enum jam_action jam_action_parse(const char *word, bool *known);

#endif

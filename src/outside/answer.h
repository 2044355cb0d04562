/* Parses the lines that an outside bot writes: its name, and its answer to each state. */
#ifndef BOOM_OUTSIDE_ANSWER_H
#define BOOM_OUTSIDE_ANSWER_H

#include "base/error.h"
#include "match/replay.h"
#include "proto/outside_bot.h"

enum { ANSWER_FIELD_SIZE = 32 };

/* The values of `move`, by enum direction. */
extern const char *const answer_moves[DIR_COUNT];

/* The name is cleaned, and cut to PLAYER_NAME_COLUMNS. */
bool answer_parse_name(const char *line, size_t length, char name[PLAYER_NAME_SIZE],
                       struct error *error);

/* A field that means nothing is no error: its name goes in `unknown`, which is otherwise kept. */
bool answer_parse(const char *line, size_t length, struct outside_answer *answer,
                  char unknown[ANSWER_FIELD_SIZE], struct error *error);

/* The `move` that gave a command, or NULL if there was none. */
const char *answer_move_of(struct command command);

#endif

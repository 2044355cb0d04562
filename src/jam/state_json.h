/* Reads and writes a Bomberjam state as one line of JSON, for the protocol and replay files. */
#ifndef BOOM_JAM_STATE_JSON_H
#define BOOM_JAM_STATE_JSON_H

#include "base/text.h"
#include "jam/json.h"
#include "jam/rules/game.h"

enum {
    JAM_NAME_LENGTH = 32,                                            /* characters */
    JAM_NAME_SIZE = JAM_NAME_LENGTH * TEXT_CHAR_MAX + sizeof " (4)", /* bytes */
};

struct jam_names {
    char of[JAM_PLAYERS][JAM_NAME_SIZE];
};

/* The protocol's words. */
extern const char *const jam_action_words[JAM_ACTIONS];
extern const char *const jam_id_words[JAM_PLAYERS];

/* Adds the state to `out`, with no newline. */
void jam_state_write(const struct jam_game *game, const struct jam_names *names,
                     struct buffer *out);

/* Fills in all that a state tells, and zeroes the rest but for the rules. */
void jam_state_read(struct jam_game *game, struct jam_reader from);

#endif

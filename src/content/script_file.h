/* Parses a script of moves for `boom sim`: lines of `TICK PLAYER ACTION`, in any order. */
#ifndef BOOM_CONTENT_SCRIPT_FILE_H
#define BOOM_CONTENT_SCRIPT_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "game/arena/command.h"
#include "game/arena/units.h"

/* A zeroed script is empty. */
struct script {
    struct buffer moves; /* by tick, and within a tick in the file's order */
    size_t next;
};

/* Reads into an empty script, which wants freeing even after a failure. */
bool script_parse(struct script *script, int players, const char *path, const char *text,
                  size_t length, struct error *error);

/* Gives every player's command for a tick. Ask for each tick in turn, from 1. */
void script_commands(struct script *script, int tick, struct command commands[MAX_PLAYERS]);

void script_free(struct script *script);

#endif

/* The command on a player's ssh line. It is only ever compared with a few words, never run. */
#ifndef BOOM_PROTO_SSH_COMMAND_H
#define BOOM_PROTO_SSH_COMMAND_H

#include <stdbool.h>

#include "base/error.h"

enum entrance_kind {
    ENTRANCE_FRONT,
    ENTRANCE_PLAY,
    ENTRANCE_JOIN,
    ENTRANCE_WATCH,
    ENTRANCE_TEXT, /* not for a screen: the hub answers it, or refuses it */
};

enum { ENTRANCE_ROOM_SIZE = 64 };

struct entrance {
    enum entrance_kind kind;
    char room[ENTRANCE_ROOM_SIZE]; /* may be empty, but for ENTRANCE_JOIN */
    bool ascii, no_colour;
};

/* Reads a command line, which is empty if there was none. The error is for the player. */
bool entrance_parse(struct entrance *entrance, const char *line, struct error *error);

/* What to tell someone who asks for a screen and has no terminal. */
#define ENTRANCE_NEEDS_TERMINAL                                                                    \
    "the game needs a terminal: connect with `ssh -t`. The command `help` works without one."

#endif

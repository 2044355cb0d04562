/* The command on a player's ssh line. It is only ever compared with a few words, never run. */
#ifndef BOOM_PROTO_SSH_COMMAND_H
#define BOOM_PROTO_SSH_COMMAND_H

#include <stdbool.h>
#include <stddef.h>

#include "base/graphics_option.h"

/* Those before SSH_COMMAND_TEXT need a terminal, and those after it must not have one. */
enum ssh_command_kind {
    SSH_COMMAND_MENU,
    SSH_COMMAND_PLAY,
    SSH_COMMAND_JOIN,
    SSH_COMMAND_WATCH,
    SSH_COMMAND_TEXT,     /* starts no client: the hub answers it, or refuses it */
    SSH_COMMAND_PROTOCOL, /* for `boom join`: see proto/protocol_filter.h */
    SSH_COMMAND_BOT,      /* see outside/bot_filter.h */
};

enum { SSH_COMMAND_ROOM_SIZE = 64 };

struct ssh_command {
    enum ssh_command_kind kind;
    char room[SSH_COMMAND_ROOM_SIZE]; /* may be empty, but for SSH_COMMAND_JOIN */

    int version; /* for SSH_COMMAND_PROTOCOL */

    struct graphics_option graphics;
    bool no_colour;
};

/* Reads a command line, which is empty if there was none. The error is for the player. */
bool ssh_command_parse(struct ssh_command *ssh_command, const char *line, struct error *error);

/* Writes the line for a command that needs a terminal. */
void ssh_command_format(const struct ssh_command *ssh_command, char *line, size_t size);

/* What to tell someone who asks to play and has no terminal. */
#define SSH_COMMAND_NEEDS_TERMINAL                                                                 \
    "the game needs a terminal: connect with `ssh -t`. The command `help` works without one."

#define SSH_COMMAND_NEEDS_NO_TERMINAL "this command is for programs: connect without `ssh -t`"

#define SSH_COMMAND_NEEDS_INPUT "this command reads a file: leave out `ssh -t`, and add <FILE"

#endif

/*
 * The recording of a round of either game: its start, each tick's commands and a check hash every
 * second. It needs neither the files that the round was made from nor the bots that played it.
 */
#ifndef BOOM_MATCH_REPLAY_H
#define BOOM_MATCH_REPLAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "match/game.h"

enum {
    REPLAY_VERSION = 2,
    REPLAY_MAX_BYTES = 16 * 1024 * 1024,
    PLAYER_NAME_SIZE = 64,    /* bytes */
    PLAYER_NAME_COLUMNS = 12, /* on a screen */
};

/* A zeroed replay is empty. */
struct replay {
    int game; /* enum game */
    union game_start start;
    int mode; /* enum mode_id */
    char names[MAX_PLAYERS][PLAYER_NAME_SIZE];
    int bot_from[MAX_PLAYERS]; /* the tick from which a bot finished a person's seat, or 0 */
    uint64_t played_at;        /* seconds since 1970, or 0; set by whoever stores it */
    int ticks;
    uint8_t winners;
    uint64_t last_hash;
    struct buffer track; /* the commands and hashes, encoded */

    int outside_seats;          /* the set of those that outside bots play; set before tick 1 */
    struct buffer answer_times; /* four bytes for each of them in each tick */
    int noted_us[MAX_PLAYERS];  /* for the tick that is recorded next */
};

/* Forgets any earlier round, but keeps the names. */
void replay_begin(struct replay *replay, enum game game, const union game_start *start, int mode);

/* Adds one step: its commands, and the game's state after it. Steps past LAST_TICK are left out. */
void replay_record(struct replay *replay, const union game_command *commands, const void *state);

/* Notes that an outside bot answered for the coming tick, and how long it took. */
void replay_note_answer(struct replay *replay, int seat, int microseconds);

/* The microseconds that were noted for a tick, from 1; or 0 if there was no answer. */
int replay_answer_time(const struct replay *replay, int tick, int seat);

/* The name of its map or level, and how many played. */
const char *replay_title(const struct replay *replay);
int replay_seats(const struct replay *replay);

/* Adds the file's bytes to `out`. */
bool replay_encode(const struct replay *replay, struct buffer *out, struct error *error);

/* Fills an empty replay. The error says if it is cut short, damaged, too new or no replay. */
bool replay_decode(struct replay *replay, const void *bytes, size_t size, struct error *error);

void replay_free(struct replay *replay);

/* A place in a replay. It can be copied, to come back to. */
struct playback {
    const struct replay *replay;
    int tick;
    union game_state state;
    union game_command commands[MAX_PLAYERS]; /* of that tick */
    size_t offset;
    bool drifted; /* the game no longer matches the recording's hashes */
};

void playback_begin(struct playback *playback, const struct replay *replay);

/* Plays the next tick. Returns false, doing nothing, at the end or after a drift. */
bool playback_step(struct playback *playback, struct events *events);

/* Goes forwards or back to `tick`, or as near as there is. */
void playback_seek(struct playback *playback, int tick);

/* Plays it all. The error names the tick by which it drifted. */
bool replay_verify(const struct replay *replay, struct error *error);

#endif

/* A series of rounds under one mode: phases, scores and the recording. It has no clock. */
#ifndef BOOM_MATCH_SESSION_H
#define BOOM_MATCH_SESSION_H

#include <stdbool.h>

#include "content/catalog.h"
#include "match/replay.h"
#include "match/session_state.h"
#include "match/setup.h"

struct session {
    struct setup setup; /* its `progress` moves on, so a new session from it resumes this one */
    const struct catalog *catalog;
    struct session_state state; /* hides nothing: show it only through session_state_visible() */
    struct events events;       /* of the last tick */
    struct replay replay;       /* of the current round; whoever knows the names fills them in */
    bool recording;             /* if not, `replay` gets no ticks */
};

/* What a tick's seats ask for, in the game that is on. */
struct session_input {
    union game_command commands[MAX_PLAYERS];
};

/* Checks the setup and begins round 1. `catalog` must outlive the session. */
bool session_start(struct session *session, const struct setup *setup,
                   const struct catalog *catalog, struct error *error);

/*
 * Begins one battle from a ready plan, with no countdown and no catalog. No round follows it, so
 * do not call session_proceed().
 */
void session_start_round(struct session *session, const struct plan *plan, bool recording);

/*
 * Plays one tick of whatever phase it is. Returns true on the tick that ends a round: the
 * standings are then up to date and `replay` is complete until the next begins.
 */
bool session_tick(struct session *session, const struct session_input *input);

/*
 * Whether the phase has run its time, so that it only waits for session_proceed(). A card expires
 * at once, and PHASE_OVER never. Who may go on, and whether sooner, is for the hub to say.
 */
bool session_phase_expired(const struct session *session);

/* Leaves a result, a scoreboard or a card, expired or not. Does nothing in other phases. */
void session_proceed(struct session *session);

/* After a round of a setup with one map: moves on to the catalog's next map for later rounds. */
bool session_may_step_map(const struct session_state *state, const struct setup *setup,
                          const struct catalog *catalog);
void session_step_map(struct session *session);

/* Releases a started session. */
void session_free(struct session *session);

/* The side that has reached a tournament's goal with a clear lead, as a set of seats; or none. */
unsigned tournament_champions(const struct session_state *state);

/* For the modes' hooks. */
void session_enter(struct session *session, enum phase phase);
void session_begin_arena(struct session *session, const struct plan *plan);
void session_begin_breakout(struct session *session, const struct breakout_level *level);

#endif

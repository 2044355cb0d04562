/* All of a session that can be shown. A snapshot carries one, whole. */
#ifndef BOOM_MATCH_SESSION_STATE_H
#define BOOM_MATCH_SESSION_STATE_H

#include <stdbool.h>

#include "base/wire.h"
#include "match/coop_progress.h"
#include "match/game.h"

enum phase {
    PHASE_CARD, /* a card announces what comes, until a player goes on */
    PHASE_COUNTDOWN,
    PHASE_PLAYING,
    PHASE_FINISHED, /* the round's result */
    PHASE_SCORES,   /* a tournament's scoreboard */
    PHASE_OVER,     /* a champion, an ending or Game Over: nothing follows but a new session */
    PHASE_COUNT
};

enum {
    COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND,
    FINISHED_TICKS = 5 * TICKS_PER_SECOND,
    SCORES_TICKS = 6 * TICKS_PER_SECOND,
};

/* A seat's record. Kills are of opponents; chains are those in another's bomb that one set off. */
struct standing {
    int points, wins, kills, chains, deaths; /* over the session */
    int round_points, round_kills;           /* in this round */
    int place; /* in the round just ended, from 1; those who fell together share the lower */
};

struct session_state {
    int mode;      /* enum mode_id */
    int phase;     /* enum phase */
    int phase_age; /* ticks since the phase began; it stops at LAST_TICK */
    int round;     /* from 1; the stage, the wave or the level */
    int goal;      /* 0 if the mode has none */
    bool teams;
    char title[MAP_NAME_SIZE];      /* of the map, stage or level */
    char next_title[MAP_NAME_SIZE]; /* after a round: of the next one's map, if that is another */
    struct standing standings[MAX_PLAYERS];
    uint8_t champions; /* in PHASE_OVER: the set of seats that won the session, if any */

    /*
     * In a story or a hunt: where to resume. The team's score before the current round is
     * the first seat's `points`, and the bonus that the round ended with its `round_points`.
     */
    bool has_progress;
    struct progress progress;

    int game; /* enum game: which of the next two counts */
    struct world world;
    struct breakout breakout;
};

/* Whether a round is counting down or being played, so that players' keys count. */
static inline bool session_state_is_live(const struct session_state *state)
{
    return state->phase == PHASE_COUNTDOWN || state->phase == PHASE_PLAYING;
}

/* The state of the game that is on, for the operations of game_get(state->game). */
void *session_state_game(struct session_state *state);

void session_state_copy_game(union game_state *out, const struct session_state *state);

/* Copies `state` with its game as `seats` may see it. */
void session_state_visible(struct session_state *out, const struct session_state *state,
                           unsigned seats);

void session_state_wire(struct wire *wire, struct session_state *state);

/* The part of that which is not the game. Saved rooms hold it, so it must keep its layout. */
void session_state_standings_wire(struct wire *wire, struct session_state *state);

#endif

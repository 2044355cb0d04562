/*
 * Client-side prediction: steps each snapshot forward by a *lead* of some ticks, with the player's
 * own pending commands, to show the moment at which a key pressed now will act. The true game is
 * never touched. It has no clock and does no I/O.
 *
 * Ticks here are those of `now`, which counts on through phases and rounds. A command for tick n
 * acts on the game as it is at n, so it must reach the hub between the snapshots n and n + 1.
 *
 * - Beside the hub, with the terminal far away: give a command the tick of the frame in which its
 *   key was pressed, and send it when prediction_take_due() returns it.
 * - Beside the terminal, with the hub far away: send a command at once, and add it as `sent` for
 *   prediction_shown_tick().
 */
#ifndef BOOM_MATCH_PREDICTION_H
#define BOOM_MATCH_PREDICTION_H

#include "match/session_state.h"

enum {
    PREDICTION_MIN_DELAY_MS = 25, /* a shorter round trip gets no lead */
    PREDICTION_MAX_PENDING = MAX_PLAYERS * (GAME_MAX_LEAD + GAME_MAX_QUEUED),
};

struct pending_command {
    int64_t tick;
    int seat;
    union game_command command;
    bool sent;
};

/* Zeroed, it has no lead and nothing pending. */
struct prediction {
    int64_t now;            /* the tick of the newest snapshot */
    int lead;               /* in ticks, up to GAME_MAX_LEAD */
    union game_state shown; /* what to draw; the snapshot's own game unless `active` */
    bool active;            /* a round is in play, and there is a lead */

    /* Private. */
    int game, phase, phase_age;
    int misfit_ticks; /* how long the lead has been too short (above 0) or too long (below) */
    int pending_count;
    struct pending_command pending[PREDICTION_MAX_PENDING];
};

/*
 * Call before each snapshot, with the longest usual round trip, or 0 for no lead. During play the
 * lead follows only a change that lasts, so that jitter does not move it.
 */
void prediction_set_delay(struct prediction *prediction, int delay_ms);

/* Takes a snapshot, and works out `shown` for a player who has the set `seats`. */
void prediction_update(struct prediction *prediction, const struct session_state *state,
                       unsigned seats);

static inline int64_t prediction_shown_tick(const struct prediction *prediction)
{
    return prediction->now + prediction->lead;
}

/* The session's `phase_age` at that tick, or 0 once that has stopped counting. */
int prediction_shown_age(const struct prediction *prediction);

/*
 * Adds a command while `active`; it shows from the next snapshot. Its tick is brought within the
 * lead, and one seat's commands share a tick or take turns as they do in the hub's queue.
 */
void prediction_add(struct prediction *prediction, struct pending_command command);

/* Returns a command that is now to be sent, if there is one. Ask after each of the two above. */
bool prediction_take_due(struct prediction *prediction, struct pending_command *out);

#endif

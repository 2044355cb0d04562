/*
 * Holds back one-tile steps that are pressed faster than a character walks, so that none is lost.
 */
#ifndef BOOM_INPUT_STEP_QUEUE_H
#define BOOM_INPUT_STEP_QUEUE_H

#include <stdbool.h>

#include "game/arena/command.h"

enum { STEP_QUEUE_MAX = 8 };

/* Zeroed, it is empty. */
struct step_queue {
    struct command list[STEP_QUEUE_MAX];
    int count;
    bool stepping; /* a step has been sent, and has not been seen to end */
    int ticks;     /* since then */
};

/*
 * Takes a STEER_STEP or a STEER_TURN, and returns it if it is to be sent now, or else an empty
 * command. A run waits behind queued steps, unless it goes back the way they lead.
 */
struct command step_queue_add(struct step_queue *queue, struct command command);

/* Call each tick. Returns the next command once the character is `resting`, or an empty one. */
struct command step_queue_tick(struct step_queue *queue, bool resting);

#endif

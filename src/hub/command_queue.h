/*
 * Queues of players' commands. Keys arrive at any time, and a tick takes one command. The queues
 * keep every press, and are short so that a character never lags far behind the keys.
 */
#ifndef BOOM_HUB_COMMAND_QUEUE_H
#define BOOM_HUB_COMMAND_QUEUE_H

#include "match/game.h"

/* Zeroed, it is empty. */
struct command_queue {
    int count;
    union game_command list[GAME_MAX_LEAD + GAME_MAX_QUEUED];
};

/* The command acts once `wait` ticks have passed, from 0 to GAME_MAX_LEAD, or soon after. */
void command_queue_add(struct command_queue *queue, const struct game_ops *game,
                       union game_command command, int wait);

/* For a game that is not moving: keeps the latest steering, and nothing else. */
void command_queue_prime(struct command_queue *queue, const struct game_ops *game,
                         union game_command command);

/* The next tick's command, which is empty if there is none. */
union game_command command_queue_take(struct command_queue *queue);

#endif

/*
 * Queues of players' commands. Keys arrive at any time, and a tick takes one command. The queues
 * keep every press, and are short so that a character never lags far behind the keys.
 */
#ifndef BOOM_HUB_COMMAND_QUEUE_H
#define BOOM_HUB_COMMAND_QUEUE_H

#include "game/arena/command.h"
#include "game/breakout/breakout.h"

enum { COMMAND_QUEUE_MAX = 3 };

/* Zeroed, each is empty. */
struct command_queue {
    int count;
    struct command list[COMMAND_QUEUE_MAX];
};

struct paddle_queue {
    int count;
    struct paddle_command list[COMMAND_QUEUE_MAX];
};

void command_queue_add(struct command_queue *queue, struct command command);

/* For a game that is not moving: keeps the latest steering, and nothing else. */
void command_queue_prime(struct command_queue *queue, struct command command);

/* The next tick's command; STEER_KEEP if there is none. */
struct command command_queue_take(struct command_queue *queue);

void paddle_queue_add(struct paddle_queue *queue, struct paddle_command command);
struct paddle_command paddle_queue_take(struct paddle_queue *queue);

#endif

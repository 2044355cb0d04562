/*
 * Keys come whenever they are pressed, and a tick takes one command. These queues let every press
 * count, and stay so short that a character never lags far behind its player's hands.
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

void command_queue_add(struct command_queue *orders, struct command command);

/* For a game that is not moving: keeps the latest steering, and nothing else. */
void command_queue_prime(struct command_queue *orders, struct command command);

/* The next tick's command; "carry on" if there is none. */
struct command command_queue_take(struct command_queue *orders);

void paddle_queue_add(struct paddle_queue *orders, struct paddle_command command);
struct paddle_command paddle_queue_take(struct paddle_queue *orders);

#endif

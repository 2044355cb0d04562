/*
 * Keys come whenever they are pressed, and a tick takes one command. These queues let every press
 * count, and stay so short that a character never lags far behind its player's hands.
 */
#ifndef BOOM_HUB_COMMAND_QUEUE_H
#define BOOM_HUB_COMMAND_QUEUE_H

#include "game/arena/command.h"
#include "game/breakout/breakout.h"

enum { ORDERS_MAX = 3 };

/* Zeroed, each is empty. */
struct orders {
    int count;
    struct command list[ORDERS_MAX];
};

struct paddle_orders {
    int count;
    struct paddle_command list[ORDERS_MAX];
};

void orders_add(struct orders *orders, struct command command);

/* For a game that is not moving: keeps the latest steering, and nothing else. */
void orders_prime(struct orders *orders, struct command command);

/* The next tick's command; "carry on" if there is none. */
struct command orders_take(struct orders *orders);

void paddle_orders_add(struct paddle_orders *orders, struct paddle_command command);
struct paddle_command paddle_orders_take(struct paddle_orders *orders);

#endif

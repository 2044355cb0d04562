#include "hub/command_queue.h"

#include <string.h>

/* Whether one tick can do both, just as two would. A tick drops its bomb first, and then moves. */
static bool fit_together(struct command first, struct command second)
{
    bool repeats = first.steer == second.steer && first.dir == second.dir;

    if (first.detonate && second.detonate)
        return false;
    if (first.steer == STEER_KEEP || first.steer == STEER_HALT)
        return first.steer == STEER_KEEP || !second.bomb || second.steer == STEER_KEEP;
    return !second.bomb && (second.steer == STEER_KEEP || (repeats && first.steer != STEER_STEP));
}

static void merge(struct command *into, struct command command)
{
    if (command.steer != STEER_KEEP) {
        into->steer = command.steer;
        into->dir = command.dir;
    }
    into->bomb |= command.bomb;
    into->detonate |= command.detonate;
}

void command_queue_add(struct command_queue *queue, struct command command)
{
    int last = queue->count - 1;

    if (last == COMMAND_QUEUE_MAX - 1 || (last >= 0 && fit_together(queue->list[last], command)))
        merge(&queue->list[last], command);
    else
        queue->list[queue->count++] = command;
}

void command_queue_prime(struct command_queue *queue, struct command command)
{
    if (command.steer != STEER_KEEP)
        *queue = (struct command_queue){1, {{.steer = command.steer, .dir = command.dir}}};
}

struct command command_queue_take(struct command_queue *queue)
{
    struct command next = queue->list[0];

    if (queue->count == 0)
        return (struct command){0};
    queue->count--;
    memmove(queue->list, queue->list + 1, (size_t)queue->count * sizeof next);
    return next;
}

/* Nudges add up. Any other move makes the one before it pointless. */
static bool is_nudge(struct paddle_command command)
{
    return command.move == PADDLE_NUDGE_LEFT || command.move == PADDLE_NUDGE_RIGHT;
}

void paddle_queue_add(struct paddle_queue *queue, struct paddle_command command)
{
    if (queue->count == 0 || (queue->count < COMMAND_QUEUE_MAX - 1 && is_nudge(command))) {
        queue->list[queue->count++] = command;
        return;
    }

    struct paddle_command *last = &queue->list[queue->count - 1];

    if (command.move != PADDLE_KEEP) {
        last->move = command.move;
        last->x = command.x;
    }
    last->launch |= command.launch;
}

struct paddle_command paddle_queue_take(struct paddle_queue *queue)
{
    struct paddle_command next = queue->list[0];

    if (queue->count == 0)
        return (struct paddle_command){0};
    queue->count--;
    memmove(queue->list, queue->list + 1, (size_t)queue->count * sizeof next);
    return next;
}

#include "hub/command_queue.h"

#include <string.h>

void command_queue_add(struct command_queue *queue, const struct game_ops *game,
                       union game_command command, int wait)
{
    while (queue->count < wait)
        queue->list[queue->count++] = (union game_command){0};

    int last = queue->count - 1;

    if (queue->count >= wait + game->max_queued ||
        (last >= wait && game->can_merge(queue->list[last], command)))
        game->merge(&queue->list[last], command);
    else
        queue->list[queue->count++] = command;
}

void command_queue_prime(struct command_queue *queue, const struct game_ops *game,
                         union game_command command)
{
    union game_command steering = game->steering(command);

    if (!game->is_empty(steering))
        *queue = (struct command_queue){1, {steering}};
}

union game_command command_queue_take(struct command_queue *queue)
{
    union game_command next = queue->list[0];

    if (queue->count == 0)
        return (union game_command){0};
    queue->count--;
    memmove(queue->list, queue->list + 1, (size_t)queue->count * sizeof next);
    return next;
}

#include "input/step_queue.h"

#include <string.h>

#include "game/arena/geometry.h"

/* A snapshot sooner than this may be from before the step began. No step is shorter. */
enum { SHORTEST_STEP_TICKS = SUBCELLS };

static struct command start(struct step_queue *queue, struct command command)
{
    queue->stepping = command.steer == STEER_STEP;
    queue->ticks = 0;
    return command;
}

struct command step_queue_add(struct step_queue *queue, struct command command)
{
    const struct command *last = queue->count > 0 ? &queue->list[queue->count - 1] : NULL;
    bool waits = command.steer == STEER_STEP ? queue->stepping
                                             : last && command.dir != direction_reverse(last->dir);

    if (!waits) {
        queue->count = 0;
        return start(queue, command);
    }
    /* A run has no end to wait for, so what follows one takes its place. */
    if (last && last->steer == STEER_TURN)
        queue->count--;
    if (queue->count < STEP_QUEUE_MAX)
        queue->list[queue->count++] = command;
    return (struct command){0};
}

struct command step_queue_tick(struct step_queue *queue, bool resting)
{
    struct command next = queue->list[0];

    if (!queue->stepping || ++queue->ticks < SHORTEST_STEP_TICKS || !resting)
        return (struct command){0};
    if (queue->count == 0)
        return start(queue, (struct command){0});
    queue->count--;
    memmove(queue->list, queue->list + 1, (size_t)queue->count * sizeof next);
    return start(queue, next);
}

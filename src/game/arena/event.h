/* What happened in a tick: events, for sound, effects, statistics and `boom sim`. */
#ifndef BOOM_GAME_ARENA_EVENT_H
#define BOOM_GAME_ARENA_EVENT_H

#include <stdint.h>

#include "game/arena/geometry.h"

enum event_type {
    EVENT_BOMB,       /* player put a bomb at `at`, standing at `from` (the rim, in Revenge) */
    EVENT_BLAST,      /* player's bomb at `at` went off, in a chain that `starter` began */
    EVENT_CRATE,      /* player's fire broke the crate, box or bush at `at`; kind is its BLOCK_ */
    EVENT_BURN,       /* the power-up `kind` at `at` was lost */
    EVENT_PICKUP,     /* player took the power-up `kind` at `at` */
    EVENT_KICK,       /* player kicked the bomb at `at` */
    EVENT_PUSH,       /* player pushed a box from `from` to `at` */
    EVENT_PORTAL,     /* player went from `from` to `at` */
    EVENT_CURSE,      /* player has the curse `kind`, from a skull or caught from `by` */
    EVENT_SHIELD,     /* player's `kind`, a shield or a mount, took a hit from `by` at `at` */
    EVENT_TRAP,       /* player was caught in a bubble by `by` at `at` */
    EVENT_RESCUE,     /* player was freed at `at` by `by`: themselves, with a Needle */
    EVENT_DEATH,      /* player fell at `at` to `by`, in `starter`'s chain; kind is an enum cause */
    EVENT_CLOSING,    /* the walls have begun to close in */
    EVENT_WALL,       /* a wall fell at `at` */
    EVENT_END,        /* the round is over */
    EVENT_WOUND,      /* player's fire hurt a monster of `kind` at `at` */
    EVENT_SLAY,       /* and killed one */
    EVENT_BOSS_HIT,   /* player's fire hurt the boss at `at`; kind is the health that it has left */
    EVENT_EXIT,       /* the exit at `at` has opened */
    EVENT_RETURN,     /* player began another life at `at` */
    EVENT_HURRY,      /* a quest's or a contest's clock is running out */
    EVENT_CROWN,      /* player took the crown at `at` */
    EVENT_CROWN_LOST, /* player dropped it, and it lies at `at` */
    EVENT_THROW,  /* player sent a bomb from `from` towards `at`; kind is the power-up, if any */
    EVENT_BOUNCE, /* player's bomb bounced at `at`, in flight or off what it slid into */
    EVENT_LAND,   /* player's bomb came to rest at `at` after a flight */
    EVENT_DAZE,   /* player was dazed at `at` by a bomb of `by` */
    EVENT_JUMP,   /* player hopped or was sprung from `from` to `at` */
    EVENT_COUNT
};

enum cause {
    CAUSE_FIRE,
    CAUSE_WALL,
    CAUSE_BUBBLE,
    CAUSE_TOUCH,
    CAUSE_MONSTER,
    CAUSE_TIME,
    CAUSE_COUNT
};

/* Points are tiles. A field that its type does not name means nothing, but is within range. */
struct event {
    uint8_t type;
    uint8_t player, by, starter; /* players' indexes, or NOBODY */
    uint8_t kind;
    struct point at, from;
};

/* Room for every tile to break and every bomb to go off in one tick. */
enum { MAX_EVENTS = 512 };

struct events {
    int count;
    struct event list[MAX_EVENTS];
};

/* Adds an event, unless `events` is NULL. */
static inline void events_add(struct events *events, struct event event)
{
    if (events && events->count < MAX_EVENTS)
        events->list[events->count++] = event;
}

#endif

/* What a rule set and the modifiers decide about a round. Times are in ticks. */
#ifndef BOOM_GAME_ARENA_RULES_H
#define BOOM_GAME_ARENA_RULES_H

#include <stdbool.h>

#include "base/parse.h"
#include "game/arena/item.h"
#include "game/arena/units.h"

/* The same under every rule set. */
enum {
    FIRE_TICKS = TICKS_PER_SECOND / 2,
    REMOTE_FUSE = 10 * TICKS_PER_SECOND,
    SHORT_FUSE = TICKS_PER_SECOND,
    GRACE_TICKS = TICKS_PER_SECOND, /* safety after a shield breaks or a bubble is opened */
    CURSE_TICKS = 10 * TICKS_PER_SECOND,
    CURSED_SPEED = 3,
    KICK_PACE = 2,    /* ticks that a kicked bomb takes to cross a tile */
    BELT_PACE = 4,    /* ticks that a belt takes to carry something one sub-cell */
    PUSH_TICKS = 4,   /* of pushing before a box slides */
    LOB_DISTANCE = 3, /* tiles from the rim to where a Revenge bomb lands, if that is free */
    LOB_RANGE = 2,
    PUNCH_TILES = 3,
    THROW_TILES = 5,
    SPRING_TILES = 3,
    HOP_TILES = 2,
    FLIGHT_PACE = 3,                   /* ticks that a flying bomb takes to cross a tile */
    JUMP_TICKS = TICKS_PER_SECOND / 2, /* that a character is in the air, however far it goes */
    DAZE_TICKS = TICKS_PER_SECOND,
    CROWN_SPEED_PERCENT = 75,
};

/* The bounds of what a rule set may ask for. */
enum {
    MIN_FUSE = TICKS_PER_SECOND / 2,
    MAX_FUSE = REMOTE_FUSE,
    MAX_TRAP = 12 * TICKS_PER_SECOND,
    MAX_CLOCK = 30 * 60 * TICKS_PER_SECOND,
    MAX_WEIGHT = 100,
};

enum hit { HIT_DIES, HIT_TRAPPED, HIT_COUNT };

/* In a new field, zero must mean "as before": that is how older replays read. */
struct rules {
    int fuse;
    bool pierce;             /* a blast goes on through the crates it breaks */
    int hit;                 /* enum hit */
    int trap;                /* how long a bubble lasts */
    int clock;               /* until the walls close in */
    int bombs, range, speed; /* what everyone starts with */
    int crates;              /* percent of a map's `?` tiles that get one */
    int items;               /* percent of those crates that hide a power-up */
    bool scatter;            /* the fallen drop what they carried */
    int curses;              /* the set that a skull draws from */
    int weights[ITEM_COUNT]; /* how common each power-up is; 0 switches it off */
};

/* How common a power-up is. A Needle is found only where fire traps. */
static inline int rules_weight(const struct rules *rules, enum item item)
{
    return item == ITEM_NEEDLE && rules->hit != HIT_TRAPPED ? 0 : rules->weights[item];
}

enum modifier {
    MODIFIER_SUDDEN_DEATH,
    MODIFIER_MAX_SPEED,
    MODIFIER_MAX_FIRE,
    MODIFIER_SMALL_ARENA,
    MODIFIER_REVENGE,
    MODIFIER_COUNT
};

/* A set of modifiers is an int in which modifier n is bit n. */
enum { ALL_MODIFIERS = (1 << MODIFIER_COUNT) - 1 };

/* A tournament draws from this many of the first. Raising it would change what each seed draws. */
enum { DRAWN_MODIFIER_COUNT = MODIFIER_REVENGE + 1 };

static inline bool modifiers_have(int set, enum modifier modifier)
{
    return (set >> modifier & 1) != 0;
}

struct modifier_kind {
    const char *name;
    const char *title;
    const char *help;
};

extern const struct modifier_kind modifier_kinds[MODIFIER_COUNT];
extern const struct names modifier_names;

#endif

/* The monsters, as rows of a table. All kill on touch and die in a player's fire. */
#ifndef BOOM_GAME_ARENA_MONSTER_H
#define BOOM_GAME_ARENA_MONSTER_H

#include "base/parse.h"
#include "game/arena/event.h"

struct world;

enum monster_id {
    MONSTER_WANDERER,
    MONSTER_HUNTER,
    MONSTER_CHARGER,
    MONSTER_SKITTER,
    MONSTER_SLIME,
    MONSTER_DROPLET,
    MONSTER_DRIFTER,
    MONSTER_CRAB,
    MONSTER_COUNT
};

enum {
    MAX_MONSTERS = 24,
    STRIDE_COST = 100, /* monsters' speeds are in hundredths of a sub-cell a tick */
    FLINCH_TICKS = 3 * TICKS_PER_SECOND / 2, /* in which fire does no more harm after a wound */
};

/* How a monster picks its way at the centre of each tile: see game/arena/monster_ai.h. */
enum monster_behaviour {
    BEHAVIOUR_WANDER,
    BEHAVIOUR_ROAM,
    BEHAVIOUR_HUNT,
    BEHAVIOUR_CHARGE,
    BEHAVIOUR_SHY,
    BEHAVIOUR_HAUNT,
    BEHAVIOUR_HUG_WALL,
    BEHAVIOUR_COUNT
};

struct monster_kind {
    const char *name; /* in stage files, and of its sprite */
    const char *title;
    const char *help;
    enum monster_behaviour behaviour;
    int speed;
    int roused_speed; /* while it charges, or once it is wounded */
    int health;
    int points;
    bool drifts;  /* through crates and boxes */
    int droplets; /* that it leaves when it dies */
};

extern const struct monster_kind monster_kinds[MONSTER_COUNT];
extern const struct names monster_names;

/* It walks from centre to centre, and takes no notice of belts, ice or portals. */
struct monster {
    struct point at;        /* in sub-cells */
    uint8_t kind;           /* enum monster_id */
    uint8_t facing;         /* enum direction, never DIR_NONE */
    uint8_t move_cost_left; /* of its last step, out of STRIDE_COST */
    uint8_t health;
    uint8_t wait;   /* ticks that it will stand still */
    uint8_t flinch; /* ticks that fire will not harm it */
    bool roused;
};

/* Puts a monster in the middle of a tile. Returns it, or NULL if the world has no room. */
struct monster *monster_add(struct world *world, enum monster_id kind, struct point tile);

/* Whether any monster is even partly over a tile. */
bool monsters_overlap(const struct world *world, struct point tile);

/* For the quest. */
void monsters_move(struct world *world);
void monsters_burn(struct world *world, struct events *events);

#endif

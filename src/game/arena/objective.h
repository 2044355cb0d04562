/* The ways to win a round, as rows of a table. Each has hooks into the layout and the tick. */
#ifndef BOOM_GAME_ARENA_OBJECTIVE_H
#define BOOM_GAME_ARENA_OBJECTIVE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/parse.h"
#include "game/arena/event.h"

struct blast;
struct map;
struct plan;
struct wire;
struct world;

/* Replays hold these numbers, so a new objective goes at the end. */
enum objective {
    OBJECTIVE_LAST_STANDING, /* be the last side standing */
    OBJECTIVE_BURN,          /* burn every monster, and the boss */
    OBJECTIVE_ESCAPE,        /* burn them, which opens the exit, and step into that */
    OBJECTIVE_CROWN,         /* wear the crown for CROWN_TICKS in all */
    OBJECTIVE_PAINT,         /* have the most tiles in one's colour when the clock ends */
    OBJECTIVE_COUNT
};

/* The hooks are listed in the order of their calls. Any but `end_tick` may be NULL. */
struct objective_kind {
    const char *name; /* in options and files; NULL if a battle cannot be played for it */
    const char *title;
    const char *help;
    bool is_contest;  /* it is won on the scores of contest.h, and the fallen return */
    bool is_quest;    /* its plan has a quest_plan */
    bool walls_close; /* when the clock runs out */

    /* In world_begin(), once the players and the map's own tiles are in place. */
    void (*before_crates)(struct world *world, const struct plan *plan, struct map *map);
    void (*after_crates)(struct world *world, const struct plan *plan);

    /* Once the players have moved, and before they pick anything up or bombs go off. */
    void (*after_moves)(struct world *world, struct events *events);

    /* For each tile of each new blast, oldest first, before the fire breaks what stands there. */
    void (*on_fire)(struct world *world, const struct blast *blast, struct point tile);

    /* When a player is killed or trapped, or has a hit taken for them, where they stand. */
    void (*on_hit)(struct world *world, int player, struct events *events);

    /*
     * Once all damage is done. `fallen` is the set of players who died in this tick. It calls
     * world_end() if the round is decided, and may bring players back with damage_respawn().
     */
    void (*end_tick)(struct world *world, unsigned fallen, struct events *events);

    /* The objective's own state in the world: for world_hash(), and for snapshots. */
    uint64_t (*hash)(uint64_t hash, const struct world *world);
    void (*wire)(struct wire *wire, struct world *world);
};

extern const struct objective_kind objective_kinds[OBJECTIVE_COUNT];
extern const struct names objective_names;

#endif

/* The world as bit sets of tiles and a list of bombs: what blocks walking and what will burn. */
#ifndef BOOM_GAME_BOT_BITBOARDS_H
#define BOOM_GAME_BOT_BITBOARDS_H

#include "game/arena/closing_walls.h"
#include "game/arena/world.h"
#include "game/bot/tile_set.h"

enum {
    BITBOARDS_PORTALS = FLOOR_PORTAL_C - FLOOR_PORTAL_A + 1,
    BITBOARDS_EXTRA_BOMBS = 8, /* hypothetical bombs and other outcomes, on top of the real ones */
    BITBOARDS_MAX_BOMBS = MAX_BOMBS + BITBOARDS_EXTRA_BOMBS,
    BITBOARDS_MAX_FALLS = 16,
    BITBOARDS_MAX_JUMPS = 64, /* a bot plans no way over the springs beyond these */
};

/* Times here count ticks from now: 1 is the world's next step. */

/* A real or hypothetical bomb, and when it lands and explodes. */
struct timed_bomb {
    struct point at;
    int16_t lands; /* 0 if it is there already */
    int16_t due;
    uint8_t range;
    uint8_t slide; /* enum direction */
    bool spike;
    bool traced;       /* trace.h has found where it stops, so it moves no further */
    bool remote_armed; /* it may go off at any time from `due` on */
};

struct terrain {
    struct tile_set walls;  /* and everything beyond the edge of the map */
    struct tile_set crates; /* and boxes */
    struct tile_set bushes;
    struct tile_set items;  /* lying in the open */
    struct tile_set skulls; /* those of the items that no path should cross */
    struct tile_set ice;
    struct tile_set springs;
    struct tile_set belts[DIR_COUNT]; /* by direction; belts[DIR_NONE] has them all */
    struct tile_set portals[BITBOARDS_PORTALS];
    bool plain; /* no ice, belts or portals */
};

/* A step from one tile onto a spring, and where that throws a character. */
struct jump {
    struct point from, spring, to;
};

struct bitboards {
    const struct world *world;
    struct terrain terrain;
    int timed_bomb_count, fall_count, jump_count;
    struct timed_bomb
        timed_bombs[BITBOARDS_MAX_BOMBS]; /* the world's bombs in its order, then the rest */
    struct falling_wall falls[BITBOARDS_MAX_FALLS];
    struct jump jumps[BITBOARDS_MAX_JUMPS];
};

/*
 * Reads `world`, which must outlive `bitboards`. Remote bombs are assumed to run their full fuse.
 */
void bitboards_read(struct bitboards *bitboards, const struct world *world);

/* Takes every remote bomb of the players in `owners` to be a danger from `delay` on. */
void bitboards_arm_remotes(struct bitboards *bitboards, unsigned owners, int delay);

/*
 * Adds the bomb that `owner` would drop on `at` at the time `lands`. A remote one is a danger from
 * `delay` ticks after that.
 */
void bitboards_add_bomb(struct bitboards *bitboards, int owner, struct point at, int lands,
                        int delay);

/* Removes the bomb that bitboards_add_bomb() added last. */
void bitboards_remove_last_bomb(struct bitboards *bitboards);

/* The tiles that a blast would cover, were `crates` the crates still standing. */
struct tile_set bitboards_cross(const struct bitboards *bitboards, const struct tile_set *crates,
                                struct point at, int range, bool spike);

#endif

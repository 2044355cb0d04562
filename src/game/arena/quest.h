/*
 * A round against monsters rather than against each other: its lives, clock and score.
 * All of this is zero in a battle.
 */
#ifndef BOOM_GAME_ARENA_QUEST_H
#define BOOM_GAME_ARENA_QUEST_H

#include "game/arena/blast.h"
#include "game/arena/boss.h"
#include "game/arena/item.h"
#include "game/arena/rules.h"

enum {
    MAX_COOP_PLAYERS = 2,
    MAX_LIVES = 9,
    MAX_PRIZES = 16,
    MIN_PACE = 10, /* percent */
    MAX_PACE = 400,
    MAX_SCORE = 999999999,
    CRATE_POINTS = 10,
    SAFE_TICKS = 2 * TICKS_PER_SECOND,       /* at the start of each life */
    RETURN_TICKS = 3 * TICKS_PER_SECOND / 2, /* from a death to the next life */
    HURRY_TICKS = 30 * TICKS_PER_SECOND,     /* left on the clock when it warns */
    OVERTIME_TICKS =
        60 * TICKS_PER_SECOND, /* added to the clock when it runs out and takes a life */
    /* The modifiers that a quest allows. The others rearrange the arena, or are about opponents. */
    QUEST_MODIFIERS = 1 << MODIFIER_MAX_SPEED | 1 << MODIFIER_MAX_FIRE,
};

/* What a player brings to a round. */
struct kit {
    int lives; /* from 1, counting the current one */
    int carried[ITEM_COUNT];
};

/* The quest's part of a plan. Points are tiles of the map. */
struct quest_plan {
    int pace;   /* the monsters' speed, and their worth, as a percentage of their kinds' */
    int crates; /* how many of the `?` tiles get one; -1 to go by percentage, as a battle does */
    int boss;   /* enum boss_id */
    int boss_health;
    int monster_count;
    uint8_t monsters[MAX_MONSTERS]; /* enum monster_id */
    int monster_start_count; /* the first monsters start here; the rest, far from the starts */
    struct point monster_starts[MAX_MONSTERS];
    bool exit_is_placed; /* or else it is under any crate that can be reached */
    struct point exit;
    int prize_count;
    uint8_t prizes[MAX_PRIZES]; /* enum item: each is hidden in a crate */
    struct kit kits[MAX_COOP_PLAYERS];
};

enum exit_state {
    EXIT_NONE, /* there is none, or this seat does not know where */
    EXIT_SHUT,
    EXIT_OPEN, /* the monsters are gone; if a crate still covers it, that is no secret now */
    EXIT_STATE_COUNT
};

/* The quest's part of a world. */
struct quest {
    uint32_t score;
    uint16_t pace;
    uint8_t exit_state;
    struct point exit;
    uint8_t lives[MAX_COOP_PLAYERS]; /* counting the current one */
    uint8_t monster_count, strike_count;
    struct boss boss;
    struct monster monsters[MAX_MONSTERS];
    struct blast strikes[MAX_STRIKES]; /* the boss's, not yet lit */
};

/* The quests' hooks in objective_kinds[]. */
void quest_move(struct world *world, struct events *events);
void quest_score_crate(struct world *world, const struct blast *blast, struct point tile);
void quest_burn_end_tick(struct world *world, unsigned fallen, struct events *events);
void quest_escape_end_tick(struct world *world, unsigned fallen, struct events *events);

/*
 * Lists, in reading order, the tiles of the players whom monsters go after: not one in a bush, nor
 * one who has just come back to life. Returns how many.
 */
int quest_targets(const struct world *world, struct point tiles[MAX_PLAYERS]);

/* Finds the nearest of them, if there is any. */
bool quest_nearest_target(const struct world *world, struct point from, struct point *nearest);

/* The player whose fire is on a tile, or NOBODY. A boss's fire harms only players. */
int quest_fire_owner(const struct world *world, struct point tile);

/* A monster's speed, and the points for one, at the world's pace. */
int quest_speed(const struct world *world, int speed);
void quest_award(struct world *world, int points);

#endif

/*
 * The arena and all that is in it, and the function that plays a tick.
 *
 * A world is a plain struct with no pointers: copying it makes a snapshot, or a bot's look-ahead.
 * It is a pure function of its plan and each tick's commands, and no outcome depends on the order
 * of its players or bombs.
 */
#ifndef BOOM_GAME_ARENA_WORLD_H
#define BOOM_GAME_ARENA_WORLD_H

#include <stdbool.h>
#include <stdint.h>

#include "base/rng.h"
#include "game/arena/command.h"
#include "game/arena/contest.h"
#include "game/arena/event.h"
#include "game/arena/map.h"
#include "game/arena/objective.h"
#include "game/arena/quest.h"
#include "game/arena/rules.h"
#include "game/arena/tile.h"

/*
 * The newest version of the simulation. A change that alters any released replay's course or hashes
 * must raise this, and keep the old behaviour where world->version is lower.
 */
enum { SIM_VERSION = 1 };

/* Bombs and blasts together never number more than this. */
enum { MAX_BOMBS = 88 };

/* Everything that decides a round but the commands. */
struct plan {
    struct rules rules;
    struct map map; /* well formed, with a start for each player */
    uint64_t seed;
    int modifiers;
    int player_count;
    uint8_t teams[MAX_PLAYERS]; /* each below MAX_PLAYERS; all against all gives each their own */
    int objective;              /* enum objective */
    struct quest_plan quest;    /* in a quest at most MAX_COOP_PLAYERS play, on one team */
    int version;                /* of the simulation; 0 asks for the newest */
};

static inline int plan_version(const struct plan *plan)
{
    return plan->version ? plan->version : SIM_VERSION;
}

/* A character's position and steering. It covers the 3 x 3 sub-cells round `at`. */
struct walker {
    struct point at;        /* in sub-cells */
    uint8_t facing;         /* enum direction, never DIR_NONE */
    uint8_t heading;        /* where it is going, or DIR_NONE at rest */
    uint8_t turn;           /* to be taken at the next opening */
    uint8_t skid;           /* where ice is carrying it */
    uint8_t move_cost_left; /* of its last step, out of STEP_COST; it steps again at 0 */
    uint8_t push_ticks;     /* ticks spent pushing a box */
    bool held;              /* under STEER_HOLD */
    bool stopping;          /* at the next centre */
    bool turn_once;         /* `turn` is a STEER_STEP */
};

/* Something in the air. Its position is already the tile on which it will come down. */
struct flight {
    uint8_t tiles; /* how far off it left the ground; 0 while it is on the ground */
    uint8_t ticks; /* until it comes down */
};

enum player_state {
    PLAYER_ALIVE,
    PLAYER_TRAPPED, /* in a bubble */
    PLAYER_UNSEEN,  /* only from world_visible(): alive in some bush, with `body` blanked */
    PLAYER_DEAD,
    PLAYER_GHOST, /* dead, and on the rim for Revenge */
    PLAYER_STATE_COUNT
};

struct player {
    struct walker body;
    struct point home; /* the start's tile */
    uint8_t state;     /* enum player_state */
    uint8_t team;
    uint8_t bombs; /* how many may be down at once */
    uint8_t range;
    uint8_t speed;
    uint8_t carried[ITEM_COUNT]; /* of each power-up: carried[ITEM_KICK] means "can kick" */
    uint8_t curse;               /* enum curse */
    uint8_t curse_ticks;         /* each of these four counts down */
    uint8_t safe_ticks;
    uint8_t trapped_ticks;
    uint8_t dazed_ticks;
    struct flight flight; /* the way that `body` faces */
    bool crowned;
    uint8_t hit_by;   /* who trapped or killed them, or NOBODY */
    uint16_t fell_at; /* the tick of their last death, or 0 */
};

struct bomb {
    struct point at; /* its tile */
    uint16_t born;   /* the tick it was dropped in */
    uint16_t due;    /* the tick it goes off in, if nothing sets it off sooner */
    uint8_t owner;   /* a player, or NOBODY */
    uint8_t range;
    uint8_t slide; /* where a kick is sending it: a tile further whenever tick % KICK_PACE is 0 */
    bool remote;
    bool spike;           /* its fire goes on through crates */
    bool rubber;          /* it rebounds from what it slides into */
    struct flight flight; /* in the direction of `slide`; its tile has no TILE_BOMB meanwhile */
};

static inline bool bomb_is_flying(const struct bomb *bomb)
{
    return bomb->flight.tiles > 0;
}

/* The closing walls. game/arena/closing_walls.h tells where and when they fall. */
struct closing_walls {
    uint16_t begins;     /* the tick of the first wall */
    uint16_t next;       /* the first place on their spiral that has not been passed */
    uint8_t pace;        /* ticks from one wall to the next */
    bool flip_x, flip_y; /* the seed picks the corner, so that no seat is always first */
};

struct world {
    struct rules rules;
    struct rng rng;
    int modifiers;
    uint16_t version; /* of the simulation, from 1 to SIM_VERSION */
    uint16_t tick;    /* steps taken: the first step is tick 1 */
    uint8_t width, height;
    uint8_t theme;
    uint8_t objective; /* enum objective */
    bool over;
    uint8_t winners; /* once over: the whole winning side, as a set; none in a draw */
    struct closing_walls closing_walls;

    uint8_t player_count, bomb_count, blast_count;
    struct player players[MAX_PLAYERS];
    struct tile tiles[MAP_MAX_HEIGHT][MAP_MAX_WIDTH];
    struct bomb bombs[MAX_BOMBS];   /* in no meaningful order */
    struct blast blasts[MAX_BOMBS]; /* likewise */
    struct quest quest;
    struct contest contest;
};

/* Lays out the round, ready for tick 1. */
void world_begin(struct world *world, const struct plan *plan);

/*
 * Plays one tick, given a command for each player, and replaces `events` (which may be NULL) with
 * what happened. A world that is over only lets its fire die down.
 */
void world_step(struct world *world, const struct command *commands, struct events *events);

/* For objectives: ends the round, won by the set of players `winners`, or by none in a draw. */
void world_end(struct world *world, unsigned winners, struct events *events);

/* Gives a player the bombs, range and speed that everyone begins with. */
void world_reset_stats(const struct world *world, struct player *player);

/* A hash of all that can affect later ticks, the same on every machine. */
uint64_t world_hash(const struct world *world);

/* For objectives: each adds the quest's or the contest's part of a world to a hash. */
uint64_t quest_hash(uint64_t hash, const struct world *world);
uint64_t contest_hash(uint64_t hash, const struct world *world);

static inline const struct objective_kind *world_objective(const struct world *world)
{
    return &objective_kinds[world->objective];
}

static inline bool world_contains(const struct world *world, struct point tile)
{
    return tile.x >= 0 && tile.y >= 0 && tile.x < world->width && tile.y < world->height;
}

/* The tile at `at`. Beyond the edge of the map all is wall. */
static inline const struct tile *world_tile(const struct world *world, struct point at)
{
    static const struct tile beyond = {.flags = BLOCK_WALL};

    return world_contains(world, at) ? &world->tiles[at.y][at.x] : &beyond;
}

/* The other end of the portal at `at`; `at` itself if that end is gone. */
struct point world_portal_exit(const struct world *world, struct point at);

/* The set of players on a player's team, themselves included. */
unsigned world_side(const struct world *world, int player);

/* Whether a player who can be seen is on a tile. */
bool world_is_occupied(const struct world *world, struct point tile);

/* Which of the set of players `among` touches a body at the sub-cell `at` most; or NOBODY. */
int world_nearest_touch(const struct world *world, struct point at, unsigned among);

/* How many of a player's bombs are in the arena, or in the air above it. */
int world_bombs_down(const struct world *world, int player);

static inline struct point player_tile(const struct player *player)
{
    return tile_of(player->body.at);
}

/* Not yet fallen, though perhaps in a bubble or a bush. */
static inline bool player_stands(const struct player *player)
{
    return player->state < PLAYER_DEAD;
}

/* The set of players who have not fallen. */
static inline unsigned world_standing(const struct world *world)
{
    unsigned set = 0;

    for (int i = 0; i < world->player_count; i++)
        set |= (unsigned)player_stands(&world->players[i]) << i;
    return set;
}

/* Standing, and where `body` says. */
static inline bool player_is_here(const struct player *player)
{
    return player->state == PLAYER_ALIVE || player->state == PLAYER_TRAPPED;
}

/* Alive, free and on the ground. */
static inline bool player_is_afoot(const struct player *player)
{
    return player->state == PLAYER_ALIVE && player->flight.tiles == 0;
}

/* Whether their buttons work. */
static inline bool player_can_act(const struct player *player)
{
    return player_is_afoot(player) && player->dazed_ticks == 0;
}

/* Their speed just now, a curse or the crown included. */
static inline int player_speed(const struct player *player)
{
    int speed = player->curse == CURSE_SLOW ? CURSED_SPEED : player->speed;

    return player->crowned ? (speed * CROWN_SPEED_PERCENT + 50) / 100 : speed;
}

/* Whether any of a body centred on the sub-cell `at` is over a tile. */
static inline bool body_overlaps(struct point at, struct point tile)
{
    return abs_int(at.x - centre_of(tile).x) < SUBCELLS &&
           abs_int(at.y - centre_of(tile).y) < SUBCELLS;
}

/* Two characters touch when their bodies overlap by more than an edge. */
static inline bool bodies_touch(struct point a, struct point b)
{
    return abs_int(a.x - b.x) < SUBCELLS - 1 && abs_int(a.y - b.y) < SUBCELLS - 1;
}

#endif

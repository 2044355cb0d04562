/*
 * Bosses. Each is three tiles square, strides over whatever is in the arena, and goes round a fixed
 * list of moves. Every attack marks the floor before it lands.
 */
#ifndef BOOM_GAME_ARENA_BOSS_H
#define BOOM_GAME_ARENA_BOSS_H

#include "game/arena/monster.h"

enum boss_id { BOSS_NONE, BOSS_WARDEN, BOSS_WATCHTOWER, BOSS_GATOR, BOSS_KRAKEN, BOSS_COUNT };

enum {
    BOSS_TILES = 3,
    BOSS_MAX_HEALTH = 30,
    BOSS_MAX_MOVES = 12,
    BOSS_MAX_MINIONS = 3,
    MAX_STRIKES = 12,
};

enum boss_action {
    BOSS_REST,
    BOSS_STALK,   /* walks after the nearest player */
    BOSS_AIM,     /* marks a lane to the far wall... */
    BOSS_CHARGE,  /* ...and rushes down it */
    BOSS_DIVE,    /* vanishes, and comes up where a player stood when it went */
    BOSS_SPOT,    /* strikes a cross through each player */
    BOSS_QUAKE,   /* strikes the ring of tiles round itself */
    BOSS_ROWS,    /* strikes every other row */
    BOSS_COLUMNS, /* and every other column */
    BOSS_LOB,     /* throws bombs round the nearest player */
    BOSS_SUMMON,
};

struct boss_move {
    enum boss_action action;
    int ticks;  /* at least 1; for an attack, how long its warning is */
    bool angry; /* made only once half its health is gone */
};

struct boss_kind {
    const char *name; /* in stage files, and of its sprite */
    const char *title;
    const char *help;
    int health;
    int speed; /* when it stalks */
    int points;
    enum monster_id minion;
    struct boss_move moves[BOSS_MAX_MOVES]; /* up to one of no ticks */
};

/* Indexed by enum boss_id. The row of BOSS_NONE has only a name. */
extern const struct boss_kind boss_kinds[BOSS_COUNT];
extern const struct names boss_names;

struct boss {
    struct point at;   /* its middle, in sub-cells */
    struct point goal; /* the tile that its middle is making for */
    uint8_t kind;      /* enum boss_id */
    uint8_t health;    /* 0 if it is beaten, or there never was one */
    uint8_t full_health;
    uint8_t move;           /* an index into its kind's moves */
    uint8_t age;            /* ticks since that move began */
    uint8_t move_cost_left; /* as a monster's */
    uint8_t flinch;         /* as a monster's */
};

static inline const struct boss_move *boss_move(const struct boss *boss)
{
    return &boss_kinds[boss->kind].moves[boss->move];
}

static inline bool boss_is_angry(const struct boss *boss)
{
    return boss->health * 2 <= boss->full_health;
}

/* Whether it can touch and be burnt. */
static inline bool boss_is_here(const struct boss *boss)
{
    return boss->health > 0 && boss_move(boss)->action != BOSS_DIVE;
}

/* Whether a sub-cell is under it. */
bool boss_covers(const struct boss *boss, struct point subcell);

/* Ticks until a tile is struck, run over or come up under, if it is marked for that; else -1. */
int boss_warning(const struct world *world, struct point tile);

/* For the quest. It starts in the middle of the arena. */
void boss_begin(struct world *world, enum boss_id kind, int health);
void boss_act(struct world *world, struct events *events);
void boss_burn(struct world *world, struct events *events);

#endif

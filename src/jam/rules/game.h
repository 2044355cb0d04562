/*
 * A game of Bomberjam, by the rules in boom-jam(6). The struct has no pointers, so a copy is a
 * snapshot, and nothing here touches a clock, the heap or a file.
 */
#ifndef BOOM_JAM_RULES_GAME_H
#define BOOM_JAM_RULES_GAME_H

#include <stdbool.h>
#include <stdint.h>

#include "jam/rules/cell_set.h"

enum {
    JAM_PLAYERS = 4,
    JAM_BLOCKS = 80,                      /* also the most bonuses that a game can hide */
    JAM_SLOTS = JAM_PLAYERS + JAM_BLOCKS, /* a bomb each, and one for every bonus */
    JAM_SUDDEN_DEATH_MAX = 2400,
    JAM_TICKS_MAX = JAM_SUDDEN_DEATH_MAX + JAM_CELLS,
};

/* The four moves come first, in the order in which a blast casts its rays. */
enum jam_action { JAM_UP, JAM_DOWN, JAM_LEFT, JAM_RIGHT, JAM_STAY, JAM_BOMB, JAM_NO_ACTION };
enum { JAM_MOVES = JAM_STAY, JAM_ACTIONS = JAM_NO_ACTION };

enum jam_bonus { JAM_BONUS_BOMB, JAM_BONUS_FIRE, JAM_BONUS_KINDS };
enum jam_corner { JAM_TOP_LEFT, JAM_TOP_RIGHT, JAM_BOTTOM_LEFT, JAM_BOTTOM_RIGHT };

/* jam/config.h reads and checks these. */
struct jam_rules {
    int range, fuse;
    int bomb_bonuses, fire_bonuses;
    int sudden_death; /* the tick at which the first wall falls */
    int respawn_time;
    int shuffle_players, shuffle_blocks; /* 0 or 1 */
    int points_tick, points_block, points_kill, points_death, points_survivor;
};

extern const struct jam_rules jam_contest_rules;

struct jam_player {
    int score;
    int color; /* 0xRRGGBB */
    uint8_t cell, corner;
    uint8_t bombs_left, max_bombs, range;
    uint8_t respawning; /* at the rules' respawn_time, the player has yet to return to its corner */
    bool alive, timed_out;
    uint8_t died;     /* 1 for the first to die, and so on; 0 for the living */
    uint8_t attacker; /* whose bomb dealt the latest hit */
};

/* A bomb or a bonus. */
struct jam_item {
    uint16_t id;
    bool present;
    uint8_t cell;
    uint8_t owner, countdown, range; /* of a bomb */
    uint8_t kind;                    /* of a bonus */
};

/* Bots see items in slot order, and a new item takes the slot that was freed last. */
struct jam_items {
    struct jam_set cells;
    uint8_t slots, free_count; /* slots ever used; how many of them are free */
    uint8_t free[JAM_SLOTS];
    struct jam_item slot[JAM_SLOTS];
};

struct jam_game {
    struct jam_rules rules;
    int tick;
    int countdown; /* to sudden death, which is on at 0 */
    bool finished;
    uint16_t next_id;
    struct jam_set walls, blocks, flames;
    struct jam_set hidden[JAM_BONUS_KINDS];
    struct jam_player players[JAM_PLAYERS];
    struct jam_items bombs, bonuses;
};

/* Sets up the first state. */
void jam_begin(struct jam_game *game, const struct jam_rules *rules, int32_t seed);

/* Turns one state and the answers to it into the next. */
void jam_step(struct jam_game *game, const enum jam_action actions[JAM_PLAYERS]);

/* Whose bomb lit each cell of `flames`. The other cells are left unset. */
struct jam_fire {
    uint8_t owner[JAM_CELLS];
};

/*
 * The two halves of a step, for searches: all that happens before anyone acts, which is the same
 * whatever they choose, and one player's action. Neither ends the game.
 */
void jam_step_board(struct jam_game *game, struct jam_fire *fire);
void jam_step_player(struct jam_game *game, const struct jam_fire *fire, int id,
                     enum jam_action action);

/* Kills a player, if alive, with no change of score. */
void jam_kill(struct jam_game *game, int id);

/* From 1, the winner, to 4. Never shared in a finished game. */
int jam_rank(const struct jam_game *game, int id);

/* Leaves only what the protocol tells a bot: no hidden bonuses, free slots or history. */
void jam_keep_visible(struct jam_game *game);

/* The cell that is walled up `index` ticks into sudden death, or JAM_NOWHERE after the last. */
int jam_spiral(int index);

/* The cell next to `cell` in the direction of a move, or JAM_NOWHERE off the board. */
static inline int jam_neighbour(int cell, enum jam_action move)
{
    return jam_cell(jam_x(cell) + (move == JAM_RIGHT) - (move == JAM_LEFT),
                    jam_y(cell) + (move == JAM_DOWN) - (move == JAM_UP));
}

static inline int jam_corner_cell(enum jam_corner corner)
{
    return jam_cell(corner % 2 ? JAM_WIDTH - 1 : 0, corner / 2 ? JAM_HEIGHT - 1 : 0);
}

/* The living player on `cell`, or -1. There is never more than one. */
static inline int jam_player_at(const struct jam_game *game, int cell)
{
    for (int id = 0; id < JAM_PLAYERS; id++)
        if (game->players[id].cell == cell && game->players[id].alive)
            return id;
    return -1;
}

/* Cells with no wall, block or bomb. */
static inline struct jam_set jam_walkable(const struct jam_game *game)
{
    return jam_set_not(jam_set_or(jam_set_or(game->walls, game->blocks), game->bombs.cells));
}

/* Puts `item` in a slot, of which one must be left. Its cell must not have one already. */
void jam_items_add(struct jam_items *items, struct jam_item item);

/* The slot of the item on `cell`, or -1. */
int jam_items_find(const struct jam_items *items, int cell);

/* Removes the item on `cell`, if there is one. */
void jam_items_remove(struct jam_items *items, int cell);

#endif

/*
 * Lists a character's possible moves and simulates them. A move is tried in a copy of the world
 * with the real world_step(), so kicks, pushes, ice, belts, portals and curses need no code here.
 */
#ifndef BOOM_GAME_BOT_MOVE_H
#define BOOM_GAME_BOT_MOVE_H

#include "game/arena/world.h"

/* Standing still and four ways to walk, each with or without a bomb. */
enum { MAX_MOVES = 2 * DIR_COUNT };

enum press { PRESS_NONE, PRESS_BOMB, PRESS_ABILITY };

struct move {
    enum direction dir; /* DIR_NONE to wait */
    bool bomb, detonate;
    int pause;         /* ticks to wait */
    enum press second; /* made a tick later, once the character faces `dir` */
    int bonus;         /* what that press is worth, in the points of evaluate.h */
};

/* Whether a living player has a bomb, and room to drop it. */
bool move_can_bomb(const struct world *world, int player);

/* Lists a living player's moves, and returns how many. Waiting without a bomb comes first. */
int moves_list(const struct world *world, int player, int pause, struct move moves[MAX_MOVES]);

/* The commands of a move's first tick and of its second. */
struct command move_command(const struct player *player, struct move move);
struct command move_second_command(struct move move);

/*
 * Steps `world` until `player` has made `move` and is ready for another, and returns the ticks that
 * took. The others begin with `commands`, or with NULL carry on as they are.
 */
int move_play(struct world *world, int player, struct move move, const struct command *commands);

#endif

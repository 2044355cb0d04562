#include "game/bot/move.h"

#include <string.h>

#include "game/arena/kick_push.h"
#include "game/bot/context.h"

/* Enough for a long skid. */
enum { LONGEST_MOVE = 3 * TICKS_PER_SECOND };

static bool can_try(const struct world *world, const struct player *player, enum direction dir)
{
    struct point ahead = point_move(player_tile(player), dir, 1);

    return tile_is_open(world_tile(world, ahead)) ||
           is_centred(point_move(player->body.at, dir, 1)) ||
           push_is_possible(world, player, ahead, dir);
}

bool move_can_bomb(const struct world *world, int player)
{
    return player_is_armed(world, player) &&
           !(world_tile(world, player_tile(&world->players[player]))->flags & TILE_BOMB);
}

int moves_list(const struct world *world, int player, int pause, struct move moves[MAX_MOVES])
{
    const struct player *mover = &world->players[player];
    bool can_bomb = move_can_bomb(world, player);
    int count = 0;

    for (int bomb = 0; bomb <= can_bomb; bomb++)
        for (int dir = DIR_NONE; dir < DIR_COUNT; dir++)
            if (dir == DIR_NONE || can_try(world, mover, dir))
                moves[count++] = (struct move){.dir = dir, .bomb = bomb, .pause = pause};
    return count;
}

struct command move_command(const struct player *player, struct move move)
{
    struct command command = {.steer = STEER_HALT};

    if (move.dir)
        command = command_to_step(player, move.dir);
    command.bomb = move.bomb;
    command.detonate = move.detonate;
    return command;
}

struct command move_second_command(struct move move)
{
    return (struct command){.bomb = move.second == PRESS_BOMB,
                            .detonate = move.second == PRESS_ABILITY};
}

static bool is_under_way(const struct world *world, const struct player *player, struct point from)
{
    const struct walker *body = &player->body;
    struct point tile = player_tile(player);

    if (body->move_cost_left > player_speed(player) || body->skid || player->flight.tiles)
        return true;
    /* A belt can nudge a walker past the centre where it would have stopped. */
    if (tile_belt(world_tile(world, tile)) && !point_equal(tile, from))
        return false;
    return body->heading || body->turn;
}

int move_play(struct world *world, int player, struct move move, const struct command *commands)
{
    const struct player *mover = &world->players[player];
    struct command step_commands[MAX_PLAYERS] = {0};
    struct point from = player_tile(mover);
    int ticks = 0;

    if (commands)
        memcpy(step_commands, commands, sizeof step_commands);
    step_commands[player] = move_command(mover, move);
    do {
        world_step(world, step_commands, NULL);
        memset(step_commands, 0, sizeof step_commands);
        if (++ticks == 1)
            step_commands[player] = move_second_command(move);
    } while (!world->over && mover->state == PLAYER_ALIVE && ticks < LONGEST_MOVE &&
             (move.dir ? is_under_way(world, mover, from) || (move.second && ticks == 1)
                       : ticks < move.pause));
    return ticks;
}

/* One tick, in order. Each part acts for all players at once, so that no seat goes first. */
#include "game/arena/ability.h"
#include "game/arena/blast.h"
#include "game/arena/bomb.h"
#include "game/arena/closing_walls.h"
#include "game/arena/damage.h"
#include "game/arena/movement.h"
#include "game/arena/pickup.h"
#include "game/arena/world.h"

static void count_down(struct player *player)
{
    if (player->safe_ticks > 0)
        player->safe_ticks--;
    if (player->trapped_ticks > 0)
        player->trapped_ticks--;
    if (player->dazed_ticks > 0)
        player->dazed_ticks--;
    if (player->curse_ticks > 0 && --player->curse_ticks == 0)
        player->curse = CURSE_NONE;
}

static void move_players(struct world *world, const struct command *commands, struct pushes *pushes,
                         struct events *events)
{
    pushes->count = 0;
    for (int i = 0; i < world->player_count; i++)
        if (world->players[i].state == PLAYER_ALIVE || world->players[i].state == PLAYER_GHOST)
            walk_player(world, i, commands[i], pushes, events);
}

static void play(struct world *world, const struct command *commands, struct events *events)
{
    const struct objective_kind *objective = world_objective(world);
    unsigned stood = world_standing(world);
    struct pushes pushes;

    for (int i = 0; i < world->player_count; i++)
        count_down(&world->players[i]);
    abilities_apply_commands(world, commands, events);
    bombs_apply_commands(world, commands, events);
    move_players(world, commands, &pushes, events);
    if (objective->after_moves)
        objective->after_moves(world, events);
    pickups_collect(world, events);
    pickups_spread_curses(world, events);
    bombs_move(world, events);
    blasts_ignite(world, events);
    pushes_resolve(world, &pushes, events);
    damage_step(world, events);
    if (objective->walls_close)
        closing_walls_step(world, events);
    objective->end_tick(world, stood & ~world_standing(world), events);
    if (!world->over && world->tick >= LAST_TICK)
        world_end(world, 0, events);
}

void world_step(struct world *world, const struct command *commands, struct events *events)
{
    if (events)
        events->count = 0;
    if (world->over && world->blast_count == 0)
        return;
    world->tick++;
    blasts_expire(world);
    if (!world->over)
        play(world, commands, events);
}

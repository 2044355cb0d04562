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

/* In most ticks no button is pressed, and no curse drops a bomb. */
static bool does_anyone_act(const struct world *world, const struct command *commands)
{
    for (int i = 0; i < world->player_count; i++)
        if (commands[i].bomb || commands[i].detonate || world->players[i].curse == CURSE_DROPPING)
            return true;
    return false;
}

static void play(struct world *world, const struct command *commands, struct events *events)
{
    const struct objective_kind *objective = world_objective(world);
    unsigned stood = world_standing(world);
    struct pushes pushes;

    for (int i = 0; i < world->player_count; i++)
        count_down(&world->players[i]);
    if (does_anyone_act(world, commands)) {
        abilities_apply_commands(world, commands, events);
        bombs_apply_commands(world, commands, events);
    }
    players_move(world, commands, &pushes, events);
    if (objective->after_moves)
        objective->after_moves(world, events);
    pickups_collect(world, events);
    pickups_spread_curses(world, events);
    if (world->bomb_count > 0)
        bombs_move(world, events);
    blasts_ignite(world, events);
    if (pushes.count > 0)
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

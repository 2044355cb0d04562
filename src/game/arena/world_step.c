/* One tick, in order. Each part acts for all players at once, so that no seat goes first. */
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

static unsigned standing(const struct world *world)
{
    unsigned set = 0;

    for (int i = 0; i < world->player_count; i++)
        set |= (unsigned)player_stands(&world->players[i]) << i;
    return set;
}

static void end_round(struct world *world, unsigned winners, struct events *events)
{
    world->over = true;
    world->winners = winners;
    events_add(events, (struct event){.type = EVENT_END, .player = NOBODY});
}

/* Someone has fallen, and `left` are left. A side with no opponent plays on while it can. */
static void judge(struct world *world, unsigned left, struct events *events)
{
    unsigned everyone = (1U << world->player_count) - 1;

    if (!left)
        end_round(world, 0, events);
    for (int i = 0; i < world->player_count && !world->over; i++) {
        unsigned side = world_side(world, i);

        if (side != everyone && (left & ~side) == 0)
            end_round(world, side, events);
    }
}

static void settle_battle(struct world *world, unsigned before, struct events *events)
{
    closing_walls_step(world, events);

    unsigned left = standing(world);

    if (left != before) {
        pickups_scatter(world, before & ~left);
        judge(world, left, events);
    }
}

/* To fall for the last time in the blast that meets the objective is to lose. */
static void settle_quest(struct world *world, struct events *events)
{
    quest_settle(world, events);
    if (quest_is_lost(world))
        end_round(world, 0, events);
    else if (quest_is_won(world))
        end_round(world, world_side(world, 0), events);
}

static void play(struct world *world, const struct command *commands, struct events *events)
{
    unsigned before = standing(world);
    struct pushes pushes;

    for (int i = 0; i < world->player_count; i++)
        count_down(&world->players[i]);
    bombs_apply_commands(world, commands, events);
    move_players(world, commands, &pushes, events);
    if (world->objective)
        quest_move(world, events);
    pickups_collect(world, events);
    pickups_spread_curses(world, events);
    bombs_slide(world);
    blasts_ignite(world, events);
    pushes_resolve(world, &pushes, events);
    damage_step(world, events);
    if (world->objective)
        settle_quest(world, events);
    else
        settle_battle(world, before, events);
    if (!world->over && world->tick >= LAST_TICK)
        end_round(world, 0, events);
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

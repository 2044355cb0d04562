#include "game/bot/trace.h"

#include "game/arena/bomb.h"
#include "game/bot/forecast.h"

static bool is_moving(const struct world *world, const struct bomb *bomb)
{
    return bomb->slide || tile_belt(world_tile(world, bomb->at));
}

static bool needs_tracing(const struct bitboards *bitboards)
{
    const struct world *world = bitboards->world;

    for (const struct bomb *bomb = world->bombs; bomb < world->bombs + world->bomb_count; bomb++)
        if (is_moving(world, bomb) && (bomb_is_flying(bomb) || bomb->rubber ||
                                       !tile_set_is_empty(bitboards->terrain.springs)))
            return true;
    return false;
}

/* Notes where each bomb now is. Returns whether any may move again. */
static bool note_bombs(const struct world *world, int time, struct timed_bomb *timed_bombs)
{
    bool moving = false;

    for (const struct bomb *bomb = world->bombs; bomb < world->bombs + world->bomb_count; bomb++) {
        struct timed_bomb *timed = &timed_bombs[bomb->born];

        if (!timed->traced)
            continue;
        if (bomb_is_flying(bomb))
            timed->lands = (int16_t)(time + 1);
        else if (!point_equal(timed->at, bomb->at))
            timed->lands = (int16_t)time;
        timed->at = bomb->at;
        timed->due = (int16_t)(time + bomb->due - world->tick);
        moving |= is_moving(world, bomb);
    }
    return moving;
}

/* Plays only the bombs and the fire. `timed_bombs` are in the order of the world's. */
static void play(const struct world *start, bool with_players, struct timed_bomb *timed_bombs)
{
    struct world world = *start;
    bool moving = true;

    if (!with_players)
        world.player_count = 0;
    for (int i = 0; i < world.bomb_count; i++) {
        /* The array's order changes as bombs go off, so each carries its place in `born`. */
        world.bombs[i].born = i;
        timed_bombs[i].traced = is_moving(&world, &world.bombs[i]);
    }
    for (int time = 1; moving && time < FORECAST_TICKS - FIRE_TICKS; time++) {
        world.tick++;
        blasts_expire(&world);
        bombs_move(&world, NULL);
        moving = note_bombs(&world, time, timed_bombs);
        blasts_ignite(&world, NULL);
    }
}

void trace_bombs(struct bitboards *bitboards)
{
    const struct world *world = bitboards->world;
    struct timed_bomb unblocked[MAX_BOMBS];

    if (!needs_tracing(bitboards))
        return;
    for (int i = 0; i < world->bomb_count; i++)
        unblocked[i] = bitboards->timed_bombs[i];
    play(world, true, bitboards->timed_bombs);
    play(world, false, unblocked);
    /* One place is left for bitboards_add_bomb(). */
    for (int i = 0; i < world->bomb_count; i++)
        if (!point_equal(unblocked[i].at, bitboards->timed_bombs[i].at) &&
            bitboards->timed_bomb_count < BITBOARDS_MAX_BOMBS - 1)
            bitboards->timed_bombs[bitboards->timed_bomb_count++] = unblocked[i];
}

#include "game/arena/quest.h"

#include "game/arena/damage.h"

static bool is_target(const struct world *world, const struct player *player)
{
    return player_is_here(player) && !(player->fell_at > 0 && player->safe_ticks > 0) &&
           tile_block(world_tile(world, player_tile(player))) != BLOCK_BUSH;
}

int quest_targets(const struct world *world, struct point tiles[MAX_PLAYERS])
{
    int count = 0;

    for (int i = 0; i < world->player_count; i++) {
        if (!is_target(world, &world->players[i]))
            continue;

        struct point tile = player_tile(&world->players[i]);
        int place = count++;

        for (; place > 0 && point_compare(tile, tiles[place - 1]) < 0; place--)
            tiles[place] = tiles[place - 1];
        tiles[place] = tile;
    }
    return count;
}

bool quest_nearest_target(const struct world *world, struct point from, struct point *nearest)
{
    struct point tiles[MAX_PLAYERS];
    int count = quest_targets(world, tiles);

    for (int i = 0; i < count; i++)
        if (i == 0 || point_distance(from, tiles[i]) < point_distance(from, *nearest))
            *nearest = tiles[i];
    return count > 0;
}

int quest_fire_owner(const struct world *world, struct point tile)
{
    const struct blast *oldest = NULL;

    if (!(world_tile(world, tile)->flags & TILE_FIRE))
        return NOBODY;
    /* Blasts are kept in the order that they were lit in, which does not depend on seats. */
    for (int i = 0; i < world->blast_count && !oldest; i++)
        if (world->blasts[i].owner != NOBODY && blast_covers(&world->blasts[i], tile))
            oldest = &world->blasts[i];
    return oldest ? oldest->owner : NOBODY;
}

int quest_speed(const struct world *world, int speed)
{
    return clamp_int(speed * world->quest.pace / 100, 1, STRIDE_COST);
}

void quest_award(struct world *world, int points)
{
    int tens = points * world->quest.pace / 1000;

    world->quest.score = min_int((int)world->quest.score + 10 * max_int(tens, 1), MAX_SCORE);
}

void quest_move(struct world *world, struct events *events)
{
    monsters_move(world);
    boss_act(world, events);
}

void quest_score_crate(struct world *world, const struct blast *blast, struct point tile)
{
    if (world_tile(world, tile)->flags & TILE_SOLID && blast->owner != NOBODY)
        quest_award(world, CRATE_POINTS);
}

static bool is_caught(const struct quest *quest, struct point at)
{
    for (int i = 0; i < quest->monster_count; i++)
        if (bodies_touch(quest->monsters[i].at, at))
            return true;
    return boss_covers(&quest->boss, at);
}

static void catch_players(struct world *world, struct events *events)
{
    for (int i = 0; i < world->player_count; i++) {
        const struct player *player = &world->players[i];

        if (player_is_here(player) && player->safe_ticks == 0 && player->flight.tiles == 0 &&
            is_caught(&world->quest, player->body.at) && !damage_absorb(world, i, NOBODY, events))
            damage_kill(world, i, (struct death_cause){CAUSE_MONSTER, NOBODY, NOBODY}, events);
    }
}

/*
 * No walls close in, but their first tick is the deadline, so that one clock shows in every mode.
 */
static void run_clock(struct world *world, bool won, struct events *events)
{
    if (world->closing_walls.begins - world->tick == HURRY_TICKS)
        events_add(events, (struct event){.type = EVENT_HURRY, .player = NOBODY});
    if (world->tick < world->closing_walls.begins || won)
        return;
    for (int i = 0; i < world->player_count; i++)
        if (player_stands(&world->players[i]))
            damage_kill(world, i, (struct death_cause){CAUSE_TIME, NOBODY, NOBODY}, events);
    world->closing_walls.begins = world->tick + OVERTIME_TICKS;
}

/* Bombs, range and speed are kept: without them, one death would lead to more. */
static void take_life(struct world *world, int index)
{
    struct player *player = &world->players[index];

    if (world->quest.lives[index] > 0)
        world->quest.lives[index]--;
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        if (!item_kinds[item].apply)
            player->carried[item] = 0;
}

static void count_lives(struct world *world, struct events *events)
{
    for (int i = 0; i < world->player_count; i++) {
        const struct player *player = &world->players[i];

        if (player_stands(player))
            continue;
        if (player->fell_at == world->tick)
            take_life(world, i);
        else if (world->quest.lives[i] > 0 && world->tick >= player->fell_at + RETURN_TICKS)
            damage_respawn(world, i, events);
    }
}

static bool is_cleared(const struct world *world)
{
    return world->quest.monster_count == 0 && world->quest.boss.health == 0;
}

static bool has_escaped(const struct world *world)
{
    return world->quest.exit_state == EXIT_OPEN && world_is_occupied(world, world->quest.exit);
}

static bool has_lives_left(const struct world *world)
{
    for (int i = 0; i < world->player_count; i++)
        if (world->quest.lives[i] > 0)
            return true;
    return false;
}

static void end_tick(struct world *world, bool (*is_won)(const struct world *world),
                     struct events *events)
{
    struct quest *quest = &world->quest;

    if (world->blast_count > 0) {
        monsters_burn(world, events);
        boss_burn(world, events);
    }
    if (quest->exit_state == EXIT_SHUT && is_cleared(world)) {
        quest->exit_state = EXIT_OPEN;
        events_add(events, (struct event){EVENT_EXIT, NOBODY, .at = quest->exit});
    }
    catch_players(world, events);
    run_clock(world, is_won(world), events);
    count_lives(world, events);
    /* Losing the last life in the tick that meets the objective is a loss. */
    if (!has_lives_left(world))
        world_end(world, 0, events);
    else if (is_won(world))
        world_end(world, world_side(world, 0), events);
}

void quest_burn_end_tick(struct world *world, unsigned fallen, struct events *events)
{
    (void)fallen;
    end_tick(world, is_cleared, events);
}

void quest_escape_end_tick(struct world *world, unsigned fallen, struct events *events)
{
    (void)fallen;
    end_tick(world, has_escaped, events);
}

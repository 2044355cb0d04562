#include "game/arena/quest.h"

#include "game/arena/damage.h"
#include "game/arena/movement.h"

static bool is_quarry(const struct world *world, const struct player *player)
{
    return player_is_here(player) && !(player->fell_at > 0 && player->safe_ticks > 0) &&
           tile_block(world_tile(world, player_tile(player))) != BLOCK_BUSH;
}

int quest_targets(const struct world *world, struct point tiles[MAX_PLAYERS])
{
    int count = 0;

    for (int i = 0; i < world->player_count; i++) {
        if (!is_quarry(world, &world->players[i]))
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
    /* Blasts are kept in the order of their lighting, which owes nothing to seats. */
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

        if (player_is_here(player) && player->safe_ticks == 0 &&
            is_caught(&world->quest, player->body.at) && !damage_absorb(world, i, NOBODY, events))
            damage_kill(world, i, (struct death_cause){CAUSE_MONSTER, NOBODY, NOBODY}, events);
    }
}

/* The spiral's start serves as the deadline, so that one clock shows in every mode. */
static void run_clock(struct world *world, struct events *events)
{
    if (world->closing_walls.begins - world->tick == HURRY_TICKS)
        events_add(events, (struct event){.type = EVENT_HURRY, .player = NOBODY});
    if (world->tick < world->closing_walls.begins || quest_is_won(world))
        return;
    for (int i = 0; i < world->player_count; i++)
        if (player_stands(&world->players[i]))
            damage_kill(world, i, (struct death_cause){CAUSE_TIME, NOBODY, NOBODY}, events);
    world->closing_walls.begins = world->tick + OVERTIME_TICKS;
}

/* Bombs, range and speed are kept: losing those would make every death the first of several. */
static void take_life(struct world *world, int index)
{
    struct player *player = &world->players[index];

    if (world->quest.lives[index] > 0)
        world->quest.lives[index]--;
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        if (!item_kinds[item].apply)
            player->carried[item] = 0;
}

static void bring_back(struct world *world, int index, struct events *events)
{
    struct player *player = &world->players[index];

    /* A box may have been pushed onto the start. */
    world->tiles[player->home.y][player->home.x].flags &= ~BLOCK_BOX;
    player->state = PLAYER_ALIVE;
    player->body = walker_at(player->home);
    player->hit_by = NOBODY;
    player->safe_ticks = SAFE_TICKS;
    events_add(events, (struct event){EVENT_RETURN, index, .at = player->home});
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
            bring_back(world, i, events);
    }
}

static bool is_cleared(const struct quest *quest)
{
    return quest->monster_count == 0 && quest->boss.health == 0;
}

void quest_settle(struct world *world, struct events *events)
{
    struct quest *quest = &world->quest;

    if (world->blast_count > 0) {
        monsters_burn(world, events);
        boss_burn(world, events);
    }
    if (quest->exit_state == EXIT_SHUT && is_cleared(quest)) {
        quest->exit_state = EXIT_OPEN;
        events_add(events, (struct event){EVENT_EXIT, NOBODY, .at = quest->exit});
    }
    catch_players(world, events);
    run_clock(world, events);
    count_lives(world, events);
}

bool quest_is_won(const struct world *world)
{
    const struct quest *quest = &world->quest;

    if (world->objective == OBJECTIVE_BURN)
        return is_cleared(quest);
    return quest->exit_state == EXIT_OPEN && world_is_occupied(world, quest->exit);
}

bool quest_is_lost(const struct world *world)
{
    for (int i = 0; i < world->player_count; i++)
        if (world->quest.lives[i] > 0)
            return false;
    return true;
}

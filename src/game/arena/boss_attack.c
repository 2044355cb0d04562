#include "game/arena/boss_attack.h"

#include "game/arena/bomb.h"

enum {
    MARGIN = 1 + BOSS_TILES / 2, /* keeps the whole of a boss inside the usual border */
    RING = BOSS_TILES / 2 + 1,
    ALONG = 1 << DIR_LEFT | 1 << DIR_RIGHT,
    UPRIGHT = 1 << DIR_UP | 1 << DIR_DOWN,
};

static struct point within_bounds(const struct world *world, struct point tile)
{
    return point_at(clamp_int(tile.x, MARGIN, world->width - 1 - MARGIN),
                    clamp_int(tile.y, MARGIN, world->height - 1 - MARGIN));
}

/* The tile that it is after: with nobody in sight, the middle of the arena. */
static struct point target(const struct world *world)
{
    struct point tile = point_at(world->width / 2, world->height / 2);

    quest_nearest_target(world, tile_of(world->quest.boss.at), &tile);
    return within_bounds(world, tile);
}

static void head_for_target(struct world *world, int tiles)
{
    struct boss *boss = &world->quest.boss;
    struct point from = tile_of(boss->at);

    boss->goal =
        within_bounds(world, point_move(from, direction_towards(from, target(world)), tiles));
}

void boss_pursue(struct world *world)
{
    head_for_target(world, 1);
}

/* Marks a cross that will burn when the move ends. Only walls stop its `arms`. */
static void strike(struct world *world, struct point at, unsigned arms, int range)
{
    struct quest *quest = &world->quest;
    int lit = world->tick + boss_move(&quest->boss)->ticks;
    struct blast blast = {at, world->tick, lit, NOBODY, NOBODY, {0}};

    if (quest->strike_count == MAX_STRIKES || tile_block(world_tile(world, at)) == BLOCK_WALL)
        return;
    for (int dir = DIR_UP; dir < DIR_COUNT; dir++)
        while (arms >> dir & 1 && blast.reach[dir] < range &&
               tile_block(world_tile(world, point_move(at, dir, blast.reach[dir] + 1))) !=
                   BLOCK_WALL)
            blast.reach[dir]++;
    quest->strikes[quest->strike_count++] = blast;
}

static void spot(struct world *world)
{
    struct point target[MAX_PLAYERS];
    int count = quest_targets(world, target);

    for (int i = 0; i < count; i++)
        strike(world, target[i], ALONG | UPRIGHT, MAX_RANGE);
}

static void quake(struct world *world)
{
    for (int dir = DIR_UP; dir < DIR_COUNT; dir++)
        strike(world, point_move(tile_of(world->quest.boss.at), dir, RING),
               direction_is_vertical(dir) ? ALONG : UPRIGHT, RING);
}

static void lash_rows(struct world *world)
{
    for (int y = 1; y < world->height; y += 2)
        strike(world, point_at(world->width / 2, y), ALONG, MAX_RANGE);
}

static void lash_columns(struct world *world)
{
    for (int x = 1; x < world->width; x += 2)
        strike(world, point_at(x, world->height / 2), UPRIGHT, MAX_RANGE);
}

static void lob_round(struct world *world, struct point victim, struct events *events)
{
    for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
        struct bomb bomb = {point_move(victim, dir, LOB_RANGE), world->tick,
                            world->tick + world->rules.fuse, NOBODY, .range = LOB_RANGE};

        if (tile_is_bare(world_tile(world, bomb.at)) && bombs_have_room(world, 1))
            bomb_place(world, bomb, tile_of(world->quest.boss.at), events);
    }
}

static void lob(struct world *world, struct events *events)
{
    struct point victim;

    if (quest_nearest_target(world, tile_of(world->quest.boss.at), &victim))
        lob_round(world, victim, events);
}

static void summon(struct world *world)
{
    const struct boss *boss = &world->quest.boss;
    struct point at = tile_of(boss->at);

    if (world->quest.monster_count < BOSS_MAX_MINIONS &&
        !(world_tile(world, at)->flags & TILE_SOLID))
        monster_add(world, boss_kinds[boss->kind].minion, at);
}

void boss_attack_begin(struct world *world, struct events *events)
{
    struct boss *boss = &world->quest.boss;

    switch (boss_move(boss)->action) {
    case BOSS_AIM:
        head_for_target(world, MAP_MAX_WIDTH);
        break;
    case BOSS_DIVE:
        boss->goal = target(world);
        break;
    case BOSS_SPOT:
        spot(world);
        break;
    case BOSS_QUAKE:
        quake(world);
        break;
    case BOSS_ROWS:
        lash_rows(world);
        break;
    case BOSS_COLUMNS:
        lash_columns(world);
        break;
    case BOSS_LOB:
        lob(world, events);
        break;
    case BOSS_SUMMON:
        summon(world);
        break;
    default:
        break;
    }
}

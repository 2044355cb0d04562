#include "game/arena/blast.h"

#include "game/arena/bomb.h"

enum { MAX_CROSS = 1 + 4 * MAX_RANGE };

bool blast_covers(const struct blast *blast, struct point at)
{
    int dx = at.x - blast->at.x;
    int dy = at.y - blast->at.y;

    return (dy == 0 && dx >= -blast->reach[DIR_LEFT] && dx <= blast->reach[DIR_RIGHT]) ||
           (dx == 0 && dy >= -blast->reach[DIR_UP] && dy <= blast->reach[DIR_DOWN]);
}

static bool is_older(const struct blast *a, const struct blast *b)
{
    return a->born != b->born ? a->born < b->born : point_compare(a->at, b->at) < 0;
}

const struct blast *blast_responsible(const struct world *world, struct point at)
{
    const struct blast *oldest = NULL;

    for (int i = 0; i < world->blast_count; i++) {
        const struct blast *blast = &world->blasts[i];

        if (blast_covers(blast, at) && (!oldest || is_older(blast, oldest)))
            oldest = blast;
    }
    return oldest;
}

/* Lists the tiles that a blast covers, its centre first. Returns how many. */
static int list_cross(const struct blast *blast, struct point cross[MAX_CROSS])
{
    int count = 0;

    cross[count++] = blast->at;
    for (int dir = DIR_UP; dir < DIR_COUNT; dir++)
        for (int i = 1; i <= blast->reach[dir]; i++)
            cross[count++] = point_move(blast->at, dir, i);
    return count;
}

static void mark_fire(struct world *world, const struct blast *blast, bool burning)
{
    struct point cross[MAX_CROSS];
    int count = list_cross(blast, cross);

    for (int i = 0; i < count; i++) {
        struct tile *tile = &world->tiles[cross[i].y][cross[i].x];

        tile->flags &= ~TILE_FIRE;
        if (burning && !(tile->flags & TILE_SOLID))
            tile->flags |= TILE_FIRE;
    }
}

void blasts_expire(struct world *world)
{
    int kept = 0;

    for (int i = 0; i < world->blast_count; i++) {
        if (world->tick < world->blasts[i].lit + FIRE_TICKS)
            world->blasts[kept++] = world->blasts[i];
        else
            mark_fire(world, &world->blasts[i], false);
    }
    /* Those that burn on may share tiles with those that are out. */
    for (int i = 0; kept < world->blast_count && i < kept; i++)
        mark_fire(world, &world->blasts[i], true);
    world->blast_count = kept;
}

static int measure_arm(const struct world *world, const struct bomb *bomb, enum direction dir)
{
    for (int length = 1; length <= bomb->range; length++) {
        const struct tile *tile = world_tile(world, point_move(bomb->at, dir, length));

        if (tile_block(tile) == BLOCK_WALL)
            return length - 1;
        if (tile->flags & TILE_SOLID && !world->rules.pierce && !bomb->spike)
            return length;
    }
    return bomb->range;
}

/* Turns a bomb into a blast. It breaks nothing yet, so every blast of a tick sees one arena. */
static void explode(struct world *world, struct bomb *bomb, int starter)
{
    struct blast *blast = &world->blasts[world->blast_count++];

    *blast = (struct blast){bomb->at, bomb->born, world->tick, bomb->owner, starter, {0}};
    for (int dir = DIR_UP; dir < DIR_COUNT; dir++)
        blast->reach[dir] = measure_arm(world, bomb, dir);
    bomb_remove(world, bomb);
}

static void explode_those_due(struct world *world)
{
    /* Backwards, as taking a bomb out moves the last one. */
    for (int i = world->bomb_count - 1; i >= 0; i--) {
        struct bomb *bomb = &world->bombs[i];

        if (bomb->due <= world->tick)
            explode(world, bomb, bomb->owner);
    }
}

static void light_strikes(struct world *world)
{
    struct quest *quest = &world->quest;
    int kept = 0;

    for (int i = 0; i < quest->strike_count; i++) {
        if (quest->strikes[i].lit > world->tick)
            quest->strikes[kept++] = quest->strikes[i];
        else if (bombs_have_room(world, 1))
            world->blasts[world->blast_count++] = quest->strikes[i];
    }
    quest->strike_count = kept;
}

static void sort_oldest_first(struct blast *blasts, int count)
{
    for (int i = 1; i < count; i++) {
        struct blast moved = blasts[i];
        int place = i;

        for (; place > 0 && is_older(&moved, &blasts[place - 1]); place--)
            blasts[place] = blasts[place - 1];
        blasts[place] = moved;
    }
}

static bool is_bomb_in_fire(const struct world *world)
{
    for (int i = 0; i < world->bomb_count; i++)
        if (world_tile(world, world->bombs[i].at)->flags & TILE_FIRE)
            return true;
    return false;
}

/* The array is its own queue: a blast added here is looked at in its turn. */
static void spread_chains(struct world *world)
{
    for (int next = 0; next < world->blast_count; next++) {
        struct point cross[MAX_CROSS];
        int count = list_cross(&world->blasts[next], cross);

        for (int i = 0; i < count; i++) {
            bool has_bomb = world_tile(world, cross[i])->flags & TILE_BOMB;
            struct bomb *bomb = has_bomb ? bomb_find(world, cross[i]) : NULL;

            if (bomb)
                explode(world, bomb, world->blasts[next].starter);
        }
    }
}

static void burn_items(struct world *world, const struct blast *blast, struct events *events)
{
    struct point cross[MAX_CROSS];
    int count = list_cross(blast, cross);

    for (int i = 0; i < count; i++) {
        struct tile *tile = &world->tiles[cross[i].y][cross[i].x];

        if (!tile->item || tile->flags & TILE_SOLID)
            continue;
        events_add(events,
                   (struct event){EVENT_BURN, blast->owner, .kind = tile->item, .at = cross[i]});
        tile->item = ITEM_NONE;
    }
}

static void break_blocks(struct world *world, const struct blast *blast, struct events *events)
{
    struct point cross[MAX_CROSS];
    int count = list_cross(blast, cross);

    for (int i = 0; i < count; i++) {
        struct tile *tile = &world->tiles[cross[i].y][cross[i].x];

        if (tile->flags & TILE_BREAKABLE)
            events_add(events, (struct event){EVENT_CRATE, blast->owner, .kind = tile_block(tile),
                                              .at = cross[i]});
        if (world_objective(world)->on_fire)
            world_objective(world)->on_fire(world, blast, cross[i]);
        tile->flags = TILE_FIRE;
    }
}

void blasts_ignite(struct world *world, struct events *events)
{
    int first = world->blast_count;

    explode_those_due(world);
    if (world->quest.strike_count > 0)
        light_strikes(world);
    if (world->blast_count == first && (first == 0 || !is_bomb_in_fire(world)))
        return;
    /* Sorted, so that who gets the credit never depends on the order of the bombs. */
    sort_oldest_first(world->blasts + first, world->blast_count - first);
    spread_chains(world);
    sort_oldest_first(world->blasts + first, world->blast_count - first);

    const struct blast *end = world->blasts + world->blast_count;

    /* All the burning comes before all the breaking: what a blast uncovers survives it. */
    for (const struct blast *blast = world->blasts + first; blast < end; blast++) {
        events_add(events, (struct event){EVENT_BLAST, blast->owner, .starter = blast->starter,
                                          .at = blast->at});
        burn_items(world, blast, events);
    }
    for (const struct blast *blast = world->blasts + first; blast < end; blast++)
        break_blocks(world, blast, events);
}

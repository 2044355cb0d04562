#include "game/arena/monster.h"

#include "game/arena/monster_ai.h"
#include "game/arena/world.h"

const struct monster_kind monster_kinds[MONSTER_COUNT] = {
    [MONSTER_WANDERER] = {"wanderer", "Wanderer", "walks on until it meets something",
                          BEHAVIOUR_WANDER, .speed = 20, .health = 1, .points = 100},
    [MONSTER_HUNTER] = {"hunter", "Hunter", "takes the shortest way to you", BEHAVIOUR_HUNT,
                        .speed = 25, .health = 1, .points = 200},
    [MONSTER_CHARGER] = {"charger", "Charger", "snorts, then rushes at what it sees",
                         BEHAVIOUR_CHARGE, .speed = 18, .roused_speed = 70, .health = 1,
                         .points = 300},
    [MONSTER_SKITTER] = {"skitter", "Skitter", "shies from bombs: corner it", BEHAVIOUR_SHY,
                         .speed = 28, .health = 1, .points = 400},
    [MONSTER_SLIME] = {"slime", "Slime", "bursts into two droplets", BEHAVIOUR_ROAM, .speed = 16,
                       .health = 1, .points = 200, .droplets = 2},
    [MONSTER_DROPLET] = {"droplet", "Droplet", "small, quick and aimless", BEHAVIOUR_ROAM,
                         .speed = 32, .health = 1, .points = 100},
    [MONSTER_DRIFTER] = {"drifter", "Drifter", "floats after you through crates", BEHAVIOUR_HAUNT,
                         .speed = 18, .health = 1, .points = 500, .drifts = true},
    [MONSTER_CRAB] = {"crab", "Crab", "follows walls, and takes two blasts", BEHAVIOUR_HUG_WALL,
                      .speed = 22, .roused_speed = 38, .health = 2, .points = 600},
};

const struct names monster_names = NAMES_OF_TABLE(monster_kinds);

struct monster *monster_add(struct world *world, enum monster_id kind, struct point tile)
{
    struct quest *quest = &world->quest;

    if (quest->monster_count == MAX_MONSTERS)
        return NULL;
    quest->monsters[quest->monster_count] = (struct monster){
        .at = centre_of(tile),
        .kind = kind,
        .facing = DIR_UP + rng_below(&world->rng, DIR_COUNT - DIR_UP),
        .health = monster_kinds[kind].health,
    };
    return &quest->monsters[quest->monster_count++];
}

bool monsters_overlap(const struct world *world, struct point tile)
{
    for (int i = 0; i < world->quest.monster_count; i++)
        if (body_overlaps(world->quest.monsters[i].at, tile))
            return true;
    return false;
}

/* Between centres it keeps going, unless a bomb has landed on the tile that it was making for. */
static enum direction way_between_centres(const struct world *world, const struct monster *monster)
{
    struct point next = tile_of(point_move(monster->at, monster->facing, 1));

    if (point_equal(next, tile_of(monster->at)) || monster_may_enter(world, monster, next))
        return monster->facing;
    return direction_reverse(monster->facing);
}

static void move(struct world *world, struct monster *monster, struct player_distances *distances)
{
    const struct monster_kind *kind = &monster_kinds[monster->kind];
    int move_cost_left = monster->move_cost_left -
                         quest_speed(world, monster->roused ? kind->roused_speed : kind->speed);

    if (move_cost_left <= 0) {
        enum direction dir = is_centred(monster->at)
                                 ? monster_choose_direction(world, monster, distances)
                                 : way_between_centres(world, monster);

        if (dir) {
            monster->facing = dir;
            monster->at = point_move(monster->at, dir, 1);
            move_cost_left += STRIDE_COST;
        }
    }
    monster->move_cost_left = max_int(move_cost_left, 0);
}

void monsters_move(struct world *world)
{
    struct player_distances distances;

    distances.filled = false;
    for (int i = 0; i < world->quest.monster_count; i++) {
        struct monster *monster = &world->quest.monsters[i];

        if (monster->flinch > 0)
            monster->flinch--;
        if (monster->wait > 0)
            monster->wait--;
        else
            move(world, monster, &distances);
    }
}

/* Returns whether it died. */
static bool burn(struct world *world, struct monster *monster, struct events *events)
{
    struct point at = tile_of(monster->at);
    int by = monster->flinch > 0 ? NOBODY : quest_fire_owner(world, at);

    if (by == NOBODY)
        return false;
    monster->health--;
    monster->flinch = FLINCH_TICKS;
    monster->wait = FLINCH_TICKS / 2;
    monster->roused = true;
    events_add(events, (struct event){monster->health > 0 ? EVENT_WOUND : EVENT_SLAY, by,
                                      .kind = monster->kind, .at = at});
    return monster->health == 0;
}

static void add_droplets(struct world *world, const struct monster *parent)
{
    for (int i = 0; i < monster_kinds[parent->kind].droplets; i++) {
        struct monster *droplet = monster_add(world, MONSTER_DROPLET, tile_of(parent->at));

        if (!droplet)
            return;
        droplet->facing = i % 2 ? direction_reverse(parent->facing) : parent->facing;
        droplet->flinch = FLINCH_TICKS;
        droplet->wait = FLINCH_TICKS / 2;
    }
}

void monsters_burn(struct world *world, struct events *events)
{
    struct quest *quest = &world->quest;
    struct monster slain[MAX_MONSTERS];
    int count = 0, kept = 0;

    for (int i = 0; i < quest->monster_count; i++) {
        if (burn(world, &quest->monsters[i], events))
            slain[count++] = quest->monsters[i];
        else
            quest->monsters[kept++] = quest->monsters[i];
    }
    quest->monster_count = kept;
    for (int i = 0; i < count; i++) {
        /* Two killed in one tick are each worth double, three treble. */
        quest_award(world, monster_kinds[slain[i].kind].points * count);
        add_droplets(world, &slain[i]);
    }
}

#include "game/arena/boss.h"

#include "game/arena/boss_attack.h"
#include "game/arena/world.h"

enum { CHARGE_SPEED = STRIDE_COST, BODY_REACH = BOSS_TILES * SUBCELLS / 2 };

/* Whether a move is made always, or only by a boss that is angry. */
enum { ALWAYS = false, IF_ANGRY = true };

/* clang-format off */
const struct boss_kind boss_kinds[BOSS_COUNT] = {
    [BOSS_NONE] = {.name = "none"},
    [BOSS_WARDEN] = {
        "warden", "The Warden", "charges down a marked lane, then stops for breath",
        .health = 6, .speed = 16, .points = 2000, .minion = MONSTER_WANDERER,
        .moves = {{BOSS_REST, 30, ALWAYS}, {BOSS_STALK, 60, ALWAYS}, {BOSS_AIM, 32, ALWAYS},
                  {BOSS_CHARGE, 1, ALWAYS}, {BOSS_AIM, 32, IF_ANGRY}, {BOSS_CHARGE, 1, IF_ANGRY},
                  {BOSS_REST, 70, ALWAYS}, {BOSS_SUMMON, 20, IF_ANGRY}},
    },
    [BOSS_WATCHTOWER] = {
        "watchtower", "The Watchtower", "fires thrice on where you stand, unless you hide",
        .health = 9, .speed = 18, .points = 3000, .minion = MONSTER_HUNTER,
        .moves = {{BOSS_REST, 30, ALWAYS}, {BOSS_SPOT, 32, ALWAYS}, {BOSS_SPOT, 32, ALWAYS},
                  {BOSS_SPOT, 32, ALWAYS}, {BOSS_REST, 50, ALWAYS}, {BOSS_SUMMON, 20, ALWAYS},
                  {BOSS_LOB, 30, IF_ANGRY}, {BOSS_STALK, 70, ALWAYS}},
    },
    [BOSS_GATOR] = {
        "gator", "Old Gullet", "dives, and comes up right under your feet",
        .health = 11, .speed = 22, .points = 4000, .minion = MONSTER_SLIME,
        .moves = {{BOSS_REST, 20, ALWAYS}, {BOSS_STALK, 40, ALWAYS}, {BOSS_DIVE, 34, ALWAYS},
                  {BOSS_REST, 64, ALWAYS}, {BOSS_DIVE, 34, ALWAYS}, {BOSS_QUAKE, 24, ALWAYS},
                  {BOSS_AIM, 26, IF_ANGRY}, {BOSS_CHARGE, 1, IF_ANGRY}, {BOSS_REST, 50, ALWAYS},
                  {BOSS_SUMMON, 20, ALWAYS}},
    },
    [BOSS_KRAKEN] = {
        "kraken", "The Kraken", "lashes the rows, then the columns, then dives",
        .health = 14, .speed = 24, .points = 6000, .minion = MONSTER_DRIFTER,
        .moves = {{BOSS_REST, 30, ALWAYS}, {BOSS_ROWS, 30, ALWAYS}, {BOSS_COLUMNS, 30, ALWAYS},
                  {BOSS_LOB, 30, ALWAYS}, {BOSS_STALK, 50, ALWAYS}, {BOSS_SPOT, 26, IF_ANGRY},
                  {BOSS_DIVE, 32, ALWAYS}, {BOSS_QUAKE, 22, ALWAYS}, {BOSS_REST, 40, ALWAYS},
                  {BOSS_SUMMON, 20, ALWAYS}},
    },
};
/* clang-format on */

const struct names boss_names = NAMES_OF_TABLE(boss_kinds);

void boss_begin(struct world *world, enum boss_id kind, int health)
{
    struct point middle = point_at(world->width / 2, world->height / 2);

    world->quest.boss = (struct boss){.at = centre_of(middle),
                                      .goal = middle,
                                      .kind = kind,
                                      .health = health,
                                      .full_health = health};
}

bool boss_covers(const struct boss *boss, struct point subcell)
{
    return boss_is_here(boss) && abs_int(subcell.x - boss->at.x) <= BODY_REACH &&
           abs_int(subcell.y - boss->at.y) <= BODY_REACH;
}

static bool is_between(int value, int a, int b)
{
    return value >= min_int(a, b) - BOSS_TILES / 2 && value <= max_int(a, b) + BOSS_TILES / 2;
}

int boss_warning(const struct world *world, struct point tile)
{
    const struct quest *quest = &world->quest;
    const struct boss *boss = &quest->boss;
    const struct boss_move *move = boss_move(boss);
    bool runs = move->action == BOSS_AIM || move->action == BOSS_CHARGE;
    struct point from = runs ? tile_of(boss->at) : boss->goal;

    for (int i = 0; i < quest->strike_count; i++)
        if (blast_covers(&quest->strikes[i], tile))
            return max_int(quest->strikes[i].lit - world->tick, 0);
    if (boss->health > 0 && (runs || move->action == BOSS_DIVE) &&
        is_between(tile.x, from.x, boss->goal.x) && is_between(tile.y, from.y, boss->goal.y))
        return max_int(move->ticks - boss->age, 0);
    return -1;
}

static bool has_arrived(const struct boss *boss)
{
    return point_equal(boss->at, centre_of(boss->goal));
}

static void travel(struct boss *boss, int speed)
{
    int move_cost_left = boss->move_cost_left - speed;

    if (move_cost_left <= 0 && !has_arrived(boss)) {
        boss->at = point_move(boss->at, direction_towards(boss->at, centre_of(boss->goal)), 1);
        move_cost_left += STRIDE_COST;
    }
    boss->move_cost_left = max_int(move_cost_left, 0);
}

/* Anger shortens the lulls, but never a warning. */
static int duration(const struct boss *boss)
{
    const struct boss_move *move = boss_move(boss);

    return move->action == BOSS_REST && boss_is_angry(boss) ? move->ticks * 3 / 4 : move->ticks;
}

/* Plays a tick of the move in hand. Returns whether it is over. */
static bool play_move(struct world *world, struct boss *boss)
{
    bool elapsed = boss->age >= duration(boss);

    switch (boss_move(boss)->action) {
    case BOSS_STALK:
        if (has_arrived(boss) && !elapsed)
            boss_pursue(world);
        travel(boss, quest_speed(world, boss_kinds[boss->kind].speed));
        return elapsed && has_arrived(boss);
    case BOSS_CHARGE:
        travel(boss, CHARGE_SPEED);
        return has_arrived(boss);
    case BOSS_DIVE:
        if (elapsed)
            boss->at = centre_of(boss->goal);
        return elapsed;
    default:
        return elapsed;
    }
}

static void next_move(struct boss *boss)
{
    boss->age = 0;
    do {
        boss->move++;
        if (boss->move == BOSS_MAX_MOVES || boss_move(boss)->ticks == 0)
            boss->move = 0;
    } while (boss_move(boss)->angry && !boss_is_angry(boss));
}

void boss_act(struct world *world, struct events *events)
{
    struct boss *boss = &world->quest.boss;

    if (boss->health == 0)
        return;
    if (boss->flinch > 0)
        boss->flinch--;
    boss->age = min_int(boss->age + 1, UINT8_MAX);
    if (play_move(world, boss)) {
        next_move(boss);
        boss_attack_begin(world, events);
    }
}

static int find_arsonist(const struct world *world, struct point middle)
{
    for (int i = 0; i < BOSS_TILES * BOSS_TILES; i++) {
        int by = quest_fire_owner(
            world, point_at(middle.x + i % BOSS_TILES - 1, middle.y + i / BOSS_TILES - 1));

        if (by != NOBODY)
            return by;
    }
    return NOBODY;
}

void boss_burn(struct world *world, struct events *events)
{
    struct quest *quest = &world->quest;
    struct boss *boss = &quest->boss;
    struct point at = tile_of(boss->at);
    int by = boss_is_here(boss) && boss->flinch == 0 ? find_arsonist(world, at) : NOBODY;

    if (by == NOBODY)
        return;
    boss->health--;
    boss->flinch = FLINCH_TICKS;
    events_add(events, (struct event){EVENT_BOSS_HIT, by, .kind = boss->health, .at = at});
    if (boss->health > 0)
        return;
    quest_award(world, boss_kinds[boss->kind].points);
    for (int i = 0; i < quest->monster_count; i++)
        events_add(events, (struct event){EVENT_SLAY, by, .kind = quest->monsters[i].kind,
                                          .at = tile_of(quest->monsters[i].at)});
    quest->monster_count = quest->strike_count = 0;
}

#include "game/arena/boss.h"

#include "game/arena/bomb.h"
#include "game/arena/world.h"

enum { CHARGE_SPEED = STRIDE_COST, BODY_REACH = BOSS_TILES * SUBCELLS / 2 };

enum {
    MARGIN = 1 + BOSS_TILES / 2, /* keeps the whole of a boss inside the usual border */
    RING = BOSS_TILES / 2 + 1,
    HORIZONTAL = 1 << DIR_LEFT | 1 << DIR_RIGHT,
    VERTICAL = 1 << DIR_UP | 1 << DIR_DOWN,
};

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

static void strike_players(struct world *world)
{
    struct point targets[MAX_PLAYERS];
    int count = quest_targets(world, targets);

    for (int i = 0; i < count; i++)
        strike(world, targets[i], HORIZONTAL | VERTICAL, MAX_RANGE);
}

static void strike_ring(struct world *world)
{
    for (int dir = DIR_UP; dir < DIR_COUNT; dir++)
        strike(world, point_move(tile_of(world->quest.boss.at), dir, RING),
               direction_is_vertical(dir) ? HORIZONTAL : VERTICAL, RING);
}

static void strike_rows(struct world *world)
{
    for (int y = 1; y < world->height; y += 2)
        strike(world, point_at(world->width / 2, y), HORIZONTAL, MAX_RANGE);
}

static void strike_columns(struct world *world)
{
    for (int x = 1; x < world->width; x += 2)
        strike(world, point_at(x, world->height / 2), VERTICAL, MAX_RANGE);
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

/* Marks the floor, throws bombs or summons a minion, as the move that is beginning says. */
static void begin_move(struct world *world, struct events *events)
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
        strike_players(world);
        break;
    case BOSS_QUAKE:
        strike_ring(world);
        break;
    case BOSS_ROWS:
        strike_rows(world);
        break;
    case BOSS_COLUMNS:
        strike_columns(world);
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

/* An angry boss rests for less time, but its warnings are no shorter. */
static int duration(const struct boss *boss)
{
    const struct boss_move *move = boss_move(boss);

    return move->action == BOSS_REST && boss_is_angry(boss) ? move->ticks * 3 / 4 : move->ticks;
}

/* Plays a tick of the current move. Returns whether it is over. */
static bool play_move(struct world *world, struct boss *boss)
{
    bool elapsed = boss->age >= duration(boss);

    switch (boss_move(boss)->action) {
    case BOSS_STALK:
        if (has_arrived(boss) && !elapsed)
            head_for_target(world, 1);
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
        begin_move(world, events);
    }
}

static int find_fire_owner(const struct world *world, struct point middle)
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
    int by = boss_is_here(boss) && boss->flinch == 0 ? find_fire_owner(world, at) : NOBODY;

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

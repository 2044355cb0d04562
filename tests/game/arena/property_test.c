/* Seeded, rowdy rounds on every shipped map under every rule set and for every objective. */
#include "game/arena/encoding.h"
#include "game/arena/visibility.h"
#include "support/arena_fixture.h"

enum { SHORT_CLOCK = 400 };

/* Each map and rule set is played once for each of these. */
static const enum objective objectives[] = {OBJECTIVE_LAST_STANDING, OBJECTIVE_LAST_STANDING,
                                            OBJECTIVE_CROWN, OBJECTIVE_PAINT};

typedef void property(const struct plan *plan);

static void for_every_plan(property *check)
{
    const struct catalog *catalog = shipped_catalog();
    struct rng rng = {2026};

    for (int i = 0; i < catalog->map_count * catalog->rules_count * COUNT(objectives); i++) {
        struct plan plan = {
            .map = catalog->maps[i % catalog->map_count].map,
            .rules = catalog->rules[i / catalog->map_count % catalog->rules_count].rules,
            .objective = objectives[i / catalog->map_count / catalog->rules_count],
            .seed = rng_next(&rng),
            .modifiers = rng_below(&rng, ALL_MODIFIERS + 1),
        };
        int sides = rng_chance(&rng, 50) ? 2 : MAX_PLAYERS;

        plan.modifiers &= rng_below(&rng, ALL_MODIFIERS + 1); /* each in a quarter of the rounds */
        plan.player_count = map_starts(&plan.map);
        for (int seat = 0; seat < MAX_PLAYERS; seat++)
            plan.teams[seat] = seat % sides;
        plan.rules.clock = SHORT_CLOCK;
        plan.map.crates = 25;
        check(&plan);
    }
}

/* Everyone is armed and shielded, and in the thick of it, so that much happens before the end. */
static void begin(struct world *world, const struct plan *plan)
{
    world_begin(world, plan);
    for (int i = 0; i < world->player_count; i++) {
        struct player *player = &world->players[i];
        struct rng rng = {rng_mix(plan->seed, player->home.y * MAP_MAX_WIDTH + player->home.x)};
        struct point at = point_at(world->width / 2 - 1 + rng_below(&rng, 3),
                                   world->height / 2 - 1 + rng_below(&rng, 3));

        if (!(world_tile(world, at)->flags & TILE_SOLID))
            player->body.at = centre_of(at);
        player->bombs = 3;
        player->safe_ticks = 200;
        player->carried[ITEM_KICK] = player->carried[ITEM_SHIELD] = 1;
        player->carried[ITEM_REMOTE] = rng_chance(&rng, 20);
        for (int item = ITEM_PUNCH; item < ITEM_COUNT; item++)
            player->carried[item] = rules_weight(&plan->rules, item) && rng_chance(&rng, 60);
        player->curse = rng_chance(&rng, 20) ? 1 + rng_below(&rng, CURSE_COUNT - 1) : CURSE_NONE;
        player->curse_ticks = player->curse ? CURSE_TICKS : 0;
    }
}

/* A player's commands depend on their start, not their number. */
static void step(struct world *world, uint64_t seed)
{
    struct command commands[MAX_PLAYERS] = {0};

    for (int i = 0; i < world->player_count; i++) {
        struct point home = world->players[i].home;
        struct rng rng = {rng_mix(seed + world->tick, home.y * MAP_MAX_WIDTH + home.x)};

        if (rng_chance(&rng, 25))
            commands[i].steer = 1 + rng_below(&rng, STEER_COUNT - 1);
        commands[i].dir = 1 + rng_below(&rng, 4);
        commands[i].bomb = rng_chance(&rng, 5);
        commands[i].detonate = rng_chance(&rng, 8);
    }
    world_step(world, commands, NULL);
}

static void check_one_hash(const struct plan *plan)
{
    struct world first;
    struct world second;

    memset(&second, 0x5a, sizeof second);
    begin(&first, plan);
    begin(&second, plan);

    uint64_t at_start = world_hash(&first);

    while (!first.over) {
        step(&first, plan->seed);
        step(&second, plan->seed);
    }
    ck_assert_uint_eq(world_hash(&first), world_hash(&second));
    ck_assert_uint_ne(world_hash(&first), at_start);
}

static bool is_in_a_wall(const struct world *world, const struct player *player)
{
    for (int dy = -1; dy <= 1; dy += 2) {
        for (int dx = -1; dx <= 1; dx += 2) {
            struct point corner = point_at(player->body.at.x + dx, player->body.at.y + dy);

            if (corner.x < 0 || corner.y < 0 ||
                world_tile(world, tile_of(corner))->flags & TILE_SOLID)
                return true;
        }
    }
    return false;
}

/* Every bomb on the floor has an open tile to itself, and just those tiles are marked. */
static bool are_bombs_in_order(const struct world *world)
{
    int marked = 0;

    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            marked += (world->tiles[y][x].flags & (TILE_BOMB | TILE_SOLID)) == TILE_BOMB;
    for (int i = 0; i < world->bomb_count; i++)
        marked -= !bomb_is_flying(&world->bombs[i]);
    return marked == 0;
}

static void check_ends_with_nobody_in_a_wall(const struct plan *plan)
{
    struct world world;

    begin(&world, plan);
    while (!world.over) {
        step(&world, plan->seed);
        for (int i = 0; i < world.player_count; i++)
            if (player_stands(&world.players[i]) && is_in_a_wall(&world, &world.players[i]))
                ck_abort_msg("%s, tick %d: player %d is in a wall", plan->map.name, world.tick, i);
        if (world.tick % 8 == 0 && !are_bombs_in_order(&world))
            ck_abort_msg("%s, tick %d: a bomb is astray", plan->map.name, world.tick);
    }
    ck_assert_int_le(world.tick,
                     SHORT_CLOCK + world.width * world.height * world.closing_walls.pace);
}

/* Seat n of the renumbered round is seat `count` - 1 - n of the first. */
static int opposite(int seat, int count)
{
    return seat == NOBODY ? NOBODY : count - 1 - seat;
}

static void check_renumbering(const struct plan *plan)
{
    struct plan other = *plan;
    struct world first;
    struct world second;
    int count = plan->player_count;

    for (int seat = 0; seat < count; seat++) {
        struct point at;

        map_find(&plan->map, (char)('1' + seat), &at);
        other.map.grid[at.y][at.x] = (char)('1' + opposite(seat, count));
        other.teams[opposite(seat, count)] = plan->teams[seat];
    }
    begin(&first, plan);
    begin(&second, &other);
    while (!first.over) {
        step(&first, plan->seed);
        step(&second, plan->seed);
    }
    ck_assert(second.over && second.tick == first.tick);
    ck_assert_mem_eq(first.tiles, second.tiles, sizeof first.tiles);
    for (int seat = 0; seat < count; seat++) {
        const struct player *a = &first.players[seat];
        const struct player *b = &second.players[opposite(seat, count)];

        ck_assert(point_equal(a->body.at, b->body.at) && a->state == b->state);
        ck_assert(a->fell_at == b->fell_at && a->hit_by == opposite(b->hit_by, count));
        ck_assert_int_eq(first.contest.scores[seat], second.contest.scores[opposite(seat, count)]);
        ck_assert_mem_eq(a->carried, b->carried, sizeof a->carried);
        ck_assert_int_eq(first.winners >> seat & 1, second.winners >> opposite(seat, count) & 1);
    }
}

static void check_snapshots(const struct plan *plan)
{
    struct world world;

    begin(&world, plan);
    while (!world.over) {
        struct world sent;
        struct world received;
        uint8_t bytes[2 * sizeof world];
        struct wire writer = wire_writer(bytes, sizeof bytes);

        for (int i = 0; i < 47; i++)
            step(&world, plan->seed);
        world_visible(&sent, &world, 1);
        world_wire(&writer, &sent);

        struct wire reader = wire_reader(bytes, writer.at);

        world_wire(&reader, &received);
        ck_assert(wire_done(&writer) && wire_done(&reader));
        ck_assert_uint_eq(world_hash(&received), world_hash(&sent));
    }
}

START_TEST(a_seed_and_inputs_give_one_hash)
{
    for_every_plan(check_one_hash);
}
END_TEST

START_TEST(every_round_ends_and_nobody_is_ever_inside_a_wall)
{
    for_every_plan(check_ends_with_nobody_in_a_wall);
}
END_TEST

START_TEST(renumbering_the_players_changes_no_outcome)
{
    for_every_plan(check_renumbering);
}
END_TEST

START_TEST(a_snapshot_arrives_as_it_was_sent)
{
    for_every_plan(check_snapshots);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_seed_and_inputs_give_one_hash);
    tcase_add_test(tests, every_round_ends_and_nobody_is_ever_inside_a_wall);
    tcase_add_test(tests, renumbering_the_players_changes_no_outcome);
    tcase_add_test(tests, a_snapshot_arrives_as_it_was_sent);
}

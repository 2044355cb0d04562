/*
 * Tests that a bot uses no hidden state, remembers no other round, and can take over at any tick.
 */
#include "support/arena_fixture.h"
#include "support/bot_match.h"

static struct bot_match match;
static struct arena_fixture fixture;

static void plan_duel(enum bot_level level, const char *rules)
{
    bot_match_plan(&match, rules, NULL, "idle,normal");
    match.bots[0].level = level;
    match.plan.rules.crates = 30;
}

static uint64_t hash_after(uint64_t seed, int ticks)
{
    bot_match_begin(&match, seed);
    while (bot_match_step(&match) && match.world.tick < ticks)
        continue;
    return world_hash(&match.world);
}

START_TEST(a_seed_gives_one_round_whatever_was_played_before)
{
    plan_duel(_i, "classic");

    uint64_t first = hash_after(1, 200);

    ck_assert_uint_ne(hash_after(2, 200), first);
    ck_assert_uint_eq(hash_after(1, 200), first);
}
END_TEST

/* Changes all that seat 0 may not know. Returns whether that moved its opponent. */
static bool change_hidden_state(struct world *world, struct rng *rng)
{
    struct player *foe = &world->players[1];
    bool hidden =
        foe->state == PLAYER_ALIVE && tile_block(world_tile(world, player_tile(foe))) == BLOCK_BUSH;

    world->rng.state = rng_next(rng);
    for (int y = 0; y < world->height; y++) {
        for (int x = 0; x < world->width; x++) {
            struct tile *tile = &world->tiles[y][x];

            if (tile_block(tile) == BLOCK_CRATE)
                tile->item = rng_below(rng, ITEM_COUNT);
            if (hidden && tile_block(tile) == BLOCK_BUSH && rng_chance(rng, 20))
                foe->body.at = centre_of(point_at(x, y));
        }
    }
    return hidden;
}

START_TEST(hidden_state_changes_no_command)
{
    struct rng rng = {0};
    int hidings = 0;

    plan_duel(_i, "bubble");
    match.plan.rules.weights[ITEM_RADAR] = 0;
    bot_match_begin(&match, 3);
    do {
        struct world other = match.world;
        struct bot twins[] = {match.bots[0], match.bots[0]};

        hidings += change_hidden_state(&other, &rng);

        struct command honest = bot_decide(&twins[0], &match.world);
        struct command tempted = bot_decide(&twins[1], &other);

        if (memcmp(&honest, &tempted, sizeof honest) != 0)
            ck_abort_msg("a secret showed at tick %d", match.world.tick);
    } while (bot_match_step(&match) && match.world.tick < 400);
    ck_assert_int_gt(hidings, 0);
}
END_TEST

START_TEST(a_bot_takes_over_from_someone_between_tiles_and_on_the_run)
{
    struct walker *body = &fixture.world.players[0].body;
    struct bot bot;

    for (int spot = 0; spot < SUBCELLS * SUBCELLS; spot++) {
        fixture_begin(&fixture, "classic", "..... ..... ..1.. ..... .....");
        body->at = point_at(2 * SUBCELLS + spot % SUBCELLS, 2 * SUBCELLS + spot / SUBCELLS);
        body->heading = DIR_UP + spot % 4;
        body->held = spot % 2;
        fixture_plant(&fixture, 0, point_at(2, 2), 8, 20);
        bot_begin(&bot, _i, 0, spot);
        for (int tick = 0; tick < 40; tick++) {
            fixture.commands[0] = bot_decide(&bot, &fixture.world);
            fixture_run(&fixture, 1);
        }
        ck_assert_int_eq(fixture.world.players[0].state, PLAYER_ALIVE);
    }
}
END_TEST

START_TEST(a_seat_is_safe_unless_fire_or_a_wall_is_coming_to_it)
{
    fixture_begin(&fixture, "classic", "1...2 .###. 3....");
    fixture_plant(&fixture, 2, point_at(3, 0), 2, 40);
    ck_assert(bot_seat_is_safe(&fixture.world, 0));
    ck_assert(!bot_seat_is_safe(&fixture.world, 1));

    fixture_plant(&fixture, 2, point_at(1, 0), 1, 100);
    ck_assert(!bot_seat_is_safe(&fixture.world, 0));

    ck_assert(bot_seat_is_safe(&fixture.world, 2));
    fixture.world.players[2].state = PLAYER_TRAPPED;
    fixture.world.players[2].trapped_ticks = 100;
    ck_assert(!bot_seat_is_safe(&fixture.world, 2));

    fixture.world.players[2].state = PLAYER_ALIVE;
    fixture.world.closing_walls.begins = 1;
    ck_assert(!bot_seat_is_safe(&fixture.world, 2));
}
END_TEST

START_TEST(idle_stops_a_character_that_was_running)
{
    struct bot bot;

    fixture_begin(&fixture, "classic", "1......");
    fixture_steer(&fixture, 0, STEER_HOLD, DIR_RIGHT);
    fixture_run(&fixture, 1);
    bot_begin(&bot, BOT_IDLE, 0, 1);
    fixture.commands[0] = bot_decide(&bot, &fixture.world);
    fixture_run(&fixture, 30);
    assert_point(player_tile(&fixture.world.players[0]), 0, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_seed_gives_one_round_whatever_was_played_before, BOT_RANDOM,
                        BOT_LEVEL_COUNT);
    tcase_add_loop_test(tests, hidden_state_changes_no_command, BOT_EASY, BOT_LEVEL_COUNT);
    tcase_add_loop_test(tests, a_bot_takes_over_from_someone_between_tiles_and_on_the_run, BOT_EASY,
                        BOT_LEVEL_COUNT);
    tcase_add_test(tests, a_seat_is_safe_unless_fire_or_a_wall_is_coming_to_it);
    tcase_add_test(tests, idle_stops_a_character_that_was_running);
}

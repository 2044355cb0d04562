/* Bots with the party's power-ups and objectives. The bot is player 0; any other stands still. */
#include "game/arena/flight.h"
#include "game/bot/bot.h"
#include "support/arena_fixture.h"

static struct arena_fixture fixture;
static struct player *const players = fixture.world.players;

static void begin(const char *rules, enum item item, const char *picture)
{
    fixture_begin(&fixture, rules, picture);
    players[0].carried[item] = item_kinds[item].most;
}

static void play(int level, int ticks)
{
    struct bot bot;

    bot_begin(&bot, level, 0, fixture.plan.seed + 1);
    for (int i = 0; i < ticks; i++) {
        fixture.commands[0] = bot_decide(&bot, &fixture.world);
        fixture_run(&fixture, 1);
    }
    ck_assert_int_eq(players[0].state, PLAYER_ALIVE);
}

START_TEST(it_gets_out_of_a_dead_end_with_whatever_it_has)
{
    static const enum item items[] = {ITEM_PUNCH, ITEM_GLOVE, ITEM_EGG};

    for (int i = 0; i < COUNT(items); i++) {
        begin("party", items[i], "1..... ##.###");
        fixture_plant(&fixture, 0, point_at(items[i] != ITEM_GLOVE, 0), 1, 30);
        play(_i, 70);
        ck_assert_int_eq(fixture_count(&fixture, EVENT_SHIELD), 0);
    }
}
END_TEST

START_TEST(it_throws_a_bomb_over_a_wall_at_a_foe)
{
    begin("party", ITEM_GLOVE, "1####.2");
    play(_i, 400);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_DEATH, 1)->event.by, 0);
}
END_TEST

START_TEST(it_runs_from_where_a_flying_bomb_will_land)
{
    begin("party", ITEM_NONE, ".##.1.. ######.");
    fixture_plant(&fixture, 0, point_at(0, 0), 3, 12);
    flight_launch_bomb(&fixture.world, fixture.world.bombs, DIR_RIGHT, PUNCH_TILES);
    play(_i, 50);
}
END_TEST

START_TEST(it_escapes_by_a_spring)
{
    begin("party", ITEM_NONE, ".1%##..");
    fixture_plant(&fixture, 0, point_at(0, 0), 2, 20);
    play(_i, 40);
}
END_TEST

START_TEST(it_uses_its_needle)
{
    begin("bubble-party", ITEM_NEEDLE, "1.");
    fixture_plant(&fixture, 0, point_at(1, 0), 1, 1);
    play(_i, 30);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_RESCUE), 1);
}
END_TEST

START_TEST(it_digs_to_the_crown_and_wins)
{
    begin("classic", ITEM_NONE, "1..+... .##.### ###+### ###.### ####### ####### 2");
    fixture.plan.objective = OBJECTIVE_CROWN;
    fixture_restart(&fixture);
    play(_i, 300 + CROWN_TICKS);
    ck_assert_uint_eq(fixture.world.winners, 1);
}
END_TEST

START_TEST(it_paints_an_empty_room_and_lays_lines_to_do_it)
{
    int lines = 0;

    begin("party", ITEM_NONE, "1...... .#.#.#. ....... .#.#.#. .......");
    fixture.plan.objective = OBJECTIVE_PAINT;
    fixture.plan.rules.bombs = 5;
    /* The lower levels seldom think of a line. */
    for (; fixture.plan.seed < 10 && lines == 0; fixture.plan.seed++) {
        fixture_restart(&fixture);
        players[0].carried[ITEM_LINE] = 1;
        play(_i, 800);
        ck_assert_int_ge(contest_score(&fixture.world, 0), 27);
        for (int i = 0; i < fixture.logged; i++)
            lines += fixture.log[i].event.type == EVENT_BOMB &&
                     !point_equal(fixture.log[i].event.at, fixture.log[i].event.from);
    }
    ck_assert_int_gt(lines, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    const TTest *all[] = {it_gets_out_of_a_dead_end_with_whatever_it_has,
                          it_throws_a_bomb_over_a_wall_at_a_foe,
                          it_runs_from_where_a_flying_bomb_will_land,
                          it_escapes_by_a_spring,
                          it_uses_its_needle,
                          it_digs_to_the_crown_and_wins,
                          it_paints_an_empty_room_and_lays_lines_to_do_it};

    for (int i = 0; i < COUNT(all); i++)
        tcase_add_loop_test(tests, all[i], BOT_NORMAL, BOT_LEVEL_COUNT);
}

/* Small positions with one right answer. The bot is player 0; whoever else is there stands still.
 */
#include "game/bot/bot.h"
#include "support/arena_fixture.h"

enum { SEEDS = 2 };

static struct arena_fixture fixture;
static struct player *const players = fixture.world.players;
static struct bot bot;

/* `run` counts through the levels, and through a few seeds for each. */
static void begin(int run, const char *rules, const char *picture)
{
    fixture_begin(&fixture, rules, picture);
    bot_begin(&bot, run / SEEDS, 0, run);
}

static void play(int ticks)
{
    for (int i = 0; i < ticks; i++) {
        fixture.commands[0] = bot_decide(&bot, &fixture.world);
        fixture_run(&fixture, 1);
    }
}

static void assert_survives(int ticks)
{
    play(ticks);
    ck_assert_int_eq(players[0].state, PLAYER_ALIVE);
}

static void team_up(int a, int b)
{
    players[b].team = players[a].team;
}

START_TEST(it_digs_itself_out_and_lives)
{
    begin(_i, "classic", "1.+ .## ...");
    assert_survives(400);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_CRATE), 1);
}
END_TEST

START_TEST(it_drops_no_bomb_that_it_cannot_hide_from)
{
    begin(_i, "classic", "+1..+");
    players[0].range = 3;
    assert_survives(200);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_BOMB), 0);
}
END_TEST

START_TEST(it_runs_for_the_corner_and_not_into_the_dead_end)
{
    begin(_i, "classic", "..1.... ######.");
    fixture_plant(&fixture, 0, point_at(2, 0), 8, 35);
    assert_survives(60);
}
END_TEST

START_TEST(it_passes_up_cover_that_a_chain_will_reach)
{
    /* The bomb below has long to go, but the one on the left will set it off through a third. */
    begin(_i, "classic", "..1... .#.##. .#.### ...###");
    fixture_plant(&fixture, 0, point_at(0, 0), 8, 27);
    fixture_plant(&fixture, 0, point_at(0, 3), 2, 150);
    fixture_plant(&fixture, 0, point_at(2, 3), 2, 150);
    assert_survives(45);
    assert_point(fixture_event(&fixture, EVENT_BLAST, 0)->event.at, 0, 0);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_BLAST), 3);
}
END_TEST

START_TEST(with_three_bombs_down_it_keeps_its_last_way_out)
{
    begin(_i, "classic", "##.### ##.### ..1..+ ##.#.# ##.###");
    players[0].bombs = 4;
    players[0].range = 4;
    fixture_plant(&fixture, 0, point_at(2, 1), 4, 24);
    fixture_plant(&fixture, 0, point_at(1, 2), 4, 32);
    fixture_plant(&fixture, 0, point_at(2, 3), 4, 38);
    assert_survives(120);
}
END_TEST

START_TEST(it_waits_for_one_blast_to_pass_and_hides_where_that_was)
{
    begin(_i, "classic", ".1.. ###. ###. ###.");
    fixture_plant(&fixture, 0, point_at(3, 3), 3, 12);
    fixture_plant(&fixture, 0, point_at(0, 0), 3, 40);
    assert_survives(60);
}
END_TEST

START_TEST(it_runs_to_free_a_teammate_from_a_bubble)
{
    begin(_i, "bubble", "b.1......2#3");
    team_up(0, 1);
    players[1].state = PLAYER_TRAPPED;
    players[1].trapped_ticks = 50;
    play(50);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_RESCUE, 1)->event.by, 0);
}
END_TEST

START_TEST(it_finishes_off_a_foe_in_a_bubble)
{
    begin(_i, "bubble", "+.1....2#3 #.");
    players[1].state = PLAYER_TRAPPED;
    players[1].trapped_ticks = 100;
    play(50);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_DEATH, 1)->event.kind, CAUSE_TOUCH);
}
END_TEST

START_TEST(it_neither_burns_nor_boxes_in_a_teammate)
{
    begin(_i, "classic", "2.1..#3 ##+#.");
    team_up(0, 1);
    players[0].range = 3;
    assert_survives(200);
    ck_assert_int_eq(players[1].state, PLAYER_ALIVE);
}
END_TEST

START_TEST(it_kicks_its_way_out)
{
    begin(_i, "classic", "1........ #.");
    players[0].carried[ITEM_KICK] = 1;
    fixture_plant(&fixture, 0, point_at(1, 0), 8, 30);
    assert_survives(50);
    ck_assert_int_ge(fixture_count(&fixture, EVENT_KICK), 1);
}
END_TEST

START_TEST(it_pushes_a_box_to_get_out)
{
    begin(_i, "bubble", ".1 #@ #. #.");
    fixture_plant(&fixture, 0, point_at(0, 0), 2, 30);
    assert_survives(50);
    ck_assert_int_ge(fixture_count(&fixture, EVENT_PUSH), 1);
}
END_TEST

START_TEST(it_escapes_through_a_portal)
{
    begin(_i, "classic", ".1..o ##### .o...");
    fixture_plant(&fixture, 0, point_at(0, 0), 8, 25);
    assert_survives(45);
}
END_TEST

START_TEST(it_knows_that_ice_would_carry_it_past_the_cover)
{
    begin(_i, "classic", "....1.iiii .#####.###");
    fixture_plant(&fixture, 0, point_at(4, 0), 8, 35);
    assert_survives(50);
}
END_TEST

START_TEST(it_does_not_ride_a_belt_into_the_fire)
{
    begin(_i, "classic", "1>>>>. .####. #####.");
    fixture_plant(&fixture, 0, point_at(5, 2), 2, 50);
    players[0].body.at = centre_of(point_at(2, 0));
    assert_survives(80);
}
END_TEST

START_TEST(it_sets_off_a_remote_bomb_from_cover)
{
    begin(_i, "classic", "1.+ .## ...");
    players[0].carried[ITEM_REMOTE] = 1;
    assert_survives(REMOTE_FUSE / 2);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_CRATE), 1);
}
END_TEST

START_TEST(it_walks_round_a_skull)
{
    begin(_i, "classic", "1cs .#. ...");
    play(60);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_PICKUP, 0)->event.kind, ITEM_SPEED);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_CURSE), 0);
}
END_TEST

START_TEST(it_allows_for_reversed_keys)
{
    begin(_i, "classic", "..1.. ####.");
    players[0].curse = CURSE_REVERSED;
    players[0].curse_ticks = 8;
    fixture_plant(&fixture, 0, point_at(2, 0), 8, 30);
    assert_survives(50);
}
END_TEST

START_TEST(it_spends_its_shield_rather_than_its_life)
{
    begin(_i, "classic", ".1...... #######.");
    players[0].carried[ITEM_SHIELD] = 1;
    fixture_plant(&fixture, 0, point_at(0, 0), 8, 5);
    assert_survives(60);
}
END_TEST

START_TEST(it_keeps_ahead_of_the_closing_walls)
{
    begin(_i, "classic", "1...... ....... ....... ....... ....... ....... .......");
    fixture.plan.rules.clock = 20;
    fixture_restart(&fixture);
    while (fixture_count(&fixture, EVENT_WALL) < 45)
        assert_survives(1);
}
END_TEST

START_TEST(as_a_ghost_it_lobs_bombs_at_a_foe)
{
    begin(_i, "classic", "1...... ....... ....... ....2.. ....... ....... 3......");
    players[0].state = PLAYER_GHOST;
    play(120);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_DEATH, NOBODY)->event.by, 0);
}
END_TEST

START_TEST(it_bombs_at_once_when_that_takes_a_foes_last_way_out)
{
    begin(_i, "classic", "2..1..b ###.#.# ###...#");
    players[0].range = 3;
    play(1);
    assert_point(fixture_event(&fixture, EVENT_BOMB, 0)->event.at, 3, 0);
    assert_survives(60);
    ck_assert_int_eq(players[1].state, PLAYER_DEAD);
}
END_TEST

START_TEST(it_will_not_enter_a_dead_end_with_a_foe_at_its_heels)
{
    begin(_i, "classic", "b.1.. ##2#. ##...");
    players[1].range = 4;
    players[0].bombs = 0;
    play(6);
    ck_assert_int_ge(player_tile(&players[0]).x, 2);
}
END_TEST

static void add_from(TCase *tests, const TTest *test, enum bot_level level)
{
    tcase_add_loop_test(tests, test, level * SEEDS, BOT_LEVEL_COUNT * SEEDS);
}

void add_tests(TCase *tests)
{
    add_from(tests, it_digs_itself_out_and_lives, BOT_EASY);
    add_from(tests, it_drops_no_bomb_that_it_cannot_hide_from, BOT_EASY);
    add_from(tests, it_runs_for_the_corner_and_not_into_the_dead_end, BOT_EASY);
    add_from(tests, it_passes_up_cover_that_a_chain_will_reach, BOT_NORMAL);
    add_from(tests, with_three_bombs_down_it_keeps_its_last_way_out, BOT_NORMAL);
    add_from(tests, it_waits_for_one_blast_to_pass_and_hides_where_that_was, BOT_NORMAL);
    add_from(tests, it_runs_to_free_a_teammate_from_a_bubble, BOT_NORMAL);
    add_from(tests, it_finishes_off_a_foe_in_a_bubble, BOT_NORMAL);
    add_from(tests, it_neither_burns_nor_boxes_in_a_teammate, BOT_NORMAL);
    add_from(tests, it_kicks_its_way_out, BOT_NORMAL);
    add_from(tests, it_pushes_a_box_to_get_out, BOT_NORMAL);
    add_from(tests, it_escapes_through_a_portal, BOT_NORMAL);
    add_from(tests, it_knows_that_ice_would_carry_it_past_the_cover, BOT_NORMAL);
    add_from(tests, it_does_not_ride_a_belt_into_the_fire, BOT_NORMAL);
    add_from(tests, it_sets_off_a_remote_bomb_from_cover, BOT_NORMAL);
    add_from(tests, it_walks_round_a_skull, BOT_NORMAL);
    add_from(tests, it_allows_for_reversed_keys, BOT_NORMAL);
    add_from(tests, it_spends_its_shield_rather_than_its_life, BOT_NORMAL);
    add_from(tests, it_keeps_ahead_of_the_closing_walls, BOT_NORMAL);
    add_from(tests, as_a_ghost_it_lobs_bombs_at_a_foe, BOT_EASY);
    add_from(tests, it_bombs_at_once_when_that_takes_a_foes_last_way_out, BOT_HARD);
    add_from(tests, it_will_not_enter_a_dead_end_with_a_foe_at_its_heels, BOT_EXPERT);
}

/* Quick play: how seats pass between people and bots. */
#include "base/text.h"
#include "game/bot/bot.h"
#include "support/hub_harness.h"

static const struct command bomb = {.bomb = true};

static struct test_client *quick(const char *name, const char *key)
{
    struct test_client *visitor = hub_harness_connect(name, key);

    hub_harness_ask(visitor, REQUEST_QUICK);
    return visitor;
}

static void quick_play_is(const char *seats)
{
    hub_harness.policy.quick = hub_harness_config(ACCESS_QUICK, seats);
    hub_harness_apply();
}

START_TEST(a_lone_players_countdown_starts_within_five_seconds)
{
    struct test_client *ann = quick("ann", "");

    ck_assert(!ann->room.playing);
    hub_harness_wait(4000);
    ck_assert(ann->room.playing);
    ck_assert_int_eq(ann->room.mine, 1);
    ck_assert_str_eq(ann->room.seats[1].name, "Bot Zap");
}
END_TEST

START_TEST(rounds_follow_each_other_unasked)
{
    quick_play_is("..");

    struct test_client *ann = quick("ann", "A");
    struct test_client *bob = quick("bob", "B");

    hub_harness_await(ann, PHASE_PLAYING);
    hub_harness_command(ann, 0, bomb);
    hub_harness_await(bob, PHASE_FINISHED);
    hub_harness_ask(bob, REQUEST_PROCEED);
    hub_harness_ask(bob, REQUEST_PAUSE, .on = true);
    hub_harness_wait(4900);
    ck_assert_int_eq(bob->state.phase, PHASE_FINISHED);
    hub_harness_wait(200);
    ck_assert_int_eq(bob->state.phase, PHASE_COUNTDOWN);
    ck_assert(hub_harness.report.shared && hub_harness.report.seats[1].won &&
              hub_harness.report.seats[0].fell);
    ck_assert_str_eq(hub_harness.report.seats[1].key, "B");
    ck_assert_int_eq(hub_harness.report.seats[0].place, 2);
}
END_TEST

START_TEST(a_full_room_opens_another_in_a_phase_of_its_own)
{
    quick_play_is("..");

    struct test_client *ann = quick("ann", "");
    struct test_client *bob = quick("bob", "");
    struct test_client *cat = quick("cat", "");
    int together = 0;

    quick("dan", "");
    ck_assert_str_eq(ann->room.code, bob->room.code);
    ck_assert_str_ne(ann->room.code, cat->room.code);
    for (int ms = 0; ms < 500; ms++) {
        int before = ann->snapshots + cat->snapshots;

        hub_harness_wait(1);
        together += ann->snapshots + cat->snapshots == before + 2;
    }
    ck_assert(together == 0 && cat->snapshots > 5);
}
END_TEST

START_TEST(a_newcomer_takes_over_a_living_bot_and_is_not_rated_for_it)
{
    quick_play_is("..");

    struct test_client *ann = quick("ann", "A");

    hub_harness_await(ann, PHASE_PLAYING);

    struct test_client *bob = quick("bob", "B");

    ck_assert_int_eq(bob->room.mine, 2);
    hub_harness_command(bob, 0, bomb);
    hub_harness_await(ann, PHASE_FINISHED);
    ck_assert(hub_harness.report.seats[1].fell);
    ck_assert_str_eq(hub_harness.report.seats[0].key, "A");
    ck_assert_str_eq(hub_harness.report.seats[1].key, "");
}
END_TEST

START_TEST(nobody_is_handed_a_doomed_bot_but_watches_until_the_next_round)
{
    quick_play_is("...");

    struct test_client *ann = quick("ann", "");
    struct test_client *bob = quick("bob", "");
    struct test_client *cat = quick("cat", "");

    hub_harness_await(ann, PHASE_PLAYING);
    hub_harness_command(cat, 0, bomb);
    hub_harness_wait(200);
    hub_harness_ask(cat, REQUEST_LEAVE);

    struct test_client *dan = quick("dan", "");

    hub_harness_wait(5000);
    ck_assert(dan->room.queued && dan->room.mine == 0 && dan->room.seats[2].joining);
    ck_assert_int_eq(dan->state.world.players[2].state, PLAYER_DEAD);
    hub_harness_command(bob, 0, bomb);
    hub_harness_await(dan, PHASE_COUNTDOWN);
    ck_assert(!dan->room.queued && dan->room.mine == 4);
}
END_TEST

START_TEST(a_bot_takes_over_from_a_leaver_whose_seat_is_abandoned)
{
    quick_play_is("..");
    hub_harness.policy.quick.seats[1].level = BOT_NORMAL;
    hub_harness_apply();

    struct test_client *ann = quick("ann", "A");
    struct test_client *bob = quick("bob", "B");

    hub_harness_await(ann, PHASE_PLAYING);
    hub_harness_ask(bob, REQUEST_LEAVE);
    ck_assert(!bob->in_room);
    ck_assert_int_eq(ann->room.config.seats[1].kind, SEAT_OPEN);

    struct point start = ann->state.world.players[1].body.at;

    hub_harness_command(ann, 0, bomb);
    for (int tick = 0; point_equal(ann->state.world.players[1].body.at, start); tick++) {
        ck_assert_int_lt(tick, 30);
        hub_harness_wait(TICK_MS);
    }
    hub_harness_await(ann, PHASE_FINISHED);
    ck_assert(hub_harness.report.seats[1].abandoned && !hub_harness.report.seats[0].abandoned);
    ck_assert_str_eq(hub_harness.report.seats[1].key, "B");
}
END_TEST

START_TEST(a_dropped_key_gets_its_seat_back_within_a_minute)
{
    quick_play_is("..");

    struct test_client *ann = quick("ann", "A");
    struct test_client *bob = quick("bob", "B");

    hub_harness_await(ann, PHASE_PLAYING);
    hub_detach(bob->member, true);
    ck_assert(ann->room.seats[1].away);
    ck_assert_str_ne(quick("cat", "C")->room.code, ann->room.code);
    hub_harness_wait(59000);
    bob = hub_harness_connect("bob", "B");
    ck_assert(bob->room.mine == 2 && !ann->room.seats[1].away);
    hub_harness_command(ann, 0, bomb);
    hub_harness_await(ann, PHASE_FINISHED);
    ck_assert(!hub_harness.report.seats[1].abandoned);
}
END_TEST

START_TEST(a_seat_is_not_held_for_ever_nor_for_a_guest)
{
    struct test_client *ann = quick("ann", "A");
    struct test_client *bob = quick("bob", "");
    struct hub_status status;

    hub_harness_await(ann, PHASE_PLAYING);
    hub_detach(bob->member, true);
    ck_assert(!ann->room.seats[1].away);
    hub_detach(ann->member, true);
    hub_harness_wait(61000);
    hub_status(hub_harness.hub, &status);
    ck_assert_int_eq(status.rooms, 0);
    ck_assert_int_eq(hub_due(hub_harness.hub), TIME_NEVER);
    ck_assert(!hub_harness_connect("ann", "A")->in_room);
}
END_TEST

START_TEST(a_key_takes_its_seat_from_a_dead_link_but_not_from_a_live_one)
{
    struct test_client *ann = quick("ann", "A");

    hub_harness_await(ann, PHASE_PLAYING);
    ck_assert(!hub_harness_connect("ann#2", "A")->in_room);
    hub_harness_ask(ann, REQUEST_LATENCY, .number = LATENCY_MAX);
    ck_assert_int_eq(hub_harness_connect("ann", "A")->room.mine, 1);

    int heard = ann->messages;

    hub_harness_wait(1000);
    ck_assert_int_eq(ann->messages, heard);
}
END_TEST

START_TEST(quick_play_finds_a_seat_that_was_held_after_its_key_came_back)
{
    struct test_client *old = quick("ann", "A");

    hub_harness_await(old, PHASE_PLAYING);

    struct test_client *ann = hub_harness_connect("ann#2", "A");

    hub_detach(old->member, true);
    hub_harness_ask(ann, REQUEST_QUICK);
    ck_assert(ann->room.mine == 1 && ann->state.phase == PHASE_PLAYING);
}
END_TEST

START_TEST(a_solo_game_waits_for_its_dropped_player)
{
    struct test_client *ann = hub_harness_connect("ann", "A");

    hub_harness_ask(ann, REQUEST_CREATE, .config = hub_harness_config(ACCESS_CLOSED, "pb"));
    hub_harness_await(ann, PHASE_PLAYING);
    hub_detach(ann->member, true);
    hub_harness_wait(30000);
    ann = hub_harness_connect("ann", "A");
    ck_assert(ann->room.mine == 1 && ann->room.hosting && ann->state.world.tick == 0);
    hub_harness_wait(3000);
    ck_assert_int_gt(ann->state.world.tick, 0);
}
END_TEST

START_TEST(bots_play_for_a_watcher_until_a_player_comes)
{
    struct test_client *cat = hub_harness_connect("cat", "");
    struct test_client *eye = hub_harness_connect("eye", "");

    hub_harness_ask(cat, REQUEST_CREATE, .config = hub_harness_config(ACCESS_PRIVATE, ".."));
    hub_harness_say(eye, REQUEST_WATCH, "");
    hub_harness_await(eye, PHASE_PLAYING);
    ck_assert_int_eq(eye->room.config.access, ACCESS_QUICK);

    struct test_client *ann = quick("ann", "");

    hub_harness_wait(3000);
    ck_assert(ann->room.mine == 1 && ann->room.watchers == 1 &&
              ann->state.phase == PHASE_COUNTDOWN);
}
END_TEST

START_TEST(a_pause_ends_when_someone_else_comes)
{
    struct test_client *ann = quick("ann", "");

    hub_harness_await(ann, PHASE_PLAYING);
    hub_harness_ask(ann, REQUEST_PAUSE, .on = true);
    ck_assert(ann->room.paused);
    quick("bob", "");
    ck_assert(!ann->room.paused && !ann->room.may_pause);
}
END_TEST

START_TEST(one_who_is_behind_misses_snapshots_and_then_gets_the_latest)
{
    struct test_client *ann = quick("ann", "");
    struct test_client *bob = quick("bob", "");

    hub_harness_await(ann, PHASE_PLAYING);
    bob->behind = true;
    bob->snapshots = 0;
    hub_harness_wait(2000);
    ck_assert(ann->state.world.tick == 40 && bob->snapshots == 0);
    bob->behind = false;
    hub_harness_wait(TICK_MS);
    ck_assert_int_eq(bob->state.world.tick, 41);
}
END_TEST

START_TEST(bots_play_weaker_once_their_budget_is_spent)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        hub_harness.policy.quick.seats[seat].level = BOT_EXPERT;
    hub_harness.policy.bot_cost =
        bot_kinds[BOT_EXPERT].cost + bot_kinds[BOT_HARD].cost + 4 * bot_kinds[BOT_IDLE].cost;
    hub_harness_apply();

    struct test_client *ann = quick("ann", "");

    hub_harness_await(ann, PHASE_COUNTDOWN);
    ck_assert_int_eq(ann->room.config.seats[1].level, BOT_EXPERT);
    ck_assert_int_eq(ann->room.config.seats[2].level, BOT_HARD);
    ck_assert_int_lt(ann->room.config.seats[3].level, BOT_HARD);
}
END_TEST

START_TEST(round_trips_are_shown_but_their_jitter_is_not)
{
    struct test_client *ann = quick("ann", "");
    struct test_client *bob = quick("bob", "");

    hub_harness_ask(ann, REQUEST_LATENCY, .number = 80);
    hub_harness_ask(ann, REQUEST_LATENCY, .number = 84);
    ck_assert_int_eq(bob->room.seats[0].latency, 80);
    hub_harness_ask(ann, REQUEST_LATENCY, .number = 200);
    ck_assert_int_eq(bob->room.seats[0].latency, 200);
}
END_TEST

START_TEST(a_rated_round_is_played_out_whoever_leaves)
{
    quick_play_is("..bb");

    struct test_client *ann = quick("ann", "A");
    struct test_client *bob = quick("bob", "B");
    struct test_client *cat = hub_harness_connect("cat", "");
    struct hub_status status;

    hub_harness_await(ann, PHASE_PLAYING);
    hub_harness_ask(ann, REQUEST_LEAVE);
    hub_harness_ask(bob, REQUEST_LEAVE);
    hub_harness_ask(cat, REQUEST_QUICK);
    hub_harness_ask(cat, REQUEST_LEAVE);
    hub_harness_wait(300000);
    hub_status(hub_harness.hub, &status);
    ck_assert(hub_harness.reports == 1 && status.rooms == 0);
    ck_assert_str_eq(hub_harness.report.seats[0].key, "A");
    ck_assert(hub_harness.report.seats[0].abandoned);
}
END_TEST

START_TEST(the_last_one_in_a_room_cannot_restart_a_rated_round)
{
    struct test_client *ann = hub_harness_connect("ann", "A");
    struct test_client *bob = hub_harness_connect("bob", "B");

    hub_harness_ask(ann, REQUEST_CREATE, .config = hub_harness_config(ACCESS_PUBLIC, ".."));
    hub_harness_say(bob, REQUEST_JOIN, ann->room.code);
    hub_harness_ask(ann, REQUEST_START);
    hub_harness_await(ann, PHASE_COUNTDOWN);
    ck_assert(ann->room.may_restart && !bob->room.may_restart);
    hub_harness_await(ann, PHASE_PLAYING);
    hub_harness_ask(bob, REQUEST_LEAVE);
    ck_assert(ann->room.may_pause && !ann->room.may_restart);
    hub_harness_ask(ann, REQUEST_RESTART);
    assert_contains(ann->refusal, "must be played to its end");
}
END_TEST

START_TEST(a_deserted_room_gives_way_when_there_is_no_other)
{
    struct test_client *ann = hub_harness_connect("ann", "A");

    hub_harness.policy.rooms = 1;
    hub_harness_apply();
    hub_harness_ask(ann, REQUEST_CREATE, .config = hub_harness_config(ACCESS_CLOSED, "pb"));
    hub_detach(ann->member, true);
    ck_assert(hub_prepare_resume(hub_harness.hub, &(struct identity){.key = "A"}));
    ck_assert(quick("bob", "")->in_room);
    ck_assert(!hub_prepare_resume(hub_harness.hub, &(struct identity){.key = "A"}));
}
END_TEST

START_TEST(racing_to_a_result_keeps_within_the_bots_budget)
{
    struct test_client *ann = hub_harness_connect("ann", "");
    struct room_config config = hub_harness_config(ACCESS_CLOSED, "bb");

    config.seats[0].level = config.seats[1].level = BOT_HARD;
    hub_harness.policy.bot_cost = 3 * 2 * bot_kinds[BOT_HARD].cost;
    hub_harness_apply();
    hub_harness_ask(ann, REQUEST_CREATE, .config = config);
    hub_harness_await(ann, PHASE_PLAYING);

    int before = ann->state.world.tick;

    hub_harness_ask(ann, REQUEST_PROCEED);
    hub_harness_wait(10 * TICK_MS);
    ck_assert_int_eq(ann->state.world.tick - before, 30);
}
END_TEST

static struct test_client *connect_with_token(const char *name, const char *token)
{
    struct test_client *client = hub_harness_connect(name, "");
    struct identity who = {0};

    text_copy(who.name, sizeof who.name, name);
    text_copy(who.token, sizeof who.token, token);
    hub_prepare_resume(hub_harness.hub, &who);
    hub_identify(client->member, &who);
    hub_resume(client->member);
    return client;
}

START_TEST(a_token_takes_both_seats_back_from_a_connection_that_seems_alive)
{
    struct test_client *old = connect_with_token("ann", "secret");

    hub_harness_ask(old, REQUEST_SECOND_PLAYER, .on = true);
    hub_harness_ask(old, REQUEST_QUICK);
    hub_harness_await(old, PHASE_PLAYING);
    ck_assert_int_eq(old->room.mine, 3);
    ck_assert_str_eq(old->room.seats[1].name, "ann+1");
    ck_assert(!connect_with_token("eve", "guess")->in_room && !old->dismissal[0]);
    ck_assert(
        !hub_prepare_resume(hub_harness.hub, &(struct identity){.key = "K", .token = "secret"}));
    ck_assert_int_eq(connect_with_token("ann", "secret")->room.mine, 3);
    assert_contains(old->dismissal, "again");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, hub_harness_begin, hub_harness_end);
    tcase_add_test(tests, a_lone_players_countdown_starts_within_five_seconds);
    tcase_add_test(tests, rounds_follow_each_other_unasked);
    tcase_add_test(tests, a_full_room_opens_another_in_a_phase_of_its_own);
    tcase_add_test(tests, a_newcomer_takes_over_a_living_bot_and_is_not_rated_for_it);
    tcase_add_test(tests, nobody_is_handed_a_doomed_bot_but_watches_until_the_next_round);
    tcase_add_test(tests, a_bot_takes_over_from_a_leaver_whose_seat_is_abandoned);
    tcase_add_test(tests, a_dropped_key_gets_its_seat_back_within_a_minute);
    tcase_add_test(tests, a_seat_is_not_held_for_ever_nor_for_a_guest);
    tcase_add_test(tests, a_token_takes_both_seats_back_from_a_connection_that_seems_alive);
    tcase_add_test(tests, a_key_takes_its_seat_from_a_dead_link_but_not_from_a_live_one);
    tcase_add_test(tests, quick_play_finds_a_seat_that_was_held_after_its_key_came_back);
    tcase_add_test(tests, a_solo_game_waits_for_its_dropped_player);
    tcase_add_test(tests, bots_play_for_a_watcher_until_a_player_comes);
    tcase_add_test(tests, a_pause_ends_when_someone_else_comes);
    tcase_add_test(tests, one_who_is_behind_misses_snapshots_and_then_gets_the_latest);
    tcase_add_test(tests, bots_play_weaker_once_their_budget_is_spent);
    tcase_add_test(tests, round_trips_are_shown_but_their_jitter_is_not);
    tcase_add_test(tests, a_rated_round_is_played_out_whoever_leaves);
    tcase_add_test(tests, the_last_one_in_a_room_cannot_restart_a_rated_round);
    tcase_add_test(tests, a_deserted_room_gives_way_when_there_is_no_other);
    tcase_add_test(tests, racing_to_a_result_keeps_within_the_bots_budget);
}

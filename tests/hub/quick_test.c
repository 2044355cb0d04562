/* Quick play: how seats pass between people and bots. */
#include "game/bot/bot.h"
#include "support/hub_harness.h"

static const struct command bomb = {.bomb = true};

static struct visitor *quick(const char *name, const char *key)
{
    struct visitor *visitor = club_arrive(name, key);

    club_ask(visitor, REQUEST_QUICK);
    return visitor;
}

static void quick_play_is(const char *seats)
{
    club.policy.quick = club_plan(ACCESS_QUICK, seats);
    club_apply();
}

START_TEST(a_lone_players_countdown_starts_within_five_seconds)
{
    struct visitor *ann = quick("ann", "");

    ck_assert(!ann->room.playing);
    club_wait(4000);
    ck_assert(ann->room.playing);
    ck_assert_int_eq(ann->room.mine, 1);
    ck_assert_str_eq(ann->room.seats[1].name, "Bot Zap");
}
END_TEST

START_TEST(rounds_follow_each_other_unasked)
{
    quick_play_is("..");

    struct visitor *ann = quick("ann", "A");
    struct visitor *bob = quick("bob", "B");

    club_await(ann, PHASE_PLAYING);
    club_order(ann, 0, bomb);
    club_await(bob, PHASE_FINISHED);
    club_ask(bob, REQUEST_PROCEED);
    club_ask(bob, REQUEST_PAUSE, .on = true);
    club_wait(4900);
    ck_assert_int_eq(bob->scene.phase, PHASE_FINISHED);
    club_wait(200);
    ck_assert_int_eq(bob->scene.phase, PHASE_COUNTDOWN);
    ck_assert(club.report.shared && club.report.seats[1].won && club.report.seats[0].fell);
    ck_assert_str_eq(club.report.seats[1].key, "B");
    ck_assert_int_eq(club.report.seats[0].place, 2);
}
END_TEST

START_TEST(a_full_room_opens_another_in_a_phase_of_its_own)
{
    quick_play_is("..");

    struct visitor *ann = quick("ann", "");
    struct visitor *bob = quick("bob", "");
    struct visitor *cat = quick("cat", "");
    int together = 0;

    quick("dan", "");
    ck_assert_str_eq(ann->room.code, bob->room.code);
    ck_assert_str_ne(ann->room.code, cat->room.code);
    for (int ms = 0; ms < 500; ms++) {
        int before = ann->snapshots + cat->snapshots;

        club_wait(1);
        together += ann->snapshots + cat->snapshots == before + 2;
    }
    ck_assert(together == 0 && cat->snapshots > 5);
}
END_TEST

START_TEST(a_newcomer_takes_over_a_living_bot_and_is_not_rated_for_it)
{
    quick_play_is("..");

    struct visitor *ann = quick("ann", "A");

    club_await(ann, PHASE_PLAYING);

    struct visitor *bob = quick("bob", "B");

    ck_assert_int_eq(bob->room.mine, 2);
    club_order(bob, 0, bomb);
    club_await(ann, PHASE_FINISHED);
    ck_assert(club.report.seats[1].fell);
    ck_assert_str_eq(club.report.seats[0].key, "A");
    ck_assert_str_eq(club.report.seats[1].key, "");
}
END_TEST

START_TEST(nobody_is_handed_a_doomed_bot_but_watches_until_the_next_round)
{
    quick_play_is("...");

    struct visitor *ann = quick("ann", "");
    struct visitor *bob = quick("bob", "");
    struct visitor *cat = quick("cat", "");

    club_await(ann, PHASE_PLAYING);
    club_order(cat, 0, bomb);
    club_wait(200);
    club_ask(cat, REQUEST_LEAVE);

    struct visitor *dan = quick("dan", "");

    club_wait(5000);
    ck_assert(dan->room.queued && dan->room.mine == 0 && dan->room.seats[2].coming);
    ck_assert_int_eq(dan->scene.world.players[2].state, PLAYER_DEAD);
    club_order(bob, 0, bomb);
    club_await(dan, PHASE_COUNTDOWN);
    ck_assert(!dan->room.queued && dan->room.mine == 4);
}
END_TEST

START_TEST(a_bot_takes_over_from_a_leaver_whose_seat_is_abandoned)
{
    quick_play_is("..");
    club.policy.quick.seats[1].level = LEVEL_NORMAL;
    club_apply();

    struct visitor *ann = quick("ann", "A");
    struct visitor *bob = quick("bob", "B");

    club_await(ann, PHASE_PLAYING);
    club_ask(bob, REQUEST_LEAVE);
    ck_assert(!bob->in_room);
    ck_assert_int_eq(ann->room.plan.seats[1].kind, SEAT_OPEN);

    struct point start = ann->scene.world.players[1].body.at;

    club_order(ann, 0, bomb);
    for (int tick = 0; point_equal(ann->scene.world.players[1].body.at, start); tick++) {
        ck_assert_int_lt(tick, 30);
        club_wait(TICK_MS);
    }
    club_await(ann, PHASE_FINISHED);
    ck_assert(club.report.seats[1].abandoned && !club.report.seats[0].abandoned);
    ck_assert_str_eq(club.report.seats[1].key, "B");
}
END_TEST

START_TEST(a_dropped_key_gets_its_seat_back_within_a_minute)
{
    quick_play_is("..");

    struct visitor *ann = quick("ann", "A");
    struct visitor *bob = quick("bob", "B");

    club_await(ann, PHASE_PLAYING);
    hub_detach(bob->member, true);
    ck_assert(ann->room.seats[1].away);
    ck_assert_str_ne(quick("cat", "C")->room.code, ann->room.code);
    club_wait(59000);
    bob = club_arrive("bob", "B");
    ck_assert(bob->room.mine == 2 && !ann->room.seats[1].away);
    club_order(ann, 0, bomb);
    club_await(ann, PHASE_FINISHED);
    ck_assert(!club.report.seats[1].abandoned);
}
END_TEST

START_TEST(a_seat_is_not_held_for_ever_nor_for_a_guest)
{
    struct visitor *ann = quick("ann", "A");
    struct visitor *bob = quick("bob", "");
    struct hub_status status;

    club_await(ann, PHASE_PLAYING);
    hub_detach(bob->member, true);
    ck_assert(!ann->room.seats[1].away);
    hub_detach(ann->member, true);
    club_wait(61000);
    hub_status(club.hub, &status);
    ck_assert_int_eq(status.rooms, 0);
    ck_assert_int_eq(hub_due(club.hub), HUB_NEVER);
    ck_assert(!club_arrive("ann", "A")->in_room);
}
END_TEST

START_TEST(a_key_takes_its_seat_from_a_dead_link_but_not_from_a_live_one)
{
    struct visitor *ann = quick("ann", "A");

    club_await(ann, PHASE_PLAYING);
    ck_assert(!club_arrive("ann#2", "A")->in_room);
    club_ask(ann, REQUEST_LATENCY, .number = LATENCY_MAX);
    ck_assert_int_eq(club_arrive("ann", "A")->room.mine, 1);
    assert_contains(ann->dismissal, "connected again");
}
END_TEST

START_TEST(quick_play_finds_a_seat_that_was_held_after_its_key_came_back)
{
    struct visitor *old = quick("ann", "A");

    club_await(old, PHASE_PLAYING);

    struct visitor *ann = club_arrive("ann#2", "A");

    hub_detach(old->member, true);
    club_ask(ann, REQUEST_QUICK);
    ck_assert(ann->room.mine == 1 && ann->scene.phase == PHASE_PLAYING);
}
END_TEST

START_TEST(a_solo_game_waits_for_its_dropped_player)
{
    struct visitor *ann = club_arrive("ann", "A");

    club_ask(ann, REQUEST_CREATE, .plan = club_plan(ACCESS_CLOSED, "pb"));
    club_await(ann, PHASE_PLAYING);
    hub_detach(ann->member, true);
    club_wait(30000);
    ann = club_arrive("ann", "A");
    ck_assert(ann->room.mine == 1 && ann->room.hosting && ann->scene.world.tick == 0);
    club_wait(3000);
    ck_assert_int_gt(ann->scene.world.tick, 0);
}
END_TEST

START_TEST(bots_play_for_a_watcher_until_a_player_comes)
{
    struct visitor *cat = club_arrive("cat", "");
    struct visitor *eye = club_arrive("eye", "");

    club_ask(cat, REQUEST_CREATE, .plan = club_plan(ACCESS_PRIVATE, ".."));
    club_say(eye, REQUEST_WATCH, "");
    club_await(eye, PHASE_PLAYING);
    ck_assert_int_eq(eye->room.plan.access, ACCESS_QUICK);

    struct visitor *ann = quick("ann", "");

    club_wait(3000);
    ck_assert(ann->room.mine == 1 && ann->room.watchers == 1 &&
              ann->scene.phase == PHASE_COUNTDOWN);
}
END_TEST

START_TEST(a_pause_ends_when_someone_else_comes)
{
    struct visitor *ann = quick("ann", "");

    club_await(ann, PHASE_PLAYING);
    club_ask(ann, REQUEST_PAUSE, .on = true);
    ck_assert(ann->room.paused);
    quick("bob", "");
    ck_assert(!ann->room.paused && !ann->room.may_pause);
}
END_TEST

START_TEST(one_who_is_behind_misses_snapshots_and_then_gets_the_latest)
{
    struct visitor *ann = quick("ann", "");
    struct visitor *bob = quick("bob", "");

    club_await(ann, PHASE_PLAYING);
    bob->behind = true;
    bob->snapshots = 0;
    club_wait(2000);
    ck_assert(ann->scene.world.tick == 40 && bob->snapshots == 0);
    bob->behind = false;
    club_wait(TICK_MS);
    ck_assert_int_eq(bob->scene.world.tick, 41);
}
END_TEST

START_TEST(bots_play_weaker_once_their_budget_is_spent)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        club.policy.quick.seats[seat].level = LEVEL_EXPERT;
    club.policy.bot_cost =
        bot_kinds[BOT_EXPERT].cost + bot_kinds[BOT_HARD].cost + 4 * bot_kinds[BOT_IDLE].cost;
    club_apply();

    struct visitor *ann = quick("ann", "");

    club_await(ann, PHASE_COUNTDOWN);
    ck_assert_int_eq(ann->room.plan.seats[1].level, LEVEL_EXPERT);
    ck_assert_int_eq(ann->room.plan.seats[2].level, LEVEL_HARD);
    ck_assert_int_lt(ann->room.plan.seats[3].level, LEVEL_HARD);
}
END_TEST

START_TEST(round_trips_are_shown_but_their_jitter_is_not)
{
    struct visitor *ann = quick("ann", "");
    struct visitor *bob = quick("bob", "");

    club_ask(ann, REQUEST_LATENCY, .number = 80);
    club_ask(ann, REQUEST_LATENCY, .number = 84);
    ck_assert_int_eq(bob->room.seats[0].latency, 80);
    club_ask(ann, REQUEST_LATENCY, .number = 200);
    ck_assert_int_eq(bob->room.seats[0].latency, 200);
}
END_TEST

START_TEST(a_rated_round_is_played_out_whoever_leaves)
{
    quick_play_is("..bb");

    struct visitor *ann = quick("ann", "A");
    struct visitor *bob = quick("bob", "B");
    struct visitor *cat = club_arrive("cat", "");
    struct hub_status status;

    club_await(ann, PHASE_PLAYING);
    club_ask(ann, REQUEST_LEAVE);
    club_ask(bob, REQUEST_LEAVE);
    club_ask(cat, REQUEST_QUICK);
    club_ask(cat, REQUEST_LEAVE);
    club_wait(300000);
    hub_status(club.hub, &status);
    ck_assert(club.reports == 1 && status.rooms == 0);
    ck_assert_str_eq(club.report.seats[0].key, "A");
    ck_assert(club.report.seats[0].abandoned);
}
END_TEST

START_TEST(the_last_one_in_a_room_cannot_restart_a_rated_round)
{
    struct visitor *ann = club_arrive("ann", "A");
    struct visitor *bob = club_arrive("bob", "B");

    club_ask(ann, REQUEST_CREATE, .plan = club_plan(ACCESS_PUBLIC, ".."));
    club_say(bob, REQUEST_JOIN, ann->room.code);
    club_ask(ann, REQUEST_START);
    club_await(ann, PHASE_PLAYING);
    club_ask(bob, REQUEST_LEAVE);
    club_ask(ann, REQUEST_RESTART);
    assert_contains(ann->refusal, "must be played to its end");
}
END_TEST

START_TEST(a_deserted_room_gives_way_when_there_is_no_other)
{
    struct visitor *ann = club_arrive("ann", "A");

    club.policy.rooms = 1;
    club_apply();
    club_ask(ann, REQUEST_CREATE, .plan = club_plan(ACCESS_CLOSED, "pb"));
    hub_detach(ann->member, true);
    ck_assert(hub_expect(club.hub, "A"));
    ck_assert(quick("bob", "")->in_room);
    ck_assert(!hub_expect(club.hub, "A"));
}
END_TEST

START_TEST(racing_to_a_result_keeps_within_the_bots_budget)
{
    struct visitor *ann = club_arrive("ann", "");
    struct room_plan plan = club_plan(ACCESS_CLOSED, "bb");

    plan.seats[0].level = plan.seats[1].level = LEVEL_HARD;
    club.policy.bot_cost = 3 * 2 * bot_kinds[BOT_HARD].cost;
    club_apply();
    club_ask(ann, REQUEST_CREATE, .plan = plan);
    club_await(ann, PHASE_PLAYING);

    int before = ann->scene.world.tick;

    club_ask(ann, REQUEST_PROCEED);
    club_wait(10 * TICK_MS);
    ck_assert_int_eq(ann->scene.world.tick - before, 30);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, club_begin, club_end);
    tcase_add_test(tests, a_lone_players_countdown_starts_within_five_seconds);
    tcase_add_test(tests, rounds_follow_each_other_unasked);
    tcase_add_test(tests, a_full_room_opens_another_in_a_phase_of_its_own);
    tcase_add_test(tests, a_newcomer_takes_over_a_living_bot_and_is_not_rated_for_it);
    tcase_add_test(tests, nobody_is_handed_a_doomed_bot_but_watches_until_the_next_round);
    tcase_add_test(tests, a_bot_takes_over_from_a_leaver_whose_seat_is_abandoned);
    tcase_add_test(tests, a_dropped_key_gets_its_seat_back_within_a_minute);
    tcase_add_test(tests, a_seat_is_not_held_for_ever_nor_for_a_guest);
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

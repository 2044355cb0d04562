/* Cups as a hub runs them, kept rooms, and both across a restart. */
#include <stdio.h>

#include "base/text.h"
#include "hub/code.h"
#include "hub/cups.h"
#include "hub/kept_rooms.h"
#include "support/files.h"
#include "support/hub_harness.h"

enum { BREAK_MS = 20 * 1000, GRACE_MS = 60 * 1000 };

static struct test_client *players[8];
static char code[ROOM_CODE_SIZE];
static struct error error;

static struct test_client *connect_player(int number)
{
    char name[16];

    snprintf(name, sizeof name, "p%d", number);
    return players[number] = hub_harness_connect(name, name);
}

static struct cup_config short_cup(void)
{
    struct cup_config config;

    cup_config_default(&config);
    config.rounds = 1;
    return config;
}

/* p0 is the organiser. */
static void open_cup(struct cup_config config, int count)
{
    const struct cup *cup =
        cups_open(hub_harness.hub, &(struct identity){.name = "p0", .key = "p0"}, &config, &error);

    ck_assert_msg(cup, "%s", error.text);
    text_copy(code, sizeof code, cup->code);
    for (int i = 0; i < count; i++)
        hub_harness_say(connect_player(i), REQUEST_JOIN, code);
}

static void act(struct test_client *client, enum cup_action action)
{
    hub_harness_ask(client, REQUEST_CUP, .cup.action = action);
}

static const struct cup *cup(void)
{
    return cups_find(hub_harness.hub, code);
}

static void await_state(enum cup_state state)
{
    for (int second = 0; cup()->state != (int)state; second++) {
        if (second == 1000)
            ck_abort_msg("state %d never came", state);
        hub_harness_wait(1000);
    }
}

static void start_heats(int count)
{
    open_cup(short_cup(), count);
    act(players[0], CUP_START);
    await_state(CUP_PLAYING);
}

START_TEST(heats_are_played_side_by_side_and_those_who_are_out_watch_and_chat)
{
    struct test_client *out = NULL, *outsider = hub_harness_connect("zed", "");

    start_heats(8);
    for (int i = 0; i < 8; i++)
        ck_assert(players[i]->room.playing && players[i]->room.mine && !players[i]->room.hosting);
    ck_assert(cup()->heats[0].state == HEAT_PLAYING && cup()->heats[1].state == HEAT_PLAYING);
    await_state(CUP_DRAWN);
    await_state(CUP_PLAYING);
    for (int i = 0; i < 8; i++)
        out = players[i]->in_room ? out : players[i];
    hub_harness_say(out, REQUEST_JOIN, out->cup.cup.heats[2].room);
    ck_assert(out->in_room && !out->room.mine && !out->room.queued);
    ck_assert_str_eq(out->room.config.title, "Final");
    hub_harness_say(out, REQUEST_SAY, "good luck");
    for (int i = 0; i < 8; i++)
        assert_contains(players[i]->heard, "good luck");
    ck_assert(!outsider->heard[0] && !out->cup.cup.entrants[0].key[0]);
    await_state(CUP_FINISHED);
    ck_assert(hub_harness.cups_finished == 1 && !out->in_room && !hub_harness.report.champions);
}
END_TEST

START_TEST(only_the_organiser_starts_it_and_only_with_four)
{
    open_cup(short_cup(), 3);
    act(players[0], CUP_START);
    assert_contains(players[0]->refusal, "needs 4");
    hub_harness_say(hub_harness_connect("gus", ""), REQUEST_JOIN, code);
    act(players[1], CUP_START);
    assert_contains(players[1]->refusal, "organiser");
    act(players[0], CUP_START);
    ck_assert(players[1]->cup.cup.state == CUP_DRAWN && players[1]->cup.seconds == 20);
}
END_TEST

START_TEST(it_starts_by_itself_at_its_time_and_expires_if_nobody_comes)
{
    struct cup_config config = short_cup();

    config.delay_minutes = 5;
    open_cup(config, 4);
    hub_harness_wait(5 * 60 * 1000 - 1);
    ck_assert_int_eq(cup()->state, CUP_OPEN);
    hub_harness_wait(1);
    ck_assert_int_eq(cup()->state, CUP_DRAWN);
    act(players[0], CUP_CANCEL);
    open_cup(short_cup(), 0);
    hub_harness_wait(CUP_OPEN_HOURS * 3600 * 1000);
    ck_assert(!cup() && hub_harness.cups_finished == 0);
}
END_TEST

START_TEST(a_no_show_holds_up_a_stage_for_one_spell_of_grace)
{
    open_cup(short_cup(), 6);
    act(players[0], CUP_START);
    hub_harness_wait(BREAK_MS - 1000);
    hub_detach(players[4]->member, true);
    hub_harness_wait(GRACE_MS / 2);
    hub_detach(players[5]->member, true);
    hub_harness_wait(GRACE_MS / 2);
    ck_assert_int_eq(cup()->state, CUP_DRAWN);
    hub_harness_wait(1000);
    ck_assert(cup()->state == CUP_PLAYING && cup()->entrants[4].status == ENTRANT_NO_SHOW);
    ck_assert(cup()->heat_count == 1 && cup()->heats[0].count == 4);
}
END_TEST

START_TEST(a_dropped_player_gets_the_seat_back_and_one_who_stays_away_ranks_last)
{
    start_heats(4);

    unsigned seat = players[1]->room.mine;

    hub_detach(players[1]->member, true);
    hub_detach(players[2]->member, true);
    hub_harness_wait(GRACE_MS + 5000);
    connect_player(1);
    hub_harness_wait(1000);
    ck_assert(players[1]->room.mine == seat && players[1]->cup.entrant == 1);
    await_state(CUP_FINISHED);
    ck_assert_int_eq(cup()->entrants[2].place, 4);
}
END_TEST

START_TEST(a_player_who_waits_elsewhere_is_fetched)
{
    open_cup(short_cup(), 4);
    act(players[0], CUP_START);
    act(players[3], CUP_LEAVE);
    hub_harness_ask(players[3], REQUEST_QUICK);
    hub_harness_wait(BREAK_MS);
    ck_assert_str_eq(players[3]->room.config.title, "Final");
    ck_assert(players[3]->room.mine);
}
END_TEST

START_TEST(heats_take_turns_when_rooms_are_short)
{
    hub_harness.policy.rooms = 1;
    hub_harness_apply();
    start_heats(8);
    ck_assert_int_eq(cup()->heats[1].state, HEAT_WAITING);
    await_state(CUP_FINISHED);
}
END_TEST

START_TEST(a_cup_goes_on_after_an_upgrade_or_a_restart)
{
    start_heats(8);
    hub_harness_wait(10000);

    struct room_view before = players[5]->room;
    int tick = players[5]->state.world.tick;

    hub_save_rooms(hub_harness.hub);
    hub_harness_restart(_i);
    hub_harness_wait(1000);
    for (int i = 0; i < 8; i++)
        connect_player(i);
    ck_assert_str_eq(players[5]->room.code, before.code);
    ck_assert(players[5]->room.mine == before.mine && players[5]->state.world.tick == tick);
    ck_assert_int_eq(players[5]->cup.entrant, 5);
    await_state(CUP_DRAWN);

    hub_save_rooms(hub_harness.hub);
    hub_harness_restart(_i);
    hub_harness_wait(1000);
    for (int i = 0; i < 8; i++)
        connect_player(i);
    await_state(CUP_FINISHED);
    ck_assert(hub_harness.cup.heat_count == 3 && hub_harness.cup.heats[2].count == 4);
}
END_TEST

START_TEST(the_first_saved_format_still_opens_and_is_played_out)
{
    const struct buffer *value = contents_of(source_path("tests/released/cup-1.cup"));

    ck_assert(!hub_restore_room(hub_harness.hub, value->data, value->length - 1, 0, &error));
    ck_assert(hub_restore_room(hub_harness.hub, value->data, value->length, 0, &error));
    text_copy(code, sizeof code, "cup-bcdfghj");
    ck_assert(cup() == cups_find(hub_harness.hub, "friday") && cups_seconds(cup()) == 20);
    ck_assert(cup()->config.goal == 7 && cup()->heats[1].seats[1].points == 5);
    for (int i = 0; i < 4; i++)
        connect_player(i);
    await_state(CUP_FINISHED);
    ck_assert(hub_harness.cup.champion < 4 && hub_harness.cup.entrants[7].place == 7);
}
END_TEST

START_TEST(the_round_that_decides_a_tournament_reports_its_champion)
{
    struct test_client *ann = hub_harness_connect("ann", "A");
    struct room_config config = hub_harness_config(ACCESS_PRIVATE, "..");

    config.setup.mode = MODE_TOURNAMENT;
    config.setup.goal = 2;
    hub_harness_ask(ann, REQUEST_CREATE, .config = config);
    hub_harness_say(connect_player(1), REQUEST_JOIN, ann->room.code);
    hub_harness_ask(ann, REQUEST_START);
    for (unsigned round = 0; round < 2; round++) {
        hub_harness_await(ann, PHASE_PLAYING);
        hub_harness_command(players[1], 0, (struct command){.bomb = true});
        hub_harness_await(ann, PHASE_FINISHED);
        ck_assert_uint_eq(hub_harness.report.champions, round);
    }
}
END_TEST

START_TEST(a_kept_room_has_its_owner_and_its_options_after_a_restart)
{
    struct kept_room kept = {"friday", "A", .config = hub_harness_config(ACCESS_PRIVATE, "...")};
    struct test_client *bob = hub_harness_connect("bob", "B"), *ann;

    hub_harness_connect("ann", "A");
    kept.config.unrated = kept.config.rotate = true;
    ck_assert(kept_room_open(hub_harness.hub, &kept, &error));
    hub_harness_say(bob, REQUEST_JOIN, "Friday");
    hub_harness_ask(bob, REQUEST_HOST, .host.action = HOST_LOCK);
    hub_harness_restart(RESTORE_AFTER_RESTART);
    bob = hub_harness_connect("bob", "B");
    ck_assert(bob->room.kept && bob->room.locked && bob->room.hosting);
    ck_assert(bob->room.config.unrated && bob->room.config.rotate);
    ann = hub_harness_connect("ann", "A");
    hub_harness_say(ann, REQUEST_JOIN, "friday");
    ck_assert(ann->room.hosting && !bob->room.hosting);
    kept_room_release(hub_harness.hub, "friday");
    ck_assert(!ann->room.kept && strlen(ann->room.code) == PRIVATE_CODE_LENGTH);
}
END_TEST

START_TEST(a_kept_room_whose_map_is_gone_opens_and_says_so)
{
    struct kept_room kept = {"friday", "A", .config = hub_harness_config(ACCESS_PRIVATE, "...")};
    struct test_client *bob = hub_harness_connect("bob", "B");

    ck_assert(kept_room_open(hub_harness.hub, &kept, &error));
    hub_harness_say(bob, REQUEST_JOIN, "friday");
    kept_room_report_changes(hub_harness.hub, &kept);
    ck_assert_ptr_null(strstr(bob->heard, "kept"));
    kept_room_release(hub_harness.hub, "friday");

    text_copy(kept.config.setup.map, sizeof kept.config.setup.map, "removed");
    ck_assert(kept_room_open(hub_harness.hub, &kept, &error));
    hub_harness_say(bob, REQUEST_JOIN, "friday");
    kept_room_report_changes(hub_harness.hub, &kept);
    ck_assert_str_eq(bob->room.config.setup.map, "");
    ck_assert_ptr_nonnull(strstr(bob->heard, "map or rules are gone"));
}
END_TEST

START_TEST(a_chosen_code_cannot_pass_for_one_of_the_servers)
{
    static const char *const bad[] = {"ab",   "sixteen-letters-", "a b c",   "-abc", "café",
                                      "bcdf", "bcdfghj",          "cup-abc", "play"};

    for (int i = 0; i < COUNT(bad); i++)
        ck_assert_msg(!code_choose(code, bad[i], &error), "%s", bad[i]);
    ck_assert(code_choose(code, "Friday-Night-22", &error));
    ck_assert_str_eq(code, "friday-night-22");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, hub_harness_begin, hub_harness_end);
    tcase_add_test(tests, heats_are_played_side_by_side_and_those_who_are_out_watch_and_chat);
    tcase_add_test(tests, only_the_organiser_starts_it_and_only_with_four);
    tcase_add_test(tests, it_starts_by_itself_at_its_time_and_expires_if_nobody_comes);
    tcase_add_test(tests, a_no_show_holds_up_a_stage_for_one_spell_of_grace);
    tcase_add_test(tests, a_dropped_player_gets_the_seat_back_and_one_who_stays_away_ranks_last);
    tcase_add_test(tests, a_player_who_waits_elsewhere_is_fetched);
    tcase_add_test(tests, heats_take_turns_when_rooms_are_short);
    tcase_add_loop_test(tests, a_cup_goes_on_after_an_upgrade_or_a_restart, RESTORE_AFTER_UPGRADE,
                        RESTORE_AFTER_RESTART + 1);
    tcase_add_test(tests, the_first_saved_format_still_opens_and_is_played_out);
    tcase_add_test(tests, the_round_that_decides_a_tournament_reports_its_champion);
    tcase_add_test(tests, a_kept_room_has_its_owner_and_its_options_after_a_restart);
    tcase_add_test(tests, a_kept_room_whose_map_is_gone_opens_and_says_so);
    tcase_add_test(tests, a_chosen_code_cannot_pass_for_one_of_the_servers);
}

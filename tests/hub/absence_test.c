/* Silent links, and rooms that are saved by one hub and restored by the next. */
#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "support/hub_harness.h"

static struct error error;

static struct test_client *make_room(struct room_config config, const char *key)
{
    struct test_client *ann = hub_harness_connect("ann", key);

    hub_harness_ask(ann, REQUEST_CREATE, .config = config);
    return ann;
}

static struct test_client *join(const char *name, const char *key, const struct test_client *host)
{
    struct test_client *client = hub_harness_connect(name, key);

    hub_harness_say(client, REQUEST_JOIN, host->room.code);
    return client;
}

static struct test_client *start_duel(struct room_config config, const char *key_of_bob,
                                      struct test_client **bob)
{
    struct test_client *ann = make_room(config, "A");

    *bob = join("bob", key_of_bob, ann);
    hub_harness_ask(*bob, REQUEST_READY, .on = true);
    hub_harness_ask(ann, REQUEST_START);
    hub_harness_await(ann, PHASE_PLAYING);
    return ann;
}

static struct room_config with_bots(enum access access, const char *seats, int level)
{
    struct room_config config = hub_harness_config(access, seats);

    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        config.seats[seat].level = level;
    return config;
}

static int count_rooms(void)
{
    struct hub_status status;

    hub_status(hub_harness.hub, &status);
    return status.rooms;
}

static bool has_moved(const struct test_client *watcher, const struct player *before, int seat)
{
    return !point_equal(watcher->state.world.players[seat].body.at, before->body.at);
}

/* Whether a seat has had any command: to move, to turn or to drop a bomb. */
static bool has_acted(const struct test_client *watcher, const struct player *before, int seat)
{
    const struct walker *now = &watcher->state.world.players[seat].body;

    return has_moved(watcher, before, seat) || now->facing != before->body.facing || now->heading ||
           now->turn || now->held || now->stopping || now->move_cost_left ||
           world_bombs_down(&watcher->state.world, seat) > 0;
}

START_TEST(a_bot_steers_a_silent_seat_until_its_player_is_heard_again)
{
    struct test_client *bob,
        *ann = start_duel(with_bots(ACCESS_PRIVATE, "..", BOT_HARD), "B", &bob);
    struct player before = ann->state.world.players[1];

    hub_harness_wait(1000);
    ck_assert(!has_acted(ann, &before, 1));
    hub_set_silent(bob->member, true);
    hub_harness_wait(1000);
    ck_assert(has_moved(ann, &before, 1) && ann->room.seats[1].away);
    hub_set_silent(bob->member, false);
    ck_assert(!ann->room.seats[1].away && bob->room.mine == 2);
    hub_harness_await(ann, PHASE_FINISHED);
    ck_assert(!hub_harness.report.seats[1].abandoned);
    ck_assert_int_eq(hub_harness.replay.bot_from[1], 0);
}
END_TEST

START_TEST(a_replay_says_when_a_bot_finished_a_seat)
{
    struct test_client *bob,
        *ann = start_duel(hub_harness_config(ACCESS_PRIVATE, "..b"), "B", &bob);

    hub_harness_wait(40 * TICK_MS);

    int tick = ann->state.world.tick;

    hub_set_silent(bob->member, true);
    hub_harness_await(ann, PHASE_FINISHED);
    ck_assert(hub_harness.report.seats[1].abandoned);
    ck_assert_int_eq(hub_harness.replay.bot_from[1], tick + 1);
    ck_assert(!hub_harness.replay.bot_from[0] && !hub_harness.replay.bot_from[2]);
}
END_TEST

START_TEST(a_key_takes_over_its_silent_member_even_in_a_waiting_room)
{
    struct test_client *old = make_room(hub_harness_config(ACCESS_PRIVATE, ".."), "A");

    join("bob", "B", old);
    hub_set_silent(old->member, true);

    struct test_client *ann = hub_harness_connect("ann", "A");

    ck_assert(ann->room.hosting && ann->room.mine == 1);
}
END_TEST

START_TEST(a_game_for_one_waits_while_its_link_is_silent)
{
    struct test_client *ann = make_room(hub_harness_config(ACCESS_CLOSED, "pb"), "A");

    hub_harness_await(ann, PHASE_PLAYING);

    int tick = ann->state.world.tick;

    hub_set_silent(ann->member, true);
    hub_harness_wait(20000);
    hub_set_silent(ann->member, false);
    ck_assert(ann->state.world.tick == tick && ann->room.starts_in == 3);
    hub_harness_wait(3500);
    ck_assert_int_gt(ann->state.world.tick, tick);
}
END_TEST

START_TEST(a_watcher_is_never_idle)
{
    struct test_client *watcher = hub_harness_connect("ann", "A");

    hub_harness.policy.idle_seconds = 60;
    hub_harness_apply();
    hub_harness_say(watcher, REQUEST_WATCH, "");
    hub_harness_wait(200 * 1000);
    ck_assert_str_eq(watcher->dismissal, "");
    hub_harness_ask(watcher, REQUEST_LEAVE);
    hub_harness_wait(61 * 1000);
    assert_contains(watcher->dismissal, "idle");
}
END_TEST

static void assert_same_state(struct session_state *a, struct session_state *b)
{
    static uint8_t bytes[2][32 * 1024];
    struct wire first = wire_writer(bytes[0], sizeof bytes[0]);
    struct wire second = wire_writer(bytes[1], sizeof bytes[1]);

    session_state_wire(&first, a);
    session_state_wire(&second, b);
    ck_assert(wire_done(&first) && first.at == second.at);
    ck_assert_mem_eq(bytes[0], bytes[1], first.at);
}

START_TEST(every_mode_comes_back_as_it_stood)
{
    struct room_config config = with_bots(ACCESS_CLOSED, "pbbb", BOT_NORMAL);

    setup_default(&config.setup, _i);

    struct test_client *ann = make_room(config, "A");

    for (int upgrade = 0; upgrade < 8; upgrade++) {
        hub_harness_ask(ann, REQUEST_PROCEED);
        hub_harness_wait(5300);
        hub_harness_command(ann, 0, (struct command){.bomb = true});
        hub_harness_wait(upgrade * 700);

        struct session_state before = ann->state;

        hub_save_rooms(hub_harness.hub);
        hub_harness_restart(RESTORE_AFTER_UPGRADE);
        ann = hub_harness_connect("ann", "A");
        ck_assert(ann->room.playing && ann->room.mine == 1);
        assert_same_state(&before, &ann->state);
    }
}
END_TEST

START_TEST(after_an_upgrade_a_guest_has_the_seat_and_the_match_counts_down)
{
    struct test_client *bob, *ann = start_duel(hub_harness_config(ACCESS_PRIVATE, ".."), "", &bob);

    hub_harness_wait(2000);

    int tick = ann->state.world.tick;

    hub_save_rooms(hub_harness.hub);
    hub_harness_restart(RESTORE_AFTER_UPGRADE);
    ck_assert(hub_keeps_name(hub_harness.hub, "BOB"));
    ck_assert(!hub_harness_connect("eve", "")->in_room);
    bob = hub_harness_connect("bob", "");
    ann = hub_harness_connect("ann", "A");
    ck_assert(ann->room.hosting && ann->room.mine == 1 && bob->room.mine == 2);
    for (int left = 3; left > 0; left--) {
        ck_assert(bob->room.starts_in == left && bob->state.world.tick == tick);
        hub_harness_wait(1000);
    }
    hub_harness_wait(TICK_MS);
    ck_assert_int_eq(bob->state.world.tick, tick + 1);
    hub_harness_await(ann, PHASE_FINISHED); /* where the harness verifies the whole replay */
    ck_assert_str_eq(hub_harness.report.seats[0].key, "A");
}
END_TEST

START_TEST(a_match_does_not_wait_long_for_one_who_stays_away)
{
    struct test_client *bob, *ann = start_duel(hub_harness_config(ACCESS_PRIVATE, ".."), "B", &bob);
    int tick = ann->state.world.tick;

    hub_save_rooms(hub_harness.hub);
    hub_harness_restart(RESTORE_AFTER_UPGRADE);
    ann = hub_harness_connect("ann", "A");
    hub_harness_wait(5000);
    ck_assert(ann->state.world.tick > tick && ann->room.seats[1].away);
    hub_harness_await(ann, PHASE_FINISHED);
    ck_assert_str_eq(hub_harness.report.seats[1].key, "");
}
END_TEST

START_TEST(a_crash_loses_no_point_and_repeats_no_round)
{
    struct room_config config = hub_harness_config(ACCESS_PRIVATE, "..");

    config.setup.mode = MODE_TOURNAMENT;

    struct test_client *bob, *ann = start_duel(config, "B", &bob);

    hub_harness_command(ann, 0, (struct command){.bomb = true});
    hub_harness_await(ann, PHASE_FINISHED);
    hub_harness_restart(RESTORE_AFTER_RESTART);
    hub_harness_wait(5 * 60 * 1000);
    bob = hub_harness_connect("bob", "B");
    ck_assert(bob->room.mine == 2 && bob->state.standings[1].points == 1);
    hub_harness_await(bob, PHASE_COUNTDOWN);
    ck_assert(bob->state.round == 2 && hub_harness.reports == 1);
}
END_TEST

static uint64_t count_up(void)
{
    static uint64_t count;

    return ++count;
}

static uint64_t lose_round(struct test_client *ann)
{
    hub_harness_await(ann, PHASE_PLAYING);
    hub_harness_wait(4000);
    hub_harness_command(ann, 0, (struct command){.bomb = true});
    hub_harness_await(ann, PHASE_FINISHED);
    return hub_harness.report.id;
}

/* The node dies after the round is recorded, and before the room is saved again. */
START_TEST(a_round_that_is_played_again_elsewhere_has_the_same_id)
{
    struct test_client *bob, *ann;
    struct buffer *saved = &hub_harness.saved[0].value, at_start = {0};

    hub_harness.random_u64 = count_up;
    hub_harness_restart(RESTORE_AFTER_RESTART);
    ann = start_duel(hub_harness_config(ACCESS_PRIVATE, ".."), "B", &bob);
    buffer_add(&at_start, saved->data, saved->length);

    uint64_t first = lose_round(ann);

    buffer_free(saved);
    *saved = at_start;
    hub_harness_restart(RESTORE_AFTER_FAILOVER);
    hub_harness_connect("bob", "B");
    ann = hub_harness_connect("ann", "A");
    ck_assert(first != 0 && lose_round(ann) == first && hub_harness.reports == 2);
    ck_assert(lose_round(ann) != first && hub_harness.reports == 3);
}
END_TEST

START_TEST(an_invitation_outlives_a_restart_but_not_for_ever)
{
    struct test_client *ann = make_room(hub_harness_config(ACCESS_PRIVATE, ".."), "");

    hub_harness_restart(RESTORE_AFTER_RESTART);
    hub_harness_wait(60 * 1000);

    struct test_client *bob = join("bob", "", ann);

    ck_assert(bob->in_room && bob->room.hosting);
    hub_harness_restart(RESTORE_AFTER_RESTART);
    hub_harness_wait(11 * 60 * 1000);
    ck_assert(count_rooms() == 0 && hub_harness.saved_count == 0);
    ck_assert_int_eq(hub_due(hub_harness.hub), TIME_NEVER);
}
END_TEST

START_TEST(a_value_that_is_newer_or_cut_short_is_refused)
{
    struct test_client *bob;
    struct buffer *value = &hub_harness.saved[0].value;
    struct hub *other = hub_new(shipped_catalog(), &(struct hub_hooks){0}, 1);

    start_duel(hub_harness_config(ACCESS_PRIVATE, ".."), "B", &bob);
    ck_assert(!hub_restore_room(other, value->data, value->length - 1, 0, &error));
    assert_contains(error.text, "damaged");
    value->data[9]++;
    ck_assert(!hub_restore_room(other, value->data, value->length, 0, &error));
    assert_contains(error.text, "newer");
    hub_free(other);
}
END_TEST

START_TEST(a_room_of_the_first_format_goes_on)
{
    char path[FILE_PATH_SIZE];
    struct buffer value = {0};

    snprintf(path, sizeof path, "%s/tests/released/tournament-1.room", getenv("BOOM_SOURCE"));
    ck_assert_msg(file_read(path, FILE_TYPED_MAX, &value, &error) &&
                      hub_restore_room(hub_harness.hub, value.data, value.length,
                                       RESTORE_AFTER_UPGRADE, &error),
                  "%s", error.text);
    buffer_free(&value);

    struct test_client *bob = hub_harness_connect("bob", "");

    ck_assert(bob->room.mine == 2 && bob->state.standings[1].points == 1);
    ck_assert(bob->state.round == 2 && bob->state.world.tick == 40);
    hub_harness_await(bob, PHASE_FINISHED);
}
END_TEST

START_TEST(a_waiting_room_stays_open_a_while_for_a_client_that_reconnects_by_itself)
{
    struct test_client *ann = make_room(hub_harness_config(ACCESS_PRIVATE, ".."), "");

    for (int late = 0; late <= 1; late++) {
        hub_identify(ann->member, &(struct identity){.name = "ann", .token = "secret"});
        hub_detach(ann->member, true);
        hub_harness_wait((hub_harness.policy.hold_seconds - 1 + 2 * late) * 1000);
        ann = join("ann", "", ann);
        ck_assert_int_eq(ann->in_room && ann->room.hosting, !late);
    }
    assert_contains(ann->refusal, "There is no room");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, hub_harness_begin, hub_harness_end);
    tcase_add_test(tests, a_room_of_the_first_format_goes_on);
    tcase_add_test(tests, a_bot_steers_a_silent_seat_until_its_player_is_heard_again);
    tcase_add_test(tests, a_replay_says_when_a_bot_finished_a_seat);
    tcase_add_test(tests, a_key_takes_over_its_silent_member_even_in_a_waiting_room);
    tcase_add_test(tests, a_game_for_one_waits_while_its_link_is_silent);
    tcase_add_test(tests, a_waiting_room_stays_open_a_while_for_a_client_that_reconnects_by_itself);
    tcase_add_test(tests, a_watcher_is_never_idle);
    tcase_add_loop_test(tests, every_mode_comes_back_as_it_stood, 0, MODE_COUNT);
    tcase_add_test(tests, after_an_upgrade_a_guest_has_the_seat_and_the_match_counts_down);
    tcase_add_test(tests, a_match_does_not_wait_long_for_one_who_stays_away);
    tcase_add_test(tests, a_crash_loses_no_point_and_repeats_no_round);
    tcase_add_test(tests, a_round_that_is_played_again_elsewhere_has_the_same_id);
    tcase_add_test(tests, an_invitation_outlives_a_restart_but_not_for_ever);
    tcase_add_test(tests, a_value_that_is_newer_or_cut_short_is_refused);
}

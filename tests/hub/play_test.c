/* A room of one's own: local play and the solo modes. */
#include "hub/command_queue.h"
#include "hub/local_hub.h"
#include "support/hub_harness.h"

static const struct command bomb = {.bomb = true};
static const struct command right = {STEER_TURN, DIR_RIGHT, false, false};
static const struct command stop = {.steer = STEER_STOP};

static struct test_client *play(const char *seats)
{
    struct test_client *ann = hub_harness_connect("ann", "");

    hub_harness_ask(ann, REQUEST_CREATE, .config = hub_harness_config(ACCESS_CLOSED, seats));
    hub_harness_await(ann, PHASE_PLAYING);
    return ann;
}

START_TEST(a_closed_room_starts_at_once_with_its_makers_players)
{
    struct test_client *ann = hub_harness_connect("ann", "");

    hub_harness_ask(ann, REQUEST_CREATE, .config = hub_harness_config(ACCESS_CLOSED, "bpbp"));
    ck_assert(ann->room.playing && ann->room.may_pause);
    ck_assert_int_eq(ann->snapshots, 1);
    ck_assert_int_eq(ann->state.phase, PHASE_COUNTDOWN);
    ck_assert_int_eq(room_view_seat(&ann->room, 1), 3);
    ck_assert_str_eq(ann->room.seats[3].name, "Player 2");
    hub_harness_await(ann, PHASE_PLAYING);
    hub_harness_command(ann, 1, bomb);
    hub_harness_command(ann, 2, bomb);
    hub_harness_wait(TICK_MS);
    ck_assert_int_eq(ann->state.world.bomb_count, 1);
    ck_assert_int_eq(ann->state.world.bombs[0].owner, 3);
}
END_TEST

START_TEST(two_keys_in_one_tick_both_count)
{
    struct test_client *ann = play("pb");

    hub_harness_command(ann, 0, right);
    hub_harness_command(ann, 0, stop);
    hub_harness_wait(1000);
    assert_point(ann->state.world.players[0].body.at, 7, 4);
}
END_TEST

static void add_arena(struct command_queue *queue, struct command command)
{
    command_queue_add(queue, &arena_ops, (union game_command){.arena = command}, 0);
}

static void add_paddle(struct command_queue *queue, struct paddle_command command)
{
    command_queue_add(queue, &breakout_ops, (union game_command){.paddle = command}, 0);
}

START_TEST(commands_share_a_tick_only_where_that_changes_nothing)
{
    struct command_queue queue = {0};

    add_arena(&queue, bomb);
    add_arena(&queue, right);
    add_arena(&queue, right);
    ck_assert_int_eq(queue.count, 1);
    add_arena(&queue, bomb);
    ck_assert_int_eq(queue.count, 2);
    ck_assert(command_queue_take(&queue).arena.bomb);
    ck_assert(command_queue_take(&queue).arena.bomb);
    ck_assert(!command_queue_take(&queue).arena.bomb);
}
END_TEST

START_TEST(a_flood_of_keys_builds_no_backlog_and_the_last_one_stands)
{
    struct command_queue queue = {0};
    struct command last = {0};

    for (int i = 0; i < 1000; i++)
        add_arena(&queue, (struct command){STEER_TURN, i % 2 ? DIR_UP : DIR_LEFT, i == 500, false});
    ck_assert_int_eq(queue.count, GAME_MAX_QUEUED);
    while (queue.count > 0)
        last = command_queue_take(&queue).arena;
    ck_assert_int_eq(last.dir, DIR_UP);
    ck_assert(last.bomb);
}
END_TEST

START_TEST(paddle_nudges_add_up_and_a_jump_replaces_a_jump)
{
    struct command_queue queue = {0};

    add_paddle(&queue, (struct paddle_command){PADDLE_JUMP, 10, true});
    add_paddle(&queue, (struct paddle_command){PADDLE_JUMP, 20, false});
    ck_assert(queue.count == 1 && queue.list[0].paddle.x == 20 &&
              command_queue_take(&queue).paddle.launch);
    add_paddle(&queue, (struct paddle_command){.move = PADDLE_NUDGE_LEFT});
    add_paddle(&queue, (struct paddle_command){.move = PADDLE_NUDGE_LEFT});
    ck_assert_int_eq(queue.count, 2);
}
END_TEST

static void send_paddle(struct test_client *client, int player, struct paddle_command command)
{
    hub_harness_ask(client, REQUEST_COMMAND,
                    .command = {.player = player, GAME_BREAKOUT, {.paddle = command}});
    hub_harness_wait(TICK_MS);
}

START_TEST(a_command_for_the_other_game_is_dropped)
{
    struct test_client *ann = play("pb");

    send_paddle(ann, 0, (struct paddle_command){PADDLE_LEFT, 0x101, true});
    ck_assert_int_eq(ann->state.world.bomb_count, 0);
}
END_TEST

START_TEST(either_player_steers_the_paddle_of_a_bonus_level)
{
    struct test_client *ann = hub_harness_connect("ann", "");
    struct room_config config;

    room_config_default(&config, MODE_STORY, ACCESS_CLOSED);
    config.setup.seats = 2;
    config.seats[0].kind = config.seats[1].kind = SEAT_PERSON;
    config.setup.progress.bonus_level = true;
    hub_harness_ask(ann, REQUEST_CREATE, .config = config);
    hub_harness_ask(ann, REQUEST_PROCEED);
    hub_harness_await(ann, PHASE_PLAYING);
    for (int player = 0; player < 2; player++) {
        send_paddle(ann, player, (struct paddle_command){PADDLE_JUMP, 200 + player, false});
        ck_assert_int_eq(ann->state.breakout.paddle, 200 + player);
    }
}
END_TEST

START_TEST(steering_in_the_countdown_stands_but_a_bomb_does_not)
{
    struct test_client *ann = hub_harness_connect("ann", "");

    hub_harness_ask(ann, REQUEST_CREATE, .config = hub_harness_config(ACCESS_CLOSED, "pb"));
    hub_harness_command(ann, 0, right);
    hub_harness_command(ann, 0, bomb);
    hub_harness_await(ann, PHASE_PLAYING);
    hub_harness_wait(TICK_MS);
    ck_assert_int_eq(ann->state.world.players[0].body.at.x, 5);
    ck_assert_int_eq(ann->state.world.bomb_count, 0);
}
END_TEST

START_TEST(a_paused_game_stands_still_and_needs_no_waking)
{
    struct test_client *ann = play("pb");
    int tick = ann->state.world.tick;

    hub_harness_ask(ann, REQUEST_PAUSE, .on = true);
    ck_assert(ann->room.paused);
    ck_assert_int_eq(hub_due(hub_harness.hub), TIME_NEVER);
    hub_harness_wait(60000);
    hub_harness_ask(ann, REQUEST_PAUSE, .on = false);
    hub_harness_wait(TICK_MS);
    ck_assert_int_eq(ann->state.world.tick, tick + 1);
}
END_TEST

START_TEST(a_result_waits_in_silence_and_a_rematch_keeps_the_wins)
{
    struct test_client *ann = play("pb");

    hub_harness_command(ann, 0, bomb);
    hub_harness_wait(20000);
    ck_assert_int_eq(ann->state.phase, PHASE_FINISHED);
    ck_assert_int_eq(hub_due(hub_harness.hub), TIME_NEVER);
    ck_assert_int_eq(hub_harness.reports, 1);
    ck_assert_str_eq(hub_harness.names[0], "ann");
    hub_harness_ask(ann, REQUEST_PROCEED);
    hub_harness_await(ann, PHASE_PLAYING);
    ck_assert(ann->state.round == 2 && ann->state.standings[1].wins == 1);
    hub_harness_ask(ann, REQUEST_RESTART);
    ck_assert(ann->state.round == 1 && ann->state.standings[1].wins == 0);
}
END_TEST

START_TEST(only_the_fallen_can_race_to_the_result)
{
    struct test_client *ann = play("pbb");

    ck_assert(!ann->room.may_proceed);
    hub_harness_ask(ann, REQUEST_PROCEED);
    hub_harness_command(ann, 0, bomb);
    hub_harness_wait(60 * TICK_MS);
    ck_assert_int_eq(ann->state.world.tick, 60);
    ck_assert(ann->room.may_proceed);
    hub_harness_ask(ann, REQUEST_PROCEED);
    hub_harness_wait(15000);
    ck_assert_int_eq(ann->state.phase, PHASE_FINISHED);
}
END_TEST

START_TEST(a_backdrop_plays_on_and_reports_nothing)
{
    struct test_client *ann = hub_harness_connect("ann", "");
    struct room_config config = hub_harness_config(ACCESS_CLOSED, "bb");

    config.attract_mode = true;
    config.setup.modifiers = 1 << MODIFIER_SUDDEN_DEATH;
    hub_harness_ask(ann, REQUEST_CREATE, .config = config);
    hub_harness_await(ann, PHASE_FINISHED);
    hub_harness_await(ann, PHASE_COUNTDOWN);
    ck_assert_int_eq(hub_harness.reports, 0);
}
END_TEST

START_TEST(a_tournament_of_bots_plays_through_to_its_champion)
{
    struct test_client *ann = hub_harness_connect("ann", "");
    struct room_config config = hub_harness_config(ACCESS_CLOSED, "bb");

    config.setup.mode = MODE_TOURNAMENT;
    config.setup.goal = 2;
    config.setup.modifiers = 1 << MODIFIER_SUDDEN_DEATH;
    hub_harness_ask(ann, REQUEST_CREATE, .config = config);
    hub_harness_await(ann, PHASE_OVER);
    ck_assert_int_ge(hub_harness.reports, 2);
}
END_TEST

START_TEST(a_seed_repeats_a_game_and_never_leaves_the_hub)
{
    struct test_client *ann = hub_harness_connect("ann", "");
    struct room_config config = hub_harness_config(ACCESS_CLOSED, "bbbb");
    uint64_t hashes[3];

    config.setup.seed = 7;
    config.seats[0].level = config.seats[1].level = BOT_NORMAL;
    for (int i = 0; i < COUNT(hashes); i++) {
        config.seeded = i < 2;
        hub_harness_ask(ann, REQUEST_CREATE, .config = config);
        hub_harness_await(ann, PHASE_PLAYING);
        hub_harness_wait(5000);
        hashes[i] = world_hash(&ann->state.world);
        ck_assert_uint_eq(ann->room.config.setup.seed, 0);
    }
    ck_assert(hashes[0] == hashes[1] && hashes[0] != hashes[2]);
}
END_TEST

START_TEST(a_hub_that_was_held_up_skips_the_time)
{
    struct test_client *ann = play("pb");
    struct hub_status status;

    hub_advance(hub_harness.hub, hub_harness.now + 60000);
    hub_status(hub_harness.hub, &status);
    ck_assert_int_eq(ann->state.world.tick, 1);
    ck_assert_uint_eq(status.late_ticks, 1);
}
END_TEST

START_TEST(a_plan_that_cannot_be_played_is_refused_with_the_reason)
{
    struct test_client *ann = hub_harness_connect("ann", "");
    struct room_config config = hub_harness_config(ACCESS_CLOSED, "pb");

    memcpy(config.setup.map, "nowhere", sizeof "nowhere");
    hub_harness_ask(ann, REQUEST_CREATE, .config = config);
    assert_contains(ann->refusal, "nowhere");
    ck_assert(!ann->in_room);
}
END_TEST

START_TEST(the_local_link_runs_a_hub_by_the_time_it_is_given)
{
    static struct message message;
    struct error error;
    struct hub_client *link =
        local_hub_connect(&(struct local_hub){.catalog = shipped_catalog(), .name = "ann"}, &error);
    const enum message_type expected[] = {MESSAGE_WELCOME, MESSAGE_ROOM, MESSAGE_SNAPSHOT};

    hub_client_send(
        link, &(struct request){REQUEST_CREATE, .config = hub_harness_config(ACCESS_CLOSED, "pb")});
    for (int i = 0; i < COUNT(expected); i++) {
        ck_assert_int_eq(hub_client_receive(link, 5000, &message), HUB_CLIENT_MESSAGE);
        ck_assert_int_eq(message.type, expected[i]);
    }
    ck_assert_int_eq(hub_client_receive(link, hub_client_due(link) - 1, &message),
                     HUB_CLIENT_EMPTY);
    ck_assert_int_eq(hub_client_receive(link, hub_client_due(link), &message), HUB_CLIENT_MESSAGE);
    ck_assert_int_eq(message.snapshot.state.phase_age, 1);
    hub_client_close(link);
}
END_TEST

START_TEST(a_command_waits_for_the_tick_that_it_names)
{
    const union game_command drop = {.arena.bomb = true},
                             left = {.arena = {.steer = STEER_STEP, .dir = DIR_LEFT}};
    struct command_queue queue = {0};

    command_queue_add(&queue, &arena_ops, drop, 2);
    command_queue_add(&queue, &arena_ops, left, GAME_MAX_LEAD);
    for (int tick = 0; tick <= GAME_MAX_LEAD + 1; tick++) {
        struct command taken = command_queue_take(&queue).arena;

        ck_assert_int_eq(taken.bomb, tick == 2);
        ck_assert_int_eq(taken.dir == DIR_LEFT, tick == GAME_MAX_LEAD);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_command_waits_for_the_tick_that_it_names);
    tcase_add_checked_fixture(tests, hub_harness_begin, hub_harness_end);
    tcase_add_test(tests, a_closed_room_starts_at_once_with_its_makers_players);
    tcase_add_test(tests, two_keys_in_one_tick_both_count);
    tcase_add_test(tests, commands_share_a_tick_only_where_that_changes_nothing);
    tcase_add_test(tests, a_flood_of_keys_builds_no_backlog_and_the_last_one_stands);
    tcase_add_test(tests, paddle_nudges_add_up_and_a_jump_replaces_a_jump);
    tcase_add_test(tests, a_command_for_the_other_game_is_dropped);
    tcase_add_test(tests, either_player_steers_the_paddle_of_a_bonus_level);
    tcase_add_test(tests, steering_in_the_countdown_stands_but_a_bomb_does_not);
    tcase_add_test(tests, a_paused_game_stands_still_and_needs_no_waking);
    tcase_add_test(tests, a_result_waits_in_silence_and_a_rematch_keeps_the_wins);
    tcase_add_test(tests, only_the_fallen_can_race_to_the_result);
    tcase_add_test(tests, a_backdrop_plays_on_and_reports_nothing);
    tcase_add_test(tests, a_tournament_of_bots_plays_through_to_its_champion);
    tcase_add_test(tests, a_seed_repeats_a_game_and_never_leaves_the_hub);
    tcase_add_test(tests, a_hub_that_was_held_up_skips_the_time);
    tcase_add_test(tests, a_plan_that_cannot_be_played_is_refused_with_the_reason);
    tcase_add_test(tests, the_local_link_runs_a_hub_by_the_time_it_is_given);
}

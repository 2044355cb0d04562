/* Rooms with hosts, the lobby, chat and names. */
#include "base/rng.h"
#include "base/text.h"
#include "hub/player_name.h"
#include "support/hub_harness.h"

static struct test_client *host(enum access access, const char *seats)
{
    struct test_client *ann = hub_harness_connect("ann", "A");

    hub_harness_ask(ann, REQUEST_CREATE, .config = hub_harness_config(access, seats));
    return ann;
}

static struct test_client *join(const char *name, const struct test_client *other)
{
    struct test_client *visitor = hub_harness_connect(name, name);

    hub_harness_say(visitor, REQUEST_JOIN, other->room.code);
    return visitor;
}

START_TEST(the_lobby_lists_public_rooms_only_and_is_silent_until_it_changes)
{
    struct test_client *ann = host(ACCESS_PRIVATE, "..b.");
    struct test_client *bob = hub_harness_connect("bob", "");

    hub_harness_ask(bob, REQUEST_BROWSE, .on = true);
    ck_assert(bob->lobby.online == 2 && bob->lobby.room_count == 0);
    hub_harness_say(bob, REQUEST_JOIN, "ann's room");
    assert_contains(bob->refusal, "no room");
    hub_harness_ask(ann, REQUEST_CONFIGURE, .config = hub_harness_config(ACCESS_PUBLIC, "..b."));
    hub_harness_wait(60000);
    ck_assert(bob->lobby.room_count == 1 && bob->lobby.rooms[0].seats == 3);
    ck_assert_str_eq(bob->lobby.rooms[0].title, "ann's room");
    ck_assert_int_eq(bob->messages, 3);
}
END_TEST

START_TEST(a_room_that_turns_private_gets_a_new_code)
{
    struct test_client *ann = host(ACCESS_PUBLIC, "..");
    struct room_view before = ann->room;

    hub_harness_ask(ann, REQUEST_CONFIGURE, .config = hub_harness_config(ACCESS_PRIVATE, ".."));
    ck_assert_str_ne(ann->room.code, before.code);
    ck_assert_int_eq(join("bob", ann)->room.mine, 2);
}
END_TEST

START_TEST(a_room_starts_when_all_are_ready)
{
    struct test_client *ann = host(ACCESS_PRIVATE, "....");

    hub_harness_ask(ann, REQUEST_READY, .on = true);
    hub_harness_wait(60000);

    struct test_client *bob = join("bob", ann);

    ck_assert(!bob->room.playing && bob->room.seats[0].ready);
    hub_harness_ask(bob, REQUEST_READY, .on = true);
    ck_assert(ann->room.playing);
}
END_TEST

START_TEST(the_host_can_start_without_the_unready_after_a_warning)
{
    struct test_client *ann = host(ACCESS_PUBLIC, "..");
    struct test_client *bob = join("bob", ann);

    hub_harness_ask(bob, REQUEST_START);
    assert_contains(bob->refusal, "host");
    hub_harness_ask(ann, REQUEST_START);
    ck_assert_int_eq(bob->room.starts_in, 5);
    hub_harness_wait(5000);
    ck_assert(bob->room.playing);
}
END_TEST

START_TEST(when_the_host_leaves_another_takes_over)
{
    struct test_client *ann = host(ACCESS_PUBLIC, "...");
    struct test_client *eye = hub_harness_connect("eye", "");

    hub_harness_say(eye, REQUEST_WATCH, "");

    struct test_client *bob = join("bob", ann);

    hub_detach(ann->member, true);
    ck_assert(bob->room.hosting && !eye->room.hosting);
    assert_contains(eye->heard, "bob is now the host");
}
END_TEST

START_TEST(a_new_plan_moves_people_but_never_unseats_them)
{
    struct test_client *ann = host(ACCESS_PUBLIC, "...");
    struct test_client *bob = join("bob", ann);

    hub_harness_ask(bob, REQUEST_READY, .on = true);
    hub_harness_ask(ann, REQUEST_CONFIGURE, .config = hub_harness_config(ACCESS_PUBLIC, ".bb"));
    assert_contains(ann->refusal, "need a seat");
    hub_harness_ask(ann, REQUEST_CONFIGURE, .config = hub_harness_config(ACCESS_PUBLIC, ".bb."));
    ck_assert(bob->room.mine == 8 && !bob->room.seats[3].ready);
}
END_TEST

START_TEST(players_pick_teams_and_bots_keep_them_even)
{
    struct test_client *ann = host(ACCESS_PUBLIC, "..bb");
    struct test_client *bob = join("bob", ann);
    struct room_config config = hub_harness_config(ACCESS_PUBLIC, "..bb");

    config.setup.teams = true;
    hub_harness_ask(ann, REQUEST_CONFIGURE, .config = config);
    hub_harness_ask(bob, REQUEST_TEAM, .number = 0);
    ck_assert_mem_eq(ann->room.config.setup.team, "\0\0\1\1", 4);
}
END_TEST

START_TEST(a_host_cannot_wipe_out_a_round_that_others_are_playing)
{
    struct test_client *ann = host(ACCESS_PUBLIC, "..");
    struct test_client *bob = join("bob", ann);

    hub_harness_ask(ann, REQUEST_START);
    hub_harness_await(ann, PHASE_PLAYING);
    hub_harness_command(ann, 0, (struct command){.bomb = true});
    hub_harness_ask(ann, REQUEST_RESTART);
    hub_harness_ask(ann, REQUEST_STOP);
    hub_harness_wait(TICK_MS);
    ck_assert(bob->room.stopping);
    hub_harness_wait(10000);
    ck_assert(hub_harness.reports == 1 && !bob->room.playing && bob->in_room);
}
END_TEST

static int ticks_after_asking_to_skip(struct test_client *visitor)
{
    int before = visitor->state.world.tick;

    hub_harness_ask(visitor, REQUEST_PROCEED);
    hub_harness_wait(1000);
    return visitor->state.world.tick - before;
}

START_TEST(a_round_can_be_skipped_only_once_every_person_is_out)
{
    struct test_client *ann = host(ACCESS_PUBLIC, "..bb");
    struct test_client *bob = join("bob", ann);

    hub_harness_ask(ann, REQUEST_START);
    hub_harness_await(ann, PHASE_PLAYING);
    hub_harness_command(bob, 0, (struct command){.bomb = true});
    hub_harness_wait(3000);
    ck_assert_int_eq(ticks_after_asking_to_skip(bob), TICKS_PER_SECOND);
    hub_harness_command(ann, 0, (struct command){.bomb = true});
    hub_harness_wait(3000);
    ck_assert_int_gt(ticks_after_asking_to_skip(bob), 2 * TICKS_PER_SECOND);
}
END_TEST

START_TEST(a_tournament_ends_in_the_waiting_room)
{
    struct test_client *ann = hub_harness_connect("ann", "");
    struct room_config config = hub_harness_config(ACCESS_PUBLIC, ".b");

    config.setup.mode = MODE_TOURNAMENT;
    config.setup.goal = 1;
    hub_harness_ask(ann, REQUEST_CREATE, .config = config);
    hub_harness_ask(ann, REQUEST_START);
    hub_harness_await(ann, PHASE_PLAYING);
    hub_harness_command(ann, 0, (struct command){.bomb = true});
    hub_harness_await(ann, PHASE_OVER);
    hub_harness_wait(11000);
    ck_assert(ann->in_room && !ann->room.playing);
}
END_TEST

START_TEST(a_story_room_seats_no_bots_and_either_friend_turns_a_card)
{
    struct test_client *ann = hub_harness_connect("ann", "");
    struct room_config config;

    room_config_default(&config, MODE_STORY, ACCESS_PRIVATE);
    config.setup.seats = 2;
    config.setup.progress.stage = 1;
    hub_harness_ask(ann, REQUEST_CREATE, .config = config);
    hub_harness_ask(ann, REQUEST_START);
    ck_assert_int_eq(ann->state.world.player_count, 1);

    struct test_client *bob = join("bob", ann);

    ck_assert(bob->room.queued);
    hub_harness_ask(ann, REQUEST_STOP);
    hub_harness_ask(bob, REQUEST_READY, .on = true);
    hub_harness_ask(ann, REQUEST_START);
    ck_assert(bob->room.mine == 2 && bob->state.world.player_count == 2);
    hub_harness_ask(bob, REQUEST_PROCEED);
    ck_assert(ann->state.phase == PHASE_COUNTDOWN && ann->state.progress.stage == 1);
}
END_TEST

START_TEST(a_watcher_sees_no_secrets_and_steers_nothing)
{
    struct test_client *ann = host(ACCESS_PUBLIC, "..");
    struct test_client *eye = hub_harness_connect("eye", "");

    hub_harness_ask(ann, REQUEST_START);
    hub_harness_say(eye, REQUEST_WATCH, "");
    hub_harness_await(eye, PHASE_PLAYING);
    hub_harness_command(eye, 0, (struct command){.bomb = true});
    hub_harness_wait(200);
    ck_assert(eye->room.mine == 0 && !eye->room.queued && ann->room.watchers == 1);
    ck_assert_int_eq(eye->state.world.bomb_count, 0);
    for (int i = 0; i < MAP_MAX_TILES; i++)
        ck_assert_int_eq(eye->state.world.tiles[i / MAP_MAX_WIDTH][i % MAP_MAX_WIDTH].item,
                         ITEM_NONE);
}
END_TEST

START_TEST(the_operators_limits_are_kept_and_explained)
{
    struct room_config config = hub_harness_config(ACCESS_PUBLIC, ".b");

    hub_harness.policy.rooms = 1;
    hub_harness.policy.no_expert = true;
    hub_harness.policy.idle_seconds = 60;
    hub_harness_apply();

    struct test_client *ann = host(ACCESS_PUBLIC, "..");
    struct test_client *bob = hub_harness_connect("bob", "");

    hub_harness_ask(bob, REQUEST_QUICK);
    assert_contains(bob->refusal, "rooms are in use");
    config.seats[1].level = BOT_EXPERT;
    hub_harness_ask(ann, REQUEST_CONFIGURE, .config = config);
    assert_contains(ann->refusal, "Expert");
    hub_harness_wait(50000);
    hub_harness_ask(ann, REQUEST_ACTIVE);
    hub_harness_ask(bob, REQUEST_LATENCY, .number = 5);
    hub_harness_wait(11000);
    ck_assert_str_eq(ann->dismissal, "");
    assert_contains(bob->dismissal, "idle");
}
END_TEST

START_TEST(chat_stays_in_its_room)
{
    struct test_client *ann = host(ACCESS_PUBLIC, "..");
    struct test_client *bob = join("bob", ann);
    struct test_client *cat = hub_harness_connect("cat", "");

    hub_harness_say(bob, REQUEST_SAY, " hi \033[31mthere\a ");
    hub_harness_say(cat, REQUEST_SAY, "anyone?");
    ck_assert_str_eq(ann->heard, ": bob joined\nbob: hi there\n");
    ck_assert_str_eq(cat->heard, "cat: anyone?\n");
}
END_TEST

START_TEST(the_ignored_stay_unheard_under_a_new_name)
{
    struct test_client *ann = hub_harness_connect("ann", "");
    struct test_client *bob = hub_harness_connect("bob", "");

    hub_harness_say(ann, REQUEST_SAY, "/ignore BOB");
    hub_identify(bob->member, &(struct identity){.name = "rob"});
    hub_harness_say(bob, REQUEST_SAY, "pest");
    hub_harness_say(ann, REQUEST_SAY, "/unignore bob");
    hub_harness_say(bob, REQUEST_SAY, "sorry");
    ck_assert_ptr_null(strstr(ann->heard, "pest"));
    assert_contains(ann->heard, "rob: sorry");
    ck_assert_ptr_null(strstr(bob->heard, "gnor"));
}
END_TEST

START_TEST(chat_is_rationed_and_the_muted_are_told)
{
    struct test_client *ann = hub_harness_connect("ann", "");
    struct test_client *bob = hub_harness_connect("bob", "");

    hub_harness.policy.chat_per_minute = 30;
    hub_harness_apply();
    for (int i = 0; i < 20; i++)
        hub_harness_say(ann, REQUEST_SAY, "spam");
    ck_assert_int_eq(bob->messages, 5);
    assert_contains(ann->heard, "Slow down");
    hub_harness_wait(2000);
    hub_harness_say(ann, REQUEST_SAY, "again");
    hub_mute(ann->member, true);
    hub_harness_wait(60000);
    hub_harness_say(ann, REQUEST_SAY, "hello");
    ck_assert_int_eq(bob->messages, 6);
    assert_contains(ann->heard, "muted");
}
END_TEST

START_TEST(any_chat_rate_lets_a_first_line_through)
{
    static const int rates[] = {0, 1000000, 1};
    struct test_client *ann = hub_harness_connect("ann", "");

    for (int i = 0; i < COUNT(rates); i++) {
        hub_harness.policy.chat_per_minute = rates[i];
        hub_harness_apply();
        hub_harness_say(ann, REQUEST_SAY, "hi");
        hub_harness_wait(10);
    }
    ck_assert_str_eq(ann->heard, "ann: hi\nann: hi\nann: hi\n");
}
END_TEST

START_TEST(names_are_cleaned_cut_and_compared_without_case)
{
    static const char *const unfit[] = {"",    " ",        "\033[2J", "BOOM",  "bot pip",
                                        "a#2", "10.0.0.1", "-v",      "\u3000"};
    char name[PLAYER_NAME_SIZE];
    struct error error;

    for (int i = 0; i < COUNT(unfit); i++)
        ck_assert_msg(!name_tidy(name, unfit[i], &error), "'%s' passed", unfit[i]);
    ck_assert(name_tidy(name, "\u00a0 Ann\u200b \u2003 Lee is too long", &error));
    ck_assert_str_eq(name, "Ann Lee is t");
    ck_assert(name_same("Ann", "aNN") && name_same("ann", "\uff21nn") && !name_same("ann", "anne"));
    ck_assert(name_same("Émile", "éMILE") && name_same("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"));
    for (uint64_t rng = 0; rng < 500; rng++) {
        char tidy[PLAYER_NAME_SIZE];

        name_generate(name, rng);
        ck_assert(name_tidy(tidy, name, &error) && strcmp(tidy, name) == 0);
    }
}
END_TEST

static struct request random_request(struct rng *rng, const char *code)
{
    static const char *const seatings[] = {"p", "pp", "..", ".b.", "pb.p", "b.......", "bb"};
    struct request request = {.type = 1 + rng_below(rng, REQUEST_COUNT - 1)};

    if (request.type == REQUEST_CREATE || request.type == REQUEST_CONFIGURE) {
        request.config = hub_harness_config(rng_below(rng, ACCESS_COUNT),
                                            seatings[rng_below(rng, COUNT(seatings))]);
        request.config.setup.mode = rng_below(rng, MODE_COUNT);
        request.config.setup.teams = rng_chance(rng, 20);
        request.config.rotate = rng_chance(rng, 50);
    } else if (request.type == REQUEST_JOIN || request.type == REQUEST_WATCH) {
        text_copy(request.text, sizeof request.text, code);
    } else if (request.type == REQUEST_HOST) {
        request.host = (struct host_request){rng_below(rng, HOST_ACTION_COUNT),
                                             {(char)('a' + rng_below(rng, 6))}};
    } else if (request.type == REQUEST_COMMAND) {
        request.command.action.arena.bomb = true;
    } else {
        request.number = rng_below(rng, 2);
    }
    return request;
}

/* No two may steer one seat, and all that is sent must fit the wire (see club.c). */
START_TEST(any_requests_in_any_order_leave_the_hub_sound)
{
    struct test_client *crowd[6];
    struct rng rng = {3};
    struct hub_status status;

    for (int i = 0; i < COUNT(crowd); i++)
        crowd[i] =
            hub_harness_connect((char[]){(char)('a' + i), 0}, (char[]){(char)('A' + i / 2), 0});
    for (int turn = 0; turn < 8000; turn++) {
        struct test_client *one = crowd[rng_below(&rng, COUNT(crowd))];
        struct test_client *other = crowd[rng_below(&rng, COUNT(crowd))];
        struct request request = random_request(&rng, other->room.code);

        if (!hub_receive(one->member, &request))
            ck_abort_msg("request %d was called illegal", request.type);
        hub_harness_wait(rng_chance(&rng, 2) ? 3000 : 10);
        if (one != other && one->in_room && other->in_room &&
            strcmp(one->room.code, other->room.code) == 0 && (one->room.mine & other->room.mine))
            ck_abort_msg("two steer one seat at turn %d", turn);
    }
    for (int i = 0; i < COUNT(crowd); i++)
        hub_detach(crowd[i]->member, true);
    hub_harness_wait(300000);
    hub_status(hub_harness.hub, &status);
    ck_assert(status.rooms == 0 && status.rounds > 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, hub_harness_begin, hub_harness_end);
    tcase_add_test(tests, the_lobby_lists_public_rooms_only_and_is_silent_until_it_changes);
    tcase_add_test(tests, a_room_that_turns_private_gets_a_new_code);
    tcase_add_test(tests, a_room_starts_when_all_are_ready);
    tcase_add_test(tests, the_host_can_start_without_the_unready_after_a_warning);
    tcase_add_test(tests, when_the_host_leaves_another_takes_over);
    tcase_add_test(tests, a_new_plan_moves_people_but_never_unseats_them);
    tcase_add_test(tests, players_pick_teams_and_bots_keep_them_even);
    tcase_add_test(tests, a_host_cannot_wipe_out_a_round_that_others_are_playing);
    tcase_add_test(tests, a_round_can_be_skipped_only_once_every_person_is_out);
    tcase_add_test(tests, a_tournament_ends_in_the_waiting_room);
    tcase_add_test(tests, a_story_room_seats_no_bots_and_either_friend_turns_a_card);
    tcase_add_test(tests, a_watcher_sees_no_secrets_and_steers_nothing);
    tcase_add_test(tests, the_operators_limits_are_kept_and_explained);
    tcase_add_test(tests, chat_stays_in_its_room);
    tcase_add_test(tests, the_ignored_stay_unheard_under_a_new_name);
    tcase_add_test(tests, chat_is_rationed_and_the_muted_are_told);
    tcase_add_test(tests, any_chat_rate_lets_a_first_line_through);
    tcase_add_test(tests, names_are_cleaned_cut_and_compared_without_case);
    tcase_add_test(tests, any_requests_in_any_order_leave_the_hub_sound);
}

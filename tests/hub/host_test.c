/* What a host can do about the people in a room. */
#include "base/text.h"
#include "support/hub_harness.h"

static struct test_client *ann, *bob, *cat;

static struct test_client *join(const char *name, const char *key)
{
    struct test_client *client = hub_harness_connect(name, key);

    hub_harness_say(client, REQUEST_JOIN, ann->room.code);
    return client;
}

/* ann hosts, she and bob have the two seats, and cat waits. */
static void open_room(bool rotate, bool unrated)
{
    struct room_config config = hub_harness_config(ACCESS_PUBLIC, "..");

    config.rotate = rotate;
    config.unrated = unrated;
    ann = hub_harness_connect("ann", "A");
    hub_harness_ask(ann, REQUEST_CREATE, .config = config);
    bob = join("bob", "B");
    cat = join("cat", "C");
}

static void act(struct test_client *client, enum host_action action, const char *name)
{
    struct request request = {.type = REQUEST_HOST, .host.action = action};

    text_copy(request.host.name, sizeof request.host.name, name);
    ck_assert(hub_receive(client->member, &request));
}

static void start(void)
{
    hub_harness_ask(ann, REQUEST_START);
    hub_harness_await(ann, PHASE_PLAYING);
}

START_TEST(only_the_host_acts_and_is_told_who_is_there)
{
    open_room(false, false);
    act(bob, HOST_KICK, "cat");
    assert_contains(bob->refusal, "Only the room's host");
    ck_assert(cat->in_room && bob->room.person_count == 0 && ann->room.person_count == 2);
    ck_assert(ann->room.people[0].role == ROLE_SEATED && ann->room.people[1].role == ROLE_QUEUED);
    act(ann, HOST_KICK, "dan");
    assert_contains(ann->refusal, "Nobody here is called dan");
    act(ann, HOST_HAND_OVER, "CAT");
    ck_assert(cat->room.hosting && !ann->room.hosting);
    ck_assert_str_eq(ann->room.host, "cat");
}
END_TEST

START_TEST(someone_kicked_stays_out_under_any_name)
{
    open_room(false, false);
    act(ann, HOST_KICK, "bob");
    ck_assert(!bob->in_room && cat->room.mine);
    assert_contains(bob->heard, "kicked");
    assert_contains(join("robert", "B")->refusal, "kicked");
    ck_assert(join("gus", "")->in_room);
    act(ann, HOST_KICK, "gus");
    assert_contains(join("Gus", "")->refusal, "kicked");
    ck_assert(join("hal", "")->in_room);
}
END_TEST

START_TEST(a_locked_room_admits_only_a_dropped_player)
{
    open_room(false, false);
    act(ann, HOST_LOCK, "");
    assert_contains(join("dan", "D")->refusal, "locked");
    start();
    hub_detach(bob->member, true);
    ck_assert(hub_harness_connect("bob", "B")->room.mine);
    act(ann, HOST_UNLOCK, "");
    ck_assert(join("eve", "E")->in_room);
}
END_TEST

START_TEST(the_host_chooses_who_sits_and_need_not_play)
{
    open_room(false, false);

    struct test_client *dan = join("dan", "D");

    ck_assert(cat->room.queue_place == 1 && dan->room.queue_place == 2);
    act(ann, HOST_SEAT, "dan");
    act(ann, HOST_UNSEAT, "bob");
    ck_assert(dan->room.mine && !bob->room.mine && cat->room.queue_place == 1);
    hub_harness_say(bob, REQUEST_JOIN, ann->room.code);
    assert_contains(bob->refusal, "chosen who plays");
    act(ann, HOST_UNSEAT, "ann");
    start();
    ck_assert(ann->room.hosting && !ann->room.mine && cat->room.mine);
}
END_TEST

START_TEST(a_rated_round_is_played_out_before_anyone_is_removed)
{
    open_room(false, false);
    start();
    act(ann, HOST_KICK, "bob");
    ck_assert(bob->room.mine && bob->in_room);
    hub_harness_await(ann, PHASE_FINISHED);
    ck_assert(!bob->in_room && !hub_harness.report.seats[1].abandoned);
    ck_assert(!hub_harness.report.unrated);
}
END_TEST

START_TEST(an_unrated_room_says_so_and_can_be_restarted)
{
    open_room(false, true);
    start();
    ck_assert(ann->room.may_restart);
    hub_harness_await(ann, PHASE_FINISHED);
    ck_assert(hub_harness.report.unrated);
}
END_TEST

START_TEST(rotation_gives_everyone_the_same_number_of_rounds)
{
    int played[3] = {0};

    open_room(true, false);
    start();
    for (int round = 0; round < 3; round++) {
        played[0] += ann->room.mine != 0;
        played[1] += bob->room.mine != 0;
        played[2] += cat->room.mine != 0;
        hub_harness_await(ann, PHASE_FINISHED);
        hub_harness_await(ann, PHASE_PLAYING);
    }
    ck_assert(played[0] == 2 && played[1] == 2 && played[2] == 2);
}
END_TEST

START_TEST(the_host_can_rotate_by_hand_between_matches)
{
    open_room(false, false);
    act(ann, HOST_ROTATE, "");
    ck_assert(ann->room.queued && ann->room.hosting && bob->room.mine && cat->room.mine);
    start();
    act(ann, HOST_ROTATE, "");
    assert_contains(ann->refusal, "waiting room");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, hub_harness_begin, hub_harness_end);
    tcase_add_test(tests, only_the_host_acts_and_is_told_who_is_there);
    tcase_add_test(tests, someone_kicked_stays_out_under_any_name);
    tcase_add_test(tests, a_locked_room_admits_only_a_dropped_player);
    tcase_add_test(tests, the_host_chooses_who_sits_and_need_not_play);
    tcase_add_test(tests, a_rated_round_is_played_out_before_anyone_is_removed);
    tcase_add_test(tests, an_unrated_room_says_so_and_can_be_restarted);
    tcase_add_test(tests, rotation_gives_everyone_the_same_number_of_rounds);
    tcase_add_test(tests, the_host_can_rotate_by_hand_between_matches);
}

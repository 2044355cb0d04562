/* Outside bots in a hub: late answers, the ladder and invitations. */
#include <stdio.h>

#include "base/text.h"
#include "hub/outside_bots.h"
#include "support/hub_harness.h"

struct test_bot {
    struct outside_bot *seat;
    struct outside_view view;
    int views;
    char dismissal[CHAT_SIZE];
};

static struct test_bot one, two;
static struct bot_ladder_seat last_match[BOT_LADDER_SEATS];
static int matches;

static void on_show(void *peer, const struct outside_view *view)
{
    ((struct test_bot *)peer)->view = *view;
    ((struct test_bot *)peer)->views++;
}

static void on_dismiss(void *peer, const char *why)
{
    text_copy(((struct test_bot *)peer)->dismissal, CHAT_SIZE, why);
}

static void on_match_finished(void *peer, const struct bot_ladder_seat seats[BOT_LADDER_SEATS])
{
    (void)peer;
    memcpy(last_match, seats, sizeof last_match);
    matches++;
}

static void attach(struct test_bot *bot, const char *name)
{
    static const struct outside_hooks hooks = {on_show, on_dismiss, on_match_finished};
    struct identity identity = {0};

    snprintf(identity.name, sizeof identity.name, OUTSIDE_BOT_MARK "%s", name);
    text_copy(identity.key, sizeof identity.key, name);
    *bot = (struct test_bot){.seat = hub_attach_bot(hub_harness.hub, &identity, &hooks, bot)};
}

static void answer(const struct test_bot *bot, struct command command)
{
    hub_receive_answer(bot->seat, &(struct outside_answer){bot->view.world.tick + 1, command});
}

static void await_round(const struct test_bot *bot)
{
    uint32_t round = bot->view.round;

    for (int waited = 0; bot->view.round == round; waited += TICK_MS) {
        ck_assert_int_lt(waited, 8000);
        hub_harness_wait(TICK_MS);
    }
}

/* Has a bot blow itself up. */
static void lose(const struct test_bot *bot)
{
    int before = matches;

    answer(bot, (struct command){.bomb = true});
    hub_harness_wait(2500);
    ck_assert_int_eq(matches, before + 1);
}

static bool was_between_outside_bots(void)
{
    return last_match[0].key[0] && last_match[1].key[0];
}

static void finish(void)
{
    if (one.seat)
        hub_detach_bot(one.seat, false);
    if (two.seat)
        hub_detach_bot(two.seat, false);
    one.seat = two.seat = NULL;
    matches = 0;
    hub_harness_end();
}

START_TEST(a_late_answer_is_played_and_the_bot_is_told)
{
    attach(&one, "one");
    await_round(&one);
    hub_harness_wait(3 * TICK_MS);
    ck_assert_int_eq(one.views, 1);
    answer(&one, (struct command){.bomb = true});
    hub_harness_wait(TICK_MS);
    ck_assert(one.view.missed == 3 && one.view.world.tick == 4);
    ck_assert_int_eq(world_bombs_down(&one.view.world, one.view.seat), 1);
}
END_TEST

START_TEST(a_bot_that_only_answers_the_wrong_tick_is_dismissed)
{
    attach(&one, "one");
    await_round(&one);
    for (int tick = 0; tick < OUTSIDE_SILENCE_SECONDS * TICKS_PER_SECOND; tick++) {
        ck_assert_str_eq(one.dismissal, "");
        hub_receive_answer(one.seat, &(struct outside_answer){.tick = one.view.world.tick});
        hub_harness_wait(TICK_MS);
    }
    assert_contains(one.dismissal, "wrong tick");
}
END_TEST

START_TEST(bots_meet_each_other_and_the_levels_in_turn)
{
    attach(&one, "one");
    attach(&two, "two");
    await_round(&one);
    lose(&one);
    ck_assert(was_between_outside_bots());
    ck_assert(last_match[two.view.seat].won && !last_match[one.view.seat].won);
    await_round(&one);
    lose(&one);
    ck_assert(!was_between_outside_bots() && last_match[1 - one.view.seat].level == BOT_EASY);
    lose(&two);
    await_round(&one);
    lose(&one);
    ck_assert(was_between_outside_bots());
}
END_TEST

START_TEST(people_watch_from_match_to_match_but_get_no_seat)
{
    struct test_client *ann = hub_harness_connect("ann", "A");

    attach(&one, "one");
    await_round(&one);
    hub_harness_say(ann, REQUEST_JOIN, "Bots: one v easy");
    ck_assert(ann->in_room && !ann->room.mine && !ann->room.hosting && !ann->room.queued);
    ck_assert_str_eq(ann->room.seats[one.view.seat].name, "Bot one");
    lose(&one);
    await_round(&one);
    ck_assert(ann->in_room);
    hub_harness_ask(ann, REQUEST_QUICK);
    hub_harness_await(ann, PHASE_PLAYING);
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        ck_assert_str_ne(ann->room.seats[seat].name, "Bot one");
}
END_TEST

START_TEST(only_a_host_invites_and_the_bot_goes_back_to_the_ladder)
{
    struct test_client *ann = hub_harness_connect("ann", "A");

    attach(&one, "one");
    hub_harness_say(ann, REQUEST_SAY, "/invite one");
    assert_contains(ann->heard, "Only a room's host");
    hub_harness_ask(ann, REQUEST_CREATE, .config = hub_harness_config(ACCESS_PRIVATE, ".."));
    hub_harness_say(ann, REQUEST_SAY, "/bots");
    assert_contains(ann->heard, "can /invite: one");
    hub_harness_say(ann, REQUEST_SAY, "/invite ONE");
    ck_assert_str_eq(ann->room.seats[1].name, "Bot one");
    hub_harness_ask(ann, REQUEST_START);
    await_round(&one);
    answer(&one, (struct command){.bomb = true});
    hub_harness_await(ann, PHASE_FINISHED);
    ck_assert(matches == 0 && hub_harness.report.seats[0].won);
    ck_assert_str_eq(hub_harness.report.seats[1].key, "");
    hub_harness_ask(ann, REQUEST_LEAVE);
    await_round(&one);
    lose(&one);
}
END_TEST

/* Returns a host who has invited the bot `one` in the middle of its ladder match. */
static struct test_client *invite_in_mid_match(void)
{
    struct test_client *ann = hub_harness_connect("ann", "A");

    attach(&one, "one");
    await_round(&one);
    hub_harness_ask(ann, REQUEST_CREATE, .config = hub_harness_config(ACCESS_PRIVATE, ".b"));
    hub_harness_say(ann, REQUEST_SAY, "/invite one");
    assert_contains(ann->heard, "Bot one will join after its match");
    return ann;
}

START_TEST(an_invited_bot_loses_its_ladder_match_before_it_comes)
{
    struct test_client *ann = invite_in_mid_match();

    hub_harness_say(ann, REQUEST_SAY, "/invite one");
    assert_contains(ann->heard, "invited already");
    ck_assert(!ann->room.seats[1].outside);
    lose(&one);
    ck_assert(!last_match[one.view.seat].won);
    hub_harness_wait(2000);
    ck_assert_str_eq(ann->room.seats[1].name, "Bot one");
}
END_TEST

START_TEST(an_invited_bot_that_disconnects_loses_its_match_and_the_room_is_told)
{
    struct test_client *ann = invite_in_mid_match();

    hub_detach_bot(one.seat, true);
    one.seat = NULL;
    ck_assert(matches == 1 && !last_match[one.view.seat].won);
    assert_contains(ann->heard, "Bot one has disconnected");
}
END_TEST

static const struct {
    struct request request;
    const char *notice;
} lapses[] = {
    {{.type = REQUEST_SAY, .text = "/uninvite one"}, "Bot one will not join"},
    {{.type = REQUEST_START}, "Bot one came too late"},
    {{.type = REQUEST_LEAVE}, ""},
};

START_TEST(a_bot_whose_invitation_lapses_stays_on_the_ladder)
{
    struct test_client *ann = invite_in_mid_match();

    ck_assert(hub_receive(ann->member, &lapses[_i].request));
    lose(&one);
    await_round(&one);
    lose(&one);
    assert_contains(ann->heard, lapses[_i].notice);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, hub_harness_begin, finish);
    tcase_add_test(tests, a_late_answer_is_played_and_the_bot_is_told);
    tcase_add_test(tests, a_bot_that_only_answers_the_wrong_tick_is_dismissed);
    tcase_add_test(tests, bots_meet_each_other_and_the_levels_in_turn);
    tcase_add_test(tests, people_watch_from_match_to_match_but_get_no_seat);
    tcase_add_test(tests, only_a_host_invites_and_the_bot_goes_back_to_the_ladder);
    tcase_add_test(tests, an_invited_bot_loses_its_ladder_match_before_it_comes);
    tcase_add_test(tests, an_invited_bot_that_disconnects_loses_its_match_and_the_room_is_told);
    tcase_add_loop_test(tests, a_bot_whose_invitation_lapses_stays_on_the_ladder, 0, COUNT(lapses));
}

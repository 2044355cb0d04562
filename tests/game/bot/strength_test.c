/*
 * A small sample of bench/bots.py. So few rounds cannot show a target met; the bars are set where a
 * sound bot clears them on nearly any seeds and a broken one does not.
 */
#include "support/bot_match.h"
#include "support/suite.h"

static const char *const rule_sets[] = {"classic", "league", "bubble"};

struct tally {
    int wins, losses; /* of the first bot */
    int suicides, team_kills;
    int ticks, ticks_still, jitters; /* while the first bot lived */
};

/* How the first bot has been walking. */
struct walk {
    struct point tile, before;
    int ticks_here, reversals;
};

static void track_walk(struct walk *walk, struct point tile, struct tally *tally)
{
    bool brief = ++walk->ticks_here < TICKS_PER_SECOND / 2;

    tally->ticks++;
    tally->ticks_still += !brief;
    if (point_equal(tile, walk->tile))
        return;
    walk->reversals = brief && point_equal(tile, walk->before) ? walk->reversals + 1 : 0;
    tally->jitters += walk->reversals == 4;
    *walk = (struct walk){tile, walk->tile, 0, walk->reversals};
}

static void count_deaths(const struct bot_match *match, struct tally *tally)
{
    for (int i = 0; i < match->events.count; i++) {
        const struct event *event = &match->events.list[i];

        if (event->type != EVENT_DEATH || event->by == NOBODY)
            continue;
        if (event->by == event->player)
            tally->suicides += event->player == 0;
        else
            tally->team_kills += match->plan.teams[event->by] == match->plan.teams[event->player];
    }
}

static void play_round(struct bot_match *match, int seed, struct tally *tally)
{
    struct walk walk = {0};

    bot_match_begin(match, seed);
    while (!match->world.over) {
        bot_match_step(match);
        count_deaths(match, tally);
        if (match->world.players[0].state == PLAYER_ALIVE)
            track_walk(&walk, player_tile(&match->world.players[0]), tally);
    }
    tally->wins += match->world.winners & 1;
    tally->losses += match->world.winners && !(match->world.winners & 1);
}

/* The rounds go through the rule sets in turn. */
static struct tally play(const char *levels, int rounds, int modifiers, bool teams)
{
    static struct bot_match match;
    struct tally tally = {0};

    for (int round = 0; round < rounds; round++) {
        bot_match_plan(&match, rule_sets[round % COUNT(rule_sets)], NULL, levels);
        match.plan.modifiers = modifiers;
        for (int i = 0; teams && i < match.plan.player_count; i++)
            match.plan.teams[i] = i % 2;
        play_round(&match, round, &tally);
    }
    return tally;
}

static const struct {
    const char *levels;
    int rounds;
} ladder[] = {{"easy,random", 12}, {"normal,easy", 12}, {"hard,normal", 18}, {"expert,hard", 9}};

START_TEST(each_level_beats_the_one_below_and_moves_like_a_player)
{
    struct tally tally = play(ladder[_i].levels, ladder[_i].rounds, 0, false);

    ck_assert_int_gt(tally.wins, tally.losses);
    ck_assert_int_lt(tally.ticks_still, tally.ticks / 2);
    ck_assert_int_le(tally.jitters, 1 + tally.ticks / (60 * TICKS_PER_SECOND));
}
END_TEST

START_TEST(hard_beats_three_easy)
{
    ck_assert_int_ge(play("hard,easy,easy,easy", 9, 0, false).wins, 6);
}
END_TEST

START_TEST(hard_does_not_blow_itself_up_at_full_fire)
{
    struct tally tally = play("hard,idle,idle,idle", 6, 1 << MODIFIER_MAX_FIRE, false);

    ck_assert_int_eq(tally.suicides, 0);
    ck_assert_int_eq(tally.wins, 6);
}
END_TEST

START_TEST(hard_spares_its_teammates)
{
    ck_assert_int_le(play("hard,hard,hard,hard", 3, 0, true).team_kills, 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, each_level_beats_the_one_below_and_moves_like_a_player, 0,
                        COUNT(ladder));
    tcase_add_test(tests, hard_beats_three_easy);
    tcase_add_test(tests, hard_does_not_blow_itself_up_at_full_fire);
    tcase_add_test(tests, hard_spares_its_teammates);
}

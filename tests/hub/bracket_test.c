/* The rules of a cup, on its value alone. */
#include <stdio.h>

#include "base/rng.h"
#include "hub/bracket.h"
#include "support/suite.h"

static struct cup cup;
static struct error error;

/* The lower the number, the higher the rating. */
static int enter(int number)
{
    struct identity who = {.rating = 2000 - number};

    snprintf(who.name, sizeof who.name, "p%d", number);
    snprintf(who.key, sizeof who.key, "K%d", number);
    return bracket_enter(&cup, &who, &error);
}

static void open_cup(int entrants, int seats)
{
    cup = (struct cup){.champion = NO_ENTRANT};
    cup_config_default(&cup.config);
    cup.config.seats = seats;
    for (int i = 0; i < entrants; i++)
        ck_assert_int_eq(enter(i), i);
}

static void assert_survives_encoding(void)
{
    static uint8_t bytes[CUP_MAX_BYTES];
    static struct cup copy;
    struct wire writer = wire_writer(bytes, sizeof bytes);

    cup_wire(&writer, &cup);

    struct wire reader = wire_reader(bytes, writer.at);

    cup_wire(&reader, &copy);
    if (!wire_done(&writer) || !wire_done(&reader) || copy.heat_count != cup.heat_count)
        ck_abort_msg("the cup does not survive its encoding");
}

/* With no `rng`, every heat is a tie in all respects. */
static void play_stage(struct rng *rng)
{
    int stage = cup.stage;

    bracket_begin_stage(&cup);
    for (int i = 0; i < cup.heat_count && cup.heats[i].stage <= stage; i++) {
        struct standing standings[MAX_PLAYERS] = {0};

        for (int seat = 0; rng && seat < MAX_PLAYERS; seat++)
            standings[seat].points = rng_below(rng, 3);
        if (cup.heats[i].state != HEAT_DONE)
            bracket_finish_heat(&cup, i, standings, 0);
    }
    assert_survives_encoding();
}

static void assert_draw_is_even(void)
{
    int least = MAX_PLAYERS, most = 0, total = 0;

    for (int i = 0; i < cup.heat_count; i++) {
        if (cup.heats[i].stage == cup.stage) {
            least = min_int(least, cup.heats[i].count);
            most = max_int(most, cup.heats[i].count);
            total += cup.heats[i].count;
        }
    }
    if (most - least > 1 || most > cup.config.seats || total != cup_count_in(&cup))
        ck_abort_msg("an uneven draw of %d", cup_count_in(&cup));
}

START_TEST(every_size_of_cup_and_heat_ends_with_one_champion)
{
    struct rng rng = {(uint64_t)_i};

    for (int entrants = CUP_MIN_ENTRANTS; entrants <= CUP_MAX_ENTRANTS; entrants++) {
        int firsts = 0;

        open_cup(entrants, _i);
        bracket_draw(&cup);
        while (cup.state == CUP_DRAWN && cup.stage < 7) {
            assert_draw_is_even();
            play_stage(&rng);
        }
        for (int i = 0; i < entrants; i++) {
            firsts += cup.entrants[i].place == 1;
            ck_assert(cup.entrants[i].place >= 1 && cup.entrants[i].place <= entrants);
        }
        ck_assert(cup.state == CUP_FINISHED && firsts == 1);
        ck_assert_int_eq(cup.entrants[cup.champion].place, 1);
    }
}
END_TEST

START_TEST(sixteen_play_seven_heats_and_ties_go_to_the_higher_seed)
{
    static const int places[] = {1, 2, 3, 4, 5, 5, 7, 7, 9, 9, 9, 9, 13, 13, 13, 13};

    open_cup(16, 4);
    bracket_draw(&cup);
    for (int heat = 0; heat < 4; heat++)
        ck_assert(cup.heats[heat].seats[0].entrant == heat &&
                  cup.heats[heat].seats[1].entrant == 7 - heat);
    while (cup.state == CUP_DRAWN)
        play_stage(NULL);
    ck_assert_int_eq(cup.heat_count, 7);
    for (int i = 0; i < 16; i++)
        ck_assert_int_eq(cup.entrants[i].place, places[i]);
}
END_TEST

START_TEST(a_heat_is_ranked_by_points_wins_and_kills_with_forfeits_last)
{
    const struct standing standings[MAX_PLAYERS] = {{.points = 9},
                                                    {.points = 3, .wins = 1},
                                                    {.points = 3, .wins = 1, .kills = 1},
                                                    {.points = 3, .wins = 2},
                                                    {.points = 4}};

    open_cup(5, 8);
    bracket_draw(&cup);
    bracket_begin_stage(&cup);
    bracket_finish_heat(&cup, 0, standings, 1);
    for (int i = 0; i < 5; i++)
        ck_assert_int_eq(cup.entrants[i].place, 5 - i);
}
END_TEST

START_TEST(an_odd_number_of_duellists_gives_the_top_seed_a_bye)
{
    open_cup(5, 2);
    bracket_draw(&cup);
    bracket_begin_stage(&cup);
    ck_assert(cup.heats[0].count == 1 && cup.heats[0].state == HEAT_DONE);
    ck_assert_int_eq(cup.entrants[0].stage, 1);
}
END_TEST

START_TEST(a_latecomer_is_drawn_in_until_the_first_heats_begin)
{
    open_cup(4, 4);
    bracket_draw(&cup);
    ck_assert(cup.heat_count == 1 && enter(4) == 4 && cup.heat_count == 2);
    bracket_begin_stage(&cup);
    ck_assert_int_eq(enter(5), NO_ENTRANT);
    assert_contains(error.text, "no more entries");
    ck_assert_int_eq(enter(4), 4);
}
END_TEST

START_TEST(a_full_cup_takes_a_newcomer_only_in_place_of_someone_away)
{
    open_cup(CUP_MAX_ENTRANTS, 4);
    ck_assert_int_eq(enter(64), NO_ENTRANT);
    assert_contains(error.text, "full");
    cup.entrants[8].away = true;
    ck_assert_int_eq(enter(64), 8);
    ck_assert_int_eq(cup_count_present(&cup), CUP_MAX_ENTRANTS);
}
END_TEST

START_TEST(a_withdrawal_gives_a_walkover_but_nobody_wins_without_playing)
{
    open_cup(4, 2);
    bracket_draw(&cup);
    play_stage(NULL);
    bracket_drop(&cup, 0, ENTRANT_WITHDRAWN);
    ck_assert(cup.state == CUP_FINISHED && cup.champion == 1 && cup.entrants[0].place == 2);

    open_cup(4, 2);
    bracket_draw(&cup);
    for (int i = 0; i < 3; i++)
        bracket_drop(&cup, i, ENTRANT_WITHDRAWN);
    ck_assert(cup.state == CUP_CANCELLED && cup.champion == NO_ENTRANT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_size_of_cup_and_heat_ends_with_one_champion, 2,
                        MAX_PLAYERS + 1);
    tcase_add_test(tests, sixteen_play_seven_heats_and_ties_go_to_the_higher_seed);
    tcase_add_test(tests, a_heat_is_ranked_by_points_wins_and_kills_with_forfeits_last);
    tcase_add_test(tests, an_odd_number_of_duellists_gives_the_top_seed_a_bye);
    tcase_add_test(tests, a_latecomer_is_drawn_in_until_the_first_heats_begin);
    tcase_add_test(tests, a_full_cup_takes_a_newcomer_only_in_place_of_someone_away);
    tcase_add_test(tests, a_withdrawal_gives_a_walkover_but_nobody_wins_without_playing);
}

#include "jam/bot/builtin.h"
#include "jam/bot/evaluate.h"
#include "jam/match.h"
#include "support/suite.h"

static struct jam_record record;

static void play(int seed, int sudden_death, int hard_seat)
{
    struct jam_match match = {.config = {.rules = jam_contest_rules, .seed = seed}};
    struct error error;

    match.config.rules.sudden_death = sudden_death;
    for (int id = 0; id < JAM_PLAYERS; id++)
        match.entrants[id].command = id == hard_seat ? "builtin:hard" : "builtin:easy";
    jam_record_free(&record);
    ck_assert(jam_match_play(&match, &record, &error));
}

/* What a bot on the other end of the protocol would make of a state. */
static struct jam_game through_the_protocol(const struct jam_game *game)
{
    struct jam_game told = {.rules = game->rules};
    struct buffer line = {0};
    struct error error;
    bool failed = false;

    jam_state_write(game, &record.names, &line);

    json_t *root = jam_json_parse("state", line.data, line.length, &error);

    jam_state_read(&told, (struct jam_reader){root, &failed, &error});
    ck_assert(!failed);
    json_decref(root);
    buffer_free(&line);
    return told;
}

START_TEST(the_worth_of_the_highest_scores_does_not_overflow)
{
    struct jam_forecast forecast;
    struct jam_game game;

    jam_begin(&game, &jam_contest_rules, 1);
    jam_forecast(&forecast, &game);

    int64_t at_first = jam_worth(&game, 0, &forecast);

    game.players[0].score = 5000000;
    ck_assert_int_eq(jam_worth(&game, 0, &forecast) - at_first, INT64_C(5000000) * JAM_POINT);
}
END_TEST

START_TEST(easy_breaks_the_blocks_and_is_seldom_hit)
{
    int hits = 0;

    for (int seed = 0; seed < 10; seed++) {
        play(seed, 240, -1);
        ck_assert_int_lt(jam_set_count(record.frames[238].game.blocks), 10);
        for (int i = 0; i < 239; i++)
            hits += record.frames[i].game.players[0].respawning == 10;
    }
    ck_assert_int_lt(hits, 10);
}
END_TEST

START_TEST(hard_beats_easy_knowing_only_what_the_protocol_tells)
{
    play(1, 100, 3);
    ck_assert_int_eq(record.results[3].rank, 1);
    for (int i = 0; i < record.count - 1; i += 5) {
        struct jam_game told = through_the_protocol(&record.frames[i].game);

        ck_assert_int_eq(jam_hard_choose(&told, 3), record.frames[i].actions[3]);
        if (told.players[0].alive)
            ck_assert_int_eq(jam_easy_choose(&told, 0), record.frames[i].actions[0]);
    }
}
END_TEST

START_TEST(hard_traps_a_rival_in_a_dead_end)
{
    struct jam_game game;

    jam_begin(&game, &jam_contest_rules, 1);
    game.blocks = jam_set_of(jam_cell(3, 4));
    game.players[0].cell = jam_cell(4, 5);
    game.players[1].cell = jam_cell(2, 0);
    game.players[2].cell = jam_cell(0, 0);
    game.players[3].cell = jam_cell(12, 10);
    jam_set_add(&game.walls, jam_cell(0, 1));
    for (int tick = 0; tick < 11; tick++) {
        struct jam_game known = game;

        jam_keep_visible(&known);
        jam_step(&game, (enum jam_action[]){JAM_STAY, jam_hard_choose(&known, 1),
                                            jam_easy_choose(&known, 2), JAM_STAY});
    }
    ck_assert_int_ge(game.players[1].score, 20);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_worth_of_the_highest_scores_does_not_overflow);
    tcase_add_test(tests, easy_breaks_the_blocks_and_is_seldom_hit);
    tcase_add_test(tests, hard_beats_easy_knowing_only_what_the_protocol_tells);
    tcase_add_test(tests, hard_traps_a_rival_in_a_dead_end);
}

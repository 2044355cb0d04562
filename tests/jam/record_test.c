/* States, configurations and replays as JSON; and the statistics of many games. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#include "base/statistics.h"
#include "jam/match.h"
#include "support/files.h"
#include "support/suite.h"

static struct jam_record record, copy;
static struct buffer text;
static struct error error;

static void play_and_write(void)
{
    struct jam_match match = {.config = {.rules = jam_contest_rules, .seed = 3}};

    match.config.rules.sudden_death = 20;
    for (int id = 0; id < JAM_PLAYERS; id++)
        match.entrants[id].command = "builtin:easy";
    ck_assert(jam_match_play(&match, &record, &error));
    jam_record_write(&record, &text);
}

static bool parses(const char *bytes, size_t count)
{
    jam_record_free(&copy);
    return jam_record_parse(&copy, "r.json", bytes, count, &error);
}

/* Parses the replay with the first `old` in it replaced. */
static bool parses_with(const char *old, const char *new)
{
    const char *at = strstr(text.data, old);
    struct buffer changed = {0};

    ck_assert_ptr_nonnull(at);
    buffer_printf(&changed, "%.*s%s%s", (int)(at - text.data), text.data, new, at + strlen(old));

    bool ok = parses(changed.data, changed.length);

    buffer_free(&changed);
    return ok;
}

/* Replaces `text` with gzip of `times` copies of it. */
static void gzip_text(int times)
{
    gzFile file = gzopen("packed", "wb1");

    while (times-- > 0)
        gzwrite(file, text.data, (unsigned)text.length);
    gzclose(file);
    buffer_free(&text);
    ck_assert(file_read("packed", JAM_RECORD_MAX, &text, &error));
}

static bool loads(const char *json, struct jam_config *config)
{
    *config = (struct jam_config){.rules = jam_contest_rules};
    ck_assert(file_write("c.json", json, strlen(json), &error));
    return jam_config_load(config, "c.json", &error);
}

START_TEST(a_state_has_the_contests_keys_in_its_order)
{
    static const struct jam_names names = {{"a\"b"}};
    struct jam_game game = {.tick = 7, .players[0] = {.cell = 130, .corner = 2, .color = 5}};

    jam_set_add(&game.blocks, 1);
    jam_items_add(&game.bombs, (struct jam_item){.id = 9, .cell = 15, .countdown = 8, .range = 2});
    jam_items_add(&game.bonuses, (struct jam_item){.id = 4, .cell = 3, .kind = JAM_BONUS_FIRE});
    jam_state_write(&game, &names, &text);
    assert_contains(text.data, "{\"tiles\":\".+...");
    assert_contains(
        text.data,
        "..\",\"tick\":7,\"isFinished\":false,\"players\":{\"0\":{\"id\":\"0\",\"name\":\"a\\\"b\","
        "\"x\":0,\"y\":10,\"startingCorner\":\"bl\",\"bombsLeft\":0,\"maxBombs\":0,\"bombRange\":0,"
        "\"isAlive\":false,\"timedOut\":false,\"respawning\":0,\"score\":0,\"color\":5},\"1\":{");
    assert_contains(
        text.data,
        "}},\"bombs\":{\"9\":{\"x\":2,\"y\":1,\"playerId\":\"0\",\"countdown\":8,\"range\":2}},"
        "\"bonuses\":{\"4\":{\"x\":3,\"y\":0,\"kind\":\"fire\"}},\"width\":13,\"height\":11,"
        "\"suddenDeathCountdown\":0,\"isSuddenDeathEnabled\":true}");
}
END_TEST

START_TEST(a_replay_reads_back_to_the_same_bytes_gzipped_too)
{
    struct buffer first = {0}, again = {0};

    play_and_write();
    buffer_add(&first, text.data, text.length);
    gzip_text(1);
    ck_assert(jam_record_sniff(first.data, first.length) && jam_record_sniff(text.data, 2));
    ck_assert_msg(parses(text.data, text.length), "%s", error.text);
    ck_assert(jam_record_verify(&copy, &error));
    jam_record_write(&copy, &again);
    ck_assert(strcmp(first.data, again.data) == 0);
    ck_assert(!parses(text.data, text.length - 9));
    assert_contains(error.text, "r.json: the gzip data is damaged");
    buffer_free(&first);
    buffer_free(&again);
}
END_TEST

START_TEST(a_released_replay_still_opens_and_plays_the_same)
{
    const struct buffer *file = contents_of(source_path("tests/released/jam-replay-1.json.gz"));

    ck_assert_msg(parses(file->data, file->length), "%s", error.text);
    ck_assert_msg(jam_record_verify(&copy, &error), "%s", error.text);
    ck_assert_str_eq(copy.names.of[1], "hard");
}
END_TEST

START_TEST(a_gzip_bomb_is_refused)
{
    buffer_printf(&text, "%*s", FILE_MEGABYTE, "");
    gzip_text(17);
    ck_assert(!parses(text.data, text.length));
    assert_contains(error.text, "too large");
}
END_TEST

START_TEST(a_damaged_replay_is_refused_with_the_cause)
{
    static const char *const cases[][3] = {
        {"\"ticks\"", "\"tocks\"", "not a Bomberjam replay: ticks must be"},
        {"\"rank\":", "\"rank\":1", "rank must be a whole number from 1 to 4"},
        {"\"x\":12", "\"x\":13", "r.json: tick 1: x must be a whole number from 0 to 12"},
        {"\"tiles\":\".", "\"tiles\":\"", "tiles must be 143"},
        {"\"tl\"", "\"mid\"", "unknown startingCorner 'mid'"},
        {"\"playerId\":\"", "\"playerId\":\"7", "unknown playerId"},
        {"\"bomb\",", "\"jump\",", "'jump'"},
        {"\"summary\":", "\"summary\"", "r.json:1: not valid JSON"},
    };

    play_and_write();
    for (int i = 0; i < COUNT(cases); i++) {
        ck_assert(!parses_with(cases[i][0], cases[i][1]) && !copy.frames);
        assert_contains(error.text, cases[i][2]);
    }
}
END_TEST

START_TEST(verifying_finds_a_changed_game)
{
    static const char *const cases[][3] = {
        {"\"seed\":3", "\"seed\":4", "tick 1 does not follow"},
        {"\"countdown\":7", "\"countdown\":6", "does not follow"},
        {"\"score\":", "\"score\":1", "the summary of player 0 differs"},
    };

    play_and_write();
    for (int i = 0; i < COUNT(cases); i++) {
        ck_assert(parses_with(cases[i][0], cases[i][1]) && !jam_record_verify(&copy, &error));
        assert_contains(error.text, cases[i][2]);
    }
    record.count--;
    ck_assert(!jam_record_verify(&record, &error));
    assert_contains(error.text, "before the game's end");
}
END_TEST

START_TEST(names_and_errors_in_a_replay_are_only_text)
{
    struct jam_error_line fault = {0};

    play_and_write();
    ck_assert(parses_with("easy (4)", "\\u001b[2Jx\\u202e"));
    ck_assert_str_eq(copy.names.of[0], "x");
    ck_assert(
        parses_with("\"errors\":\"\"", "\"errors\":\"Tick#4 a\\u001b[m\\r\\n  at b\\nTick#9 c\""));
    ck_assert_str_eq(copy.results[0].errors.data, "Tick#4 a\n  at b\nTick#9 c");
    ck_assert(jam_record_next_error(&copy, 0, &fault) && jam_record_next_error(&copy, 0, &fault));
    ck_assert(fault.tick == 4 && fault.length == 6);
    ck_assert_int_eq(jam_record_nearest_error(&copy, 4, 1), 9);
    ck_assert_int_eq(jam_record_nearest_error(&copy, 4, -1), 0);
}
END_TEST

START_TEST(a_config_changes_only_what_it_names)
{
    struct jam_config config;

    ck_assert(loads("\xef\xbb\xbf{\r\n \"DefaultBombRange\": 5, \"seed\": null,"
                    "\"shuffleBlocks\": false}\r\n",
                    &config));
    ck_assert(config.rules.range == 5 && config.rules.fuse == 8 && !config.rules.shuffle_blocks);
    ck_assert(!config.seeded);
}
END_TEST

START_TEST(a_bad_config_is_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"", "c.json:1: not valid JSON"},
        {"{\n\"seed\":1,\n}", "c.json:3: not valid JSON"},
        {"[]", "expected a JSON object"},
        {"{\"bombRange\":3}", "unknown setting 'bombRange' (valid: seed, defaultBombRange"},
        {"{\"respawnTime\":0}", "respawnTime must be a whole number from 1 to 99"},
        {"{\"seed\":1.5}", "seed must be a whole number"},
        {"{\"seed\":1,\"SEED\":2}", "seed must be given only once"},
        {"{\"shuffleBlocks\":1}", "must be true or false"},
        {"{\"defaultBombBonusCount\":73}", "must be at most 80"},
    };
    struct jam_config config;

    for (int i = 0; i < COUNT(cases); i++) {
        ck_assert(!loads(cases[i][0], &config));
        assert_contains(error.text, cases[i][1]);
    }
}
END_TEST

START_TEST(junk_is_refused_before_it_is_parsed)
{
    static const char *const items[] = {"{},", "[],", "0,", "\"\","};
    struct jam_record junk = {0};

    for (int kind = 0; kind < COUNT(items); kind++) {
        struct buffer json = {0};

        json_put(&json, "{\"ticks\":[");
        for (int i = 0; i < 200000; i++)
            json_put(&json, items[kind]);
        json_put(&json, "0]}");
        ck_assert(!jam_record_parse(&junk, "j.json", json.data, json.length, &error));
        assert_contains(error.text, "j.json: not a file of Bomberjam's: it has too many values");
        buffer_free(&json);
    }
}
END_TEST

START_TEST(intervals_match_the_textbook)
{
    struct tally tally = {0};

    ck_assert_double_eq_tol(rate_interval(90, 100).low, 0.8256, 1e-4);
    ck_assert_double_eq_tol(rate_interval(90, 100).high, 0.9448, 1e-4);
    ck_assert_double_eq_tol(rate_interval(0, 10).high, 0.2775, 1e-4);
    tally_add(&tally, 1);
    ck_assert(isnan(tally_mean(&tally).low));
    tally_add(&tally, 2);
    ck_assert_double_eq_tol(tally_mean(&tally).high, 1.5 + 12.706 * 0.5, 1e-3);
    for (int value = 3; value <= 10; value++)
        tally_add(&tally, value);
    ck_assert_double_eq_tol(tally_mean(&tally).low, 3.334, 1e-3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_state_has_the_contests_keys_in_its_order);
    tcase_add_test(tests, a_replay_reads_back_to_the_same_bytes_gzipped_too);
    tcase_add_test(tests, a_released_replay_still_opens_and_plays_the_same);
    tcase_add_test(tests, a_gzip_bomb_is_refused);
    tcase_add_test(tests, junk_is_refused_before_it_is_parsed);
    tcase_add_test(tests, a_damaged_replay_is_refused_with_the_cause);
    tcase_add_test(tests, verifying_finds_a_changed_game);
    tcase_add_test(tests, names_and_errors_in_a_replay_are_only_text);
    tcase_add_test(tests, a_config_changes_only_what_it_names);
    tcase_add_test(tests, a_bad_config_is_refused_with_the_cause);
    tcase_add_test(tests, intervals_match_the_textbook);
}

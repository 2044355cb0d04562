/* The database, and ratings. */
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/file.h"
#include "proto/framing.h"
#include "server/records/bans.h"
#include "server/records/bots.h"
#include "server/records/db_worker.h"
#include "server/records/players.h"
#include "server/records/rating.h"
#include "server/records/rounds.h"
#include "support/database.h"
#include "support/suite.h"

static struct db *db;
static struct error error;
static struct receipt receipts[MAX_PLAYERS];

static void set_up(void)
{
    db = test_database_begin();
    ck_assert(players_claim(db, "A", "Ann") && players_claim(db, "B", "Bob"));
}

static void tear_down(void)
{
    db_close(db);
}

/* A round among `keys`, a letter each and winner first. A guest is '-'; a small letter abandons. */
static void play(const char *keys, int max_replays)
{
    struct round_report report = {.seat_count = (int)strlen(keys)};
    struct round_entry entry = {.map = "Classic", .seats = report.seat_count, .shared = true};

    for (int i = 0; keys[i]; i++) {
        report.seats[i] = (struct round_seat){.team = i, .place = i + 1, .won = i == 0};
        report.seats[i].abandoned = keys[i] >= 'a';
        report.seats[i].key[0] = (char)(keys[i] == '-' ? 0 : keys[i] & ~0x20);
    }
    buffer_printf(&entry.replay, "%s", keys);
    rounds_take_seats(&entry, &report);
    rounds_store(db, &entry, max_replays, receipts);
    buffer_free(&entry.replay);
    ck_assert_msg(!db_error(db), "%s", db_error(db));
}

static struct profile profile_of(const char *key)
{
    struct profile profile = {0};

    players_read(db, players_by_key(db, key), &profile);
    rounds_list(db, players_by_key(db, key), &profile);
    return profile;
}

START_TEST(each_place_gains_more_than_the_next_and_doubt_shrinks)
{
    struct contender four[4];

    for (int i = 0; i < 4; i++)
        four[i] = (struct contender){strength_of_newcomer, i, i + 1};
    ck_assert(rating_update(four, 4));
    for (int i = 0; i < 3; i++)
        ck_assert(four[i].skill.mean > four[i + 1].skill.mean);
    ck_assert_int_eq(rating_of(four[0].skill) - 1500, 1500 - rating_of(four[3].skill));
    ck_assert(four[0].skill.sigma < strength_of_newcomer.sigma);
}
END_TEST

START_TEST(a_round_weighs_the_same_with_any_number_of_seats)
{
    struct contender duel[] = {{strength_of_newcomer, 0, 1}, {strength_of_newcomer, 1, 2}};
    struct contender all[MAX_PLAYERS];

    rating_update(duel, 2);
    for (int seats = 3; seats <= MAX_PLAYERS; seats++) {
        for (int i = 0; i < seats; i++)
            all[i] = (struct contender){strength_of_newcomer, i, i + 1};
        rating_update(all, seats);
        ck_assert_int_eq(rating_of(all[0].skill), 1550);
        ck_assert_int_eq(rating_of(all[seats - 1].skill), 1450);
        ck_assert_double_eq_tol(all[0].skill.sigma, duel[0].skill.sigma, 0.01);
    }
}
END_TEST

START_TEST(a_rating_is_provisional_for_twenty_rated_rounds)
{
    play("A-", 0);
    for (int i = 0; i < 20; i++) {
        struct record ann = profile_of("A").record;

        ck_assert(record_is_provisional(&ann));
        play("AB", 0);
    }

    struct record ann = profile_of("A").record;

    ck_assert(!record_is_provisional(&ann));
}
END_TEST

START_TEST(an_upset_counts_for_more_and_teammates_for_nothing)
{
    struct contender expected[] = {{{1800, 100}, 0, 1}, {{1400, 100}, 1, 2}};
    struct contender upset[] = {{{1800, 100}, 0, 2}, {{1400, 100}, 1, 1}};
    struct contender mates[] = {{{1800, 100}, 0, 1}, {{1400, 100}, 0, 2}};

    ck_assert(rating_update(expected, 2) && rating_update(upset, 2) && !rating_update(mates, 2));
    ck_assert(upset[1].skill.mean - 1400 > 2 * (expected[0].skill.mean - 1800));
    ck_assert_int_eq(rating_of(mates[0].skill), 1800);
}
END_TEST

START_TEST(only_rounds_with_two_different_keys_are_rated)
{
    play("A-", 10);
    ck_assert(receipts[0].stored && !receipts[0].rated && receipts[0].rating == 0);
    play("AA", 10);
    ck_assert(!receipts[0].rated);
    play("A-B", 10);
    ck_assert(receipts[0].rated && receipts[0].rating == 1550 && receipts[1].change == -50);

    struct record ann = profile_of("A").record;

    ck_assert(ann.rounds == 3 && ann.rated_rounds == 1 && ann.wins == 2 && ann.rank == 1);
}
END_TEST

START_TEST(an_abandoned_seat_ranks_last_even_if_its_bot_won)
{
    struct leaderboard leaderboard;

    play("aB", 10);
    players_leaders(db, &leaderboard);
    ck_assert_int_eq(leaderboard.count, 2);
    ck_assert_str_eq(leaderboard.list[0].name, "Bob");
    ck_assert(leaderboard.list[1].rank == 2 && leaderboard.list[1].wins == 0 &&
              leaderboard.list[1].rating < 1500);
}
END_TEST

static int count_ladder(void)
{
    struct bot_ladder ladder;
    int count = 0;

    bots_read_ladder(db, &ladder);
    for (int i = 0; i < ladder.count; i++)
        count += !ladder.list[i].built_in;
    return count;
}

START_TEST(the_ladder_leaves_out_banned_bots_whether_or_not_they_have_played)
{
    ck_assert(bots_sign_in(db, "X", &(struct bot_record){.name = "old"}));
    ck_assert(bots_sign_in(db, "Y", &(struct bot_record){.name = "new"}));
    db_run(db, "UPDATE bots SET rounds = 1 WHERE key = 'X'", "");
    ck_assert_int_eq(count_ladder(), 2);
    bans_store(db, &(struct ban){BAN_LOGIN, .target = "X"}, true);
    ck_assert_int_eq(count_ladder(), 1);
    bans_store(db, &(struct ban){BAN_LOGIN, .target = "Y"}, true);
    ck_assert_int_eq(count_ladder(), 0);
    ck_assert_msg(!db_error(db), "%s", db_error(db));
}
END_TEST

START_TEST(a_kept_name_is_its_keys_alone_in_any_case)
{
    ck_assert(!players_claim(db, "C", "aNN") && !players_claim(db, "B", "ANN"));
    ck_assert(players_claim(db, "A", "ANN") && players_claim(db, "A", "'); DROP --"));
    ck_assert(players_claim(db, "C", "ann") && db_end(db));
    ck_assert_str_eq(profile_of("A").record.name, "'); DROP --");
}
END_TEST

START_TEST(the_oldest_replays_go_and_only_their_players_get_them)
{
    struct buffer replay = {0};

    play("AB", 2);
    play("A-", 2);
    play("B-", 2);
    ck_assert_int_eq(profile_of("A").replay_count, 1);
    rounds_replay(db, players_by_key(db, "A"), 1, &replay);
    rounds_replay(db, players_by_key(db, "A"), 3, &replay);
    rounds_replay(db, players_by_key(db, "A"), 2, &replay);
    ck_assert_str_eq(replay.data, "A-");
    buffer_free(&replay);
}
END_TEST

START_TEST(forgetting_leaves_nothing_but_what_others_share)
{
    static struct user_text user_text = {"story", 1, .text = "x"};

    players_save_text(db, "A", &user_text);
    play("AB", 10);
    play("A-", 10);
    players_forget(db, "A");
    ck_assert(!players_by_key(db, "A") && !players_by_name(db, "ann"));
    ck_assert_int_eq(db_run(db, "SELECT count(*) FROM texts", ""), 0);
    ck_assert_int_eq(db_run(db, "SELECT count(*) FROM rounds", ""), 1);
    ck_assert_int_eq(profile_of("B").replay_count, 1);
}
END_TEST

START_TEST(a_key_keeps_only_so_many_texts)
{
    static struct user_text user_text = {"", 1, .text = "x"};

    for (int i = 0; i < 2 * USER_TEXT_COUNT; i++) {
        snprintf(user_text.name, sizeof user_text.name, "%d", i);
        players_save_text(db, "A", &user_text);
    }
    ck_assert_int_eq(db_run(db, "SELECT count(*) FROM texts", ""), USER_TEXT_COUNT);
}
END_TEST

/* Runs SQL as another program would. It leaves the write-ahead log behind, as in a crash. */
static void run_outside(const char *path, const char *sql)
{
    sqlite3 *handle;

    ck_assert_int_eq(sqlite3_open(path, &handle), SQLITE_OK);
    ck_assert_int_eq(sqlite3_exec(handle, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_close(handle);
}

static void assert_refused_and_kept(const char *path, const char *reason)
{
    struct buffer before = {0};
    struct buffer after = {0};

    ck_assert(file_read(path, FILE_MEGABYTE, &before, &error));
    ck_assert(!db_open(path, &error));
    assert_contains(error.text, path);
    assert_contains(error.text, reason);
    ck_assert(file_read(path, FILE_MEGABYTE, &after, &error));
    ck_assert(before.length == after.length && memcmp(before.data, after.data, after.length) == 0);
    buffer_free(&before);
    buffer_free(&after);
}

START_TEST(a_newer_foreign_or_damaged_database_is_refused_and_kept)
{
    struct stat status;

    ck_assert(stat("boom.db", &status) == 0 && (status.st_mode & 077) == 0);
    db_close(db);
    db = NULL;
    run_outside("boom.db", "PRAGMA user_version = 99");
    assert_refused_and_kept("boom.db", "newer");
    ck_assert(file_exists("boom.db-wal"));
    ck_assert(file_write("junk.db", "These are not the records of anyone.", 36, &error));
    assert_refused_and_kept("junk.db", "damaged");
    run_outside("other.db", "CREATE TABLE accounts (name)");
    assert_refused_and_kept("other.db", "not boomd's");
}
END_TEST

START_TEST(the_first_released_database_still_opens)
{
    static struct message message;
    struct ban_list bans = {0};
    struct buffer text = {0};
    char path[FILE_PATH_SIZE];

    snprintf(path, sizeof path, "%s/tests/released/boomd-1.sql", getenv("BOOM_SOURCE"));
    ck_assert_msg(file_read(path, FILE_MEGABYTE, &text, &error), "%s", error.text);
    db_close(db);
    run_outside("old.db", text.data);
    buffer_free(&text);
    db = db_open("old.db", &error);
    ck_assert_msg(db, "%s", error.text);
    ck_assert(profile_of("A").record.rating == 1550 && profile_of("A").replay_count == 1);
    players_texts(db, players_by_name(db, "ANN"), &text);
    ck_assert_int_gt(frame_get_message(text.data, text.length, &message), 0);
    ck_assert_str_eq(message.user_text.name, "settings");
    ck_assert(bans_load(&bans, db) && bans_find(&bans, BAN_LOGIN, "192.0.2.7"));
    bans_free(&bans);
    buffer_free(&text);
}
END_TEST

struct naming {
    struct job job;
    const char *name;
};

static void give_name(struct db *records, struct job *job)
{
    players_claim(records, "A", ((struct naming *)job)->name);
}

static void note_done(void *story, struct job *job, bool ok)
{
    buffer_printf(story, "%s %s. ", ((struct naming *)job)->name, ok ? "done" : "failed");
}

static void note_delay(void *story, struct job *job)
{
    buffer_printf(story, "%s waits. ", ((struct naming *)job)->name);
}

START_TEST(writes_wait_out_a_locked_database_in_order)
{
    static const struct job_kind kind = {.writes = true,
                                         .work = give_name,
                                         .done = note_done,
                                         .retried = true,
                                         .delayed = note_delay};
    struct event_base *base = event_base_new();
    struct buffer story = {0};
    struct db *second = db_open("boom.db", &error);

    ck_assert_ptr_nonnull(freopen("log", "w", stderr));
    ck_assert_msg(second, "%s", error.text);
    db_run(second, "PRAGMA busy_timeout = 0", "");

    struct db_worker *worker = db_worker_start(second, base, &story, &error);

    for (int i = 0; i < 2; i++) {
        struct naming *job = calloc(1, sizeof *job);

        *job = (struct naming){{.kind = &kind}, i ? "Two" : "One"};
        db_worker_submit(worker, &job->job);
    }
    while (!db_worker_error(worker))
        event_base_loop(base, EVLOOP_ONCE);
    assert_contains(db_worker_error(worker), "locked");
    ck_assert(db_end(db));
    db_worker_stop(worker);
    ck_assert_str_eq(story.data, "One waits. Two waits. One done. Two done. ");
    ck_assert_str_eq(profile_of("A").record.name, "Two");
    db_close(second);
    event_base_free(base);
    buffer_free(&story);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, each_place_gains_more_than_the_next_and_doubt_shrinks);
    tcase_add_test(tests, a_round_weighs_the_same_with_any_number_of_seats);
    tcase_add_test(tests, a_rating_is_provisional_for_twenty_rated_rounds);
    tcase_add_test(tests, an_upset_counts_for_more_and_teammates_for_nothing);
    tcase_add_test(tests, only_rounds_with_two_different_keys_are_rated);
    tcase_add_test(tests, an_abandoned_seat_ranks_last_even_if_its_bot_won);
    tcase_add_test(tests, the_ladder_leaves_out_banned_bots_whether_or_not_they_have_played);
    tcase_add_test(tests, a_kept_name_is_its_keys_alone_in_any_case);
    tcase_add_test(tests, the_oldest_replays_go_and_only_their_players_get_them);
    tcase_add_test(tests, forgetting_leaves_nothing_but_what_others_share);
    tcase_add_test(tests, a_key_keeps_only_so_many_texts);
    if (testing_postgresql())
        return;
    tcase_add_test(tests, a_newer_foreign_or_damaged_database_is_refused_and_kept);
    tcase_add_test(tests, the_first_released_database_still_opens);
    tcase_add_test(tests, writes_wait_out_a_locked_database_in_order);
}

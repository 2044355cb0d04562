/* The two database engines and the worker: what holds on one must hold on the other. */
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/rng.h"
#include "server/config/database_uri.h"
#include "server/records/db_worker.h"
#include "server/records/players.h"
#include "server/records/rating.h"
#include "server/records/rounds.h"
#include "server/records/sql_dialect.h"
#include "support/database.h"
#include "support/suite.h"

static struct db *db;
static struct error error;

static void set_up(void)
{
    db = test_database_begin();
    ck_assert(players_claim(db, "A", "Ann") && players_claim(db, "B", "Bob"));
}

static void tear_down(void)
{
    db_close(db);
}

static void commit(void)
{
    ck_assert_msg(db_end(db), "%s", db_error(db));
}

/* Ann beats Bob. Returns whether old replays are left to drop. */
static bool store_duel(struct db *records, int max_replays)
{
    static char replay[] = "replay";
    struct receipt receipts[2];
    struct round_entry entry = {
        .seats = 2,
        .shared = true,
        .replay = {.data = replay, .length = sizeof replay},
        .count = 2,
        .players = {{.key = "A", .place = 1}, {.key = "B", .team = 1, .place = 2}},
    };

    return rounds_store(records, &entry, max_replays, receipts);
}

START_TEST(only_placeholders_and_types_are_rewritten_for_postgresql)
{
    struct buffer out = {0};

    sql_for_postgresql(&out, "? ?3 ?1 ? 'it''s ? TEXT' \"REAL\" REAL, REALM A_BLOB BLOB 'open ?");
    ck_assert_str_eq(out.data, "$1 $3 $1 $4 'it''s ? TEXT' \"REAL\" DOUBLE PRECISION, REALM A_BLOB "
                               "BYTEA 'open ?");
    buffer_free(&out);
}
END_TEST

START_TEST(a_database_uri_has_no_password)
{
    ck_assert(database_uri_check("", &error) && database_uri_check("postgres:///boom", &error));
    ck_assert(database_uri_check("postgresql://boom@[::1]:5432/boom?passfile=/a:b@c", &error));
    ck_assert(!database_uri_check("boom.db", &error));
    ck_assert(!database_uri_check("postgresql://host/boom?password=secret", &error));
    ck_assert(!database_uri_check("postgresql://boom:secret@host/boom", &error));
    ck_assert(strstr(error.text, "passfile") && !strstr(error.text, "secret"));
}
END_TEST

START_TEST(values_come_back_as_they_went)
{
    static const char bytes[] = "\0\\x'\xff";
    struct db_rows *rows = db_query(db, "SELECT ?, ?, ?, ?, ?, 2 > 1, NULL", "ldtbb", INT64_MIN,
                                    1.0 / 3, "é'; ? $1 \\", bytes, sizeof bytes, NULL, (size_t)0);
    char text[32];
    size_t size;

    ck_assert(db_row(db, rows) && db_int64(rows, 0) == INT64_MIN && db_double(rows, 1) == 1.0 / 3);
    db_text(rows, 2, text, sizeof text);
    ck_assert_str_eq(text, "é'; ? $1 \\");
    ck_assert_mem_eq(db_blob(rows, 3, &size), bytes, sizeof bytes);
    ck_assert(size == sizeof bytes && !db_blob(rows, 4, &size) && size == 0);
    ck_assert(db_int64(rows, 5) == 1 && db_int64(rows, 6) == 0 && !db_row(db, rows));
    commit();
}
END_TEST

START_TEST(a_failed_transaction_stores_nothing_and_the_next_one_works)
{
    db_run(db, "UPDATE players SET key = 'A'", "");
    players_claim(db, "C", "Cy");
    ck_assert(!db_end(db) && !db_may_recover(db));
    db_begin(db, false);
    ck_assert_int_eq(db_run(db, "SELECT count(*) FROM players", ""), 0);
    commit();
}
END_TEST

START_TEST(a_newer_postgresql_schema_and_another_programs_are_refused)
{
    db_run(db, "UPDATE schema_version SET version = version + 1", "");
    commit();
    ck_assert(!db_open(test_database(), &error));
    assert_contains(error.text, "newer");
    db_run(db, "DROP TABLE schema_version", "");
    ck_assert(!db_open(test_database(), &error));
    assert_contains(error.text, "not boomd's");
}
END_TEST

START_TEST(a_notification_arrives_only_if_its_transaction_commits)
{
    struct db *listener = db_open_another(db, &error);
    struct pollfd news = {db_listen(listener, "rooms"), POLLIN, 0};
    char payload[16];

    ck_assert_int_ge(news.fd, 0);
    db_notify(db, "rooms", "undone");
    db_run(db, "UPDATE players SET key = 'A'", "");
    ck_assert(!db_end(db));
    db_begin(db, true);
    db_notify(db, "rooms", "done");
    commit();
    while (!db_next_notification(listener, payload, sizeof payload))
        poll(&news, 1, -1);
    ck_assert_str_eq(payload, "done");
    db_run(db,
           "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
           " WHERE application_name = 'boomd' AND pid <> pg_backend_pid()",
           "");
    while (!db_next_notification(listener, payload, sizeof payload) && !db_error(listener))
        poll(&news, 1, -1);
    ck_assert(db_error(listener) && db_listen(listener, "rooms") >= 0);
    db_close(listener);
}
END_TEST

enum { DUELS_EACH = 25 };

static void *store_duels(void *node)
{
    for (int stored = 0; stored < DUELS_EACH; stored += db_end(node)) {
        db_begin(node, true);
        store_duel(node, 0);
    }
    return NULL;
}

START_TEST(two_nodes_that_rate_one_player_at_once_lose_no_update)
{
    struct contender pair[] = {{strength_of_newcomer, 0, 1}, {strength_of_newcomer, 1, 2}};
    struct db *other = db_open_another(db, &error);
    pthread_t thread;

    commit();
    ck_assert_int_eq(pthread_create(&thread, NULL, store_duels, other), 0);
    store_duels(db);
    pthread_join(thread, NULL);
    for (int i = 0; i < 2 * DUELS_EACH; i++)
        rating_update(pair, 2);
    ck_assert_int_eq(
        db_run(db, "SELECT rounds FROM players WHERE mean = ?", "d", pair[0].skill.mean),
        2L * DUELS_EACH);
    db_close(other);
}
END_TEST

START_TEST(results_outlast_their_replays_which_go_a_few_at_a_time)
{
    const char *count_replays = "SELECT count(*) FROM rounds WHERE length(replay) > 0";

    for (int i = 0; i < 99; i++)
        ck_assert(!store_duel(db, 1000));
    ck_assert(store_duel(db, 3) && db_run(db, count_replays, "") > 50);
    while (rounds_drop_replays(db, 3))
        continue;
    ck_assert_int_eq(db_run(db, count_replays, ""), 3);
    store_duel(db, 0);
    ck_assert_int_eq(db_run(db, count_replays, ""), 0);
    ck_assert_int_eq(db_run(db, "SELECT count(*) FROM results", ""), 202);
    commit();
}
END_TEST

static void change_a_player(uint64_t bits)
{
    char key[8];

    snprintf(key, sizeof key, "p%d", (int)(bits % 40));
    players_claim(db, key, key);
    if (bits / 40 % 8 == 0)
        players_forget(db, key);
    else
        db_run(db, "UPDATE players SET mean = ?, rated_rounds = ?, rounds = 1 WHERE key = ?", "dit",
               (double)(bits / 320 % 60) / 2 - 6, (int)(bits / 19200 % 4), key);
}

START_TEST(a_rank_is_one_more_than_the_number_of_stronger_players)
{
    static struct leaderboard leaderboard;

    for (uint64_t i = 0; i < 200; i++)
        change_a_player(rng_mix(1, i));
    players_leaders(db, &leaderboard);
    ck_assert_int_gt(leaderboard.count, 20);
    for (int i = 0; i < leaderboard.count; i++) {
        int64_t player = players_by_name(db, leaderboard.list[i].name);
        int64_t rank =
            db_run(db,
                   "SELECT 1 + (SELECT count(*) FROM players WHERE rated_rounds > 0"
                   " AND mean > me.mean) FROM players AS me WHERE id = ? AND rated_rounds > 0",
                   "l", player);
        struct profile profile = {0};

        players_read(db, player, &profile);
        ck_assert_int_eq(profile.record.rank, rank);
        ck_assert_int_eq(leaderboard.list[i].rank, rank);
    }
    commit();
}
END_TEST

/* The worker's tests. Each job that succeeds adds its letter to `order`. */
struct lettered_job {
    struct job job;
    char letter;
};

static struct event_base *base;
static struct db_worker *worker;
static char order[8];
static int gate[2];

static void look_up(struct db *records, struct job *job)
{
    (void)job;
    players_by_key(records, "A");
}

static void wait_at_gate(struct db *records, struct job *job)
{
    look_up(records, job);
    poll(&(struct pollfd){gate[0], POLLIN, 0}, 1, -1);
}

static void add_duel(struct db *records, struct job *job)
{
    (void)job;
    store_duel(records, 0);
}

static void note_letter(void *context, struct job *job, bool ok)
{
    (void)context;
    ck_assert(ok);
    order[strlen(order)] = ((struct lettered_job *)job)->letter;
}

static const struct job_kind quick_read = {.work = look_up, .done = note_letter};
static const struct job_kind slow_read = {.work = wait_at_gate};
static const struct job_kind quick_write = {.writes = true, .work = add_duel, .done = note_letter};
static const struct job_kind slow_write = {.writes = true, .work = wait_at_gate};

static void start_worker(void)
{
    commit();
    base = event_base_new();
    worker = db_worker_start(db, base, NULL, &error);
    ck_assert(worker && pipe(gate) == 0);
}

static void submit(char letter, struct job job)
{
    struct lettered_job *copy = malloc(sizeof *copy);

    *copy = (struct lettered_job){job, letter};
    db_worker_submit(worker, &copy->job);
}

static void open_gate_and_stop(void)
{
    close(gate[1]);
    db_worker_stop(worker);
    event_base_free(base);
}

START_TEST(a_login_waits_for_no_read_and_no_queued_write)
{
    start_worker();
    submit(0, (struct job){.kind = &slow_read});
    submit(0, (struct job){.kind = &slow_write});
    submit('w', (struct job){.kind = &quick_write});
    submit('S', (struct job){.kind = &quick_write, .is_login = true});
    submit('L', (struct job){.kind = &quick_read, .is_login = true});
    while (!strchr(order, 'L'))
        event_base_loop(base, EVLOOP_ONCE);
    open_gate_and_stop();
    ck_assert_int_eq(order[2], 'w');
}
END_TEST

START_TEST(a_requester_reads_after_its_own_write_and_others_do_not_wait)
{
    start_worker();
    submit(0, (struct job){.kind = &slow_write});
    submit('w', (struct job){.kind = &quick_write, .requester = 1});
    submit('r', (struct job){.kind = &quick_read, .requester = 1});
    submit('o', (struct job){.kind = &quick_read, .requester = 2});
    while (!order[0])
        event_base_loop(base, EVLOOP_ONCE);
    open_gate_and_stop();
    ck_assert_str_eq(order, "owr");
}
END_TEST

START_TEST(a_write_that_is_sent_twice_is_stored_once)
{
    db_run(db, "INSERT INTO write_ids (id, written_at) VALUES (1, 0)", "");
    start_worker();
    submit('a', (struct job){.kind = &quick_write, .write_id = -7});
    submit('b', (struct job){.kind = &quick_write, .write_id = 8});
    submit('c', (struct job){.kind = &quick_write, .write_id = -7});
    open_gate_and_stop();
    ck_assert_str_eq(order, "abc");
    ck_assert_int_eq(db_run(db, "SELECT rounds FROM players WHERE key = 'A'", ""), 2);
    ck_assert_int_eq(db_run(db, "SELECT count(*) FROM write_ids", ""), 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, only_placeholders_and_types_are_rewritten_for_postgresql);
    tcase_add_test(tests, a_database_uri_has_no_password);
    tcase_add_test(tests, values_come_back_as_they_went);
    tcase_add_test(tests, a_failed_transaction_stores_nothing_and_the_next_one_works);
    tcase_add_test(tests, two_nodes_that_rate_one_player_at_once_lose_no_update);
    tcase_add_test(tests, results_outlast_their_replays_which_go_a_few_at_a_time);
    tcase_add_test(tests, a_rank_is_one_more_than_the_number_of_stronger_players);
    tcase_add_test(tests, a_login_waits_for_no_read_and_no_queued_write);
    tcase_add_test(tests, a_requester_reads_after_its_own_write_and_others_do_not_wait);
    tcase_add_test(tests, a_write_that_is_sent_twice_is_stored_once);
    if (!testing_postgresql())
        return;
    tcase_add_test(tests, a_newer_postgresql_schema_and_another_programs_are_refused);
    tcase_add_test(tests, a_notification_arrives_only_if_its_transaction_commits);
}

/*
 * usage: large-database PATH|URI
 * Fills an empty database, and times its work for a login, `scores` and `profile` with 100 players
 * and with 100,000. Then it times logins while other reads, and a clean-up of a million replays,
 * keep the worker busy. Each figure is a median of elapsed times.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/rng.h"
#include "server/records/db_worker.h"
#include "server/records/players.h"
#include "server/records/rounds.h"

enum { FEW = 100, MANY = 100000, ROUNDS = 1000000, CHUNK = 2000, TRIALS = 501, READERS = 20 };

#define NUMBERS                                                                                    \
    "WITH RECURSIVE numbers (n) AS (SELECT ?1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?2) "

static int player_count;
static bool is_busy;

static void end(struct db *db)
{
    if (!db_end(db)) {
        fprintf(stderr, "large-database: %s\n", db_error(db));
        exit(EXIT_FAILURE);
    }
}

static void run_in_chunks(struct db *db, const char *sql, int first, int last)
{
    for (; first <= last; first += CHUNK) {
        db_begin(db, true);
        db_run(db, sql, "ii", first, min_int(first + CHUNK - 1, last));
        end(db);
    }
}

/* A rating is the sum of three scattered numbers, which makes a bell around 1500. */
static void grow(struct db *db, int count, bool is_postgresql)
{
    run_in_chunks(
        db,
        NUMBERS
        "INSERT INTO players (key, name, folded_name, since, mean, doubt, rounds, rated_rounds)"
        " SELECT 'p' || n, 'p' || n, 'p' || n, 0,"
        " 900 + (n * 7919 % 40009 + n * 15013 % 40013 + n * n % 40031) / 100.0, 100, 10, 10 FROM "
        "numbers",
        player_count + 1, count);
    run_in_chunks(db,
                  NUMBERS "INSERT INTO rounds (played_at, map, ticks, seats, replay)"
                          " SELECT n, 'Classic', 1000, 4, CAST('Sixty-four bytes stand for a "
                          "replay, to keep the database small.' AS BLOB) FROM numbers",
                  player_count * (ROUNDS / MANY) + 1, count * (ROUNDS / MANY));
    run_in_chunks(db,
                  NUMBERS "INSERT INTO results (player, round, place, rated, change)"
                          " SELECT (n + 9) / 10, n, 1, 1, 0 FROM numbers",
                  player_count * (ROUNDS / MANY) + 1, count * (ROUNDS / MANY));
    player_count = count;
    if (is_postgresql) { /* which would do this by itself within a minute */
        db_begin(db, true);
        db_run(db, "ANALYZE", "");
        end(db);
    }
}

static int64_t find_someone(struct db *db)
{
    static _Thread_local uint64_t calls;
    char key[16];

    snprintf(key, sizeof key, "p%d", 1 + (int)(rng_mix(1, calls++) % (uint64_t)player_count));
    return players_by_key(db, key);
}

static void log_in(struct db *db, struct job *job)
{
    int64_t player = find_someone(db);
    struct profile profile;
    struct buffer texts = {0};

    (void)job;
    players_read_unranked(db, player, &profile);
    players_texts(db, player, &texts);
    buffer_free(&texts);
}

static void sign_up(struct db *db, struct job *job)
{
    static int count;
    char key[16];

    (void)job;
    snprintf(key, sizeof key, "new%d", count++);
    players_claim(db, key, key);
}

static void read_scores(struct db *db, struct job *job)
{
    struct leaderboard leaderboard;

    (void)job;
    players_leaders(db, &leaderboard);
}

static void read_profile(struct db *db, struct job *job)
{
    int64_t player = find_someone(db);
    struct profile profile = {0};

    (void)job;
    players_read(db, player, &profile);
    rounds_list(db, player, &profile);
}

static void drop_replays(struct db *db, struct job *job)
{
    (void)job;
    rounds_drop_replays(db, 0);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times)
{
    qsort(times, TRIALS, sizeof *times, compare_times);
    return times[TRIALS / 2];
}

static double time_read(struct db *db, void (*work)(struct db *db, struct job *job))
{
    double times[TRIALS];

    for (int i = 0; i < TRIALS; i++) {
        int64_t start = clock_us();

        db_begin(db, false);
        work(db, NULL);
        end(db);
        times[i] = (double)(clock_us() - start);
    }
    return median(times);
}

static void compare_sizes(struct db *db, bool is_postgresql)
{
    struct {
        const char *name;
        void (*work)(struct db *db, struct job *job);
        double few;
    } reads[] = {{"login", log_in, 0}, {"scores", read_scores, 0}, {"profile", read_profile, 0}};

    grow(db, FEW, is_postgresql);
    for (int i = 0; i < COUNT(reads); i++)
        reads[i].few = time_read(db, reads[i].work);
    grow(db, MANY, is_postgresql);
    printf("%-10s %12s %12s  ratio\n", "players", "100", "100,000");
    for (int i = 0; i < COUNT(reads); i++) {
        double many = time_read(db, reads[i].work);

        printf("%-10s %9.0f us %9.0f us %6.2f\n", reads[i].name, reads[i].few, many,
               many / reads[i].few);
    }
}

struct run {
    struct event_base *base;
    struct db_worker *worker;
    bool answered;
};

static void submit(struct run *run, const struct job_kind *kind, bool is_login)
{
    struct job *job = malloc(sizeof *job);

    if (!job)
        exit(EXIT_FAILURE);
    *job = (struct job){.kind = kind, .is_login = is_login};
    db_worker_submit(run->worker, job);
}

static void on_done(void *context, struct job *job, bool ok)
{
    struct run *run = context;

    if (!ok)
        exit(EXIT_FAILURE); /* the worker has logged why */
    if (job->is_login)
        run->answered = true;
    else if (is_busy)
        submit(run, job->kind, false);
}

static double time_logins(struct run *run, const struct job_kind *kind, double *slowest)
{
    double times[TRIALS];

    for (int i = 0; i < TRIALS; i++) {
        int64_t start = clock_us();

        submit(run, kind, true);
        for (run->answered = false; !run->answered;)
            event_base_loop(run->base, EVLOOP_ONCE);
        times[i] = (double)(clock_us() - start);
    }

    double middle = median(times);

    *slowest = times[TRIALS - 1];
    return middle;
}

static void compare_loads(struct run *run)
{
    static const struct job_kind logins[] = {{.work = log_in, .done = on_done},
                                             {.writes = true, .work = sign_up, .done = on_done}};
    static const struct job_kind scores = {.work = read_scores, .done = on_done};
    static const struct job_kind cleanup = {.writes = true, .work = drop_replays, .done = on_done};
    double idle[COUNT(logins)];
    double slowest;

    for (int i = 0; i < COUNT(logins); i++)
        idle[i] = time_logins(run, &logins[i], &slowest);
    is_busy = true;
    submit(run, &cleanup, false);
    for (int i = 0; i < READERS; i++)
        submit(run, &scores, false);
    printf("%-10s %12s %12s  ratio  slowest\n", "worker", "idle", "busy");
    for (int i = 0; i < COUNT(logins); i++) {
        double busy = time_logins(run, &logins[i], &slowest);

        printf("%-10s %9.0f us %9.0f us %6.2f %5.0f ms\n", i ? "sign-up" : "login", idle[i], busy,
               busy / idle[i], slowest / 1000);
    }
    is_busy = false;
}

int main(int argc, char **argv)
{
    struct error error = {"usage: large-database PATH|URI"};
    struct db *db = argc == 2 ? db_open(argv[1], &error) : NULL;
    struct run run = {.base = event_base_new()};

    if (!db)
        return error_report(&error, "large-database", STATUS_FAILED);
    compare_sizes(db, strstr(argv[1], "://") != NULL);
    run.worker = db_worker_start(db, run.base, &run, &error);
    if (!run.worker)
        return error_report(&error, "large-database", STATUS_FAILED);
    compare_loads(&run);
    db_worker_stop(run.worker);
    event_base_free(run.base);
    db_close(db);
    return 0;
}

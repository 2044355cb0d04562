/* `boom sim` with bots: many rounds, shared among threads, and a report of them. */
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/boom/sim_round.h"
#include "base/clock.h"
#include "base/file.h"
#include "base/statistics.h"
#include "base/text.h"

enum { PROGRESS_MS = 200, LOGGED_PROGRESS_MS = 10000, STACK_SIZE = 2 * FILE_MEGABYTE };

struct run {
    const struct sim_request *request;
    const struct plan *plan;
    struct replay *replay;
    int jobs;
    int64_t began_us;

    pthread_mutex_t lock; /* guards the rest */
    int done;
    int64_t shown_ms;
    int progress_columns;
    bool failed;
    struct error *error;
    struct sim_tally tally;
    char names[MAX_PLAYERS][PLAYER_NAME_SIZE];
    double seconds;
};

struct worker {
    struct run *run;
    int number;
    pthread_t thread;
};

/* One line that rewrites itself on a terminal; elsewhere, a line now and then in a long run. */
static void show_progress(struct run *run)
{
    bool watched = isatty(STDERR_FILENO);
    int games = run->request->games;
    double spent = (double)(clock_us() - run->began_us) / 1e6;

    if (clock_ms() - run->shown_ms < (watched ? PROGRESS_MS : LOGGED_PROGRESS_MS))
        return;
    run->shown_ms = clock_ms();

    int columns = fprintf(stderr, "%sgame %d of %d, %.0f s to go%s", watched ? "\r" : "", run->done,
                          games, spent * (games - run->done) / run->done, watched ? "  " : "\n");

    run->progress_columns = watched ? max_int(run->progress_columns, columns) : 0;
}

/* Counts a game, and returns whether the run goes on. */
static bool count_game(struct run *run)
{
    pthread_mutex_lock(&run->lock);
    run->done++;
    show_progress(run);

    bool goes_on = !run->failed;

    pthread_mutex_unlock(&run->lock);
    return goes_on;
}

/* Keeps the first cause. */
static void fail(struct run *run, const struct error *error)
{
    pthread_mutex_lock(&run->lock);
    if (!run->failed)
        *run->error = *error;
    run->failed = true;
    pthread_mutex_unlock(&run->lock);
}

static void add_results(const struct worker *worker, const struct sim_job *job)
{
    struct run *run = worker->run;
    struct error warning;

    pthread_mutex_lock(&run->lock);
    sim_tally_add(&run->tally, &job->tally);
    run->seconds = (double)(clock_us() - run->began_us) / 1e6;
    for (int bot = 0; bot < run->plan->player_count && worker->number == 0; bot++) {
        text_copy(run->names[bot], PLAYER_NAME_SIZE, sim_job_name(job, bot));
        if (program_has_warning(&job->programs[bot], &warning))
            error_report(&warning, "boom", STATUS_OK);
    }
    pthread_mutex_unlock(&run->lock);
}

/* Games are dealt out in a fixed order, so a bot that remembers earlier ones repeats too. */
static void *run_worker(void *argument)
{
    const struct worker *worker = argument;
    struct run *run = worker->run;
    struct sim_job job;
    struct error error;
    bool ok = sim_job_open(&job, run->request, &error);

    for (int game = worker->number; ok && game < run->request->games; game += run->jobs) {
        ok = sim_job_play(&job, run->plan, game, game == 0 ? run->replay : NULL, &error) ||
             error_prefix(&error, "game %d of seed %" PRIu64, game + 1, run->plan->seed);
        if (ok && !count_game(run))
            break;
    }
    if (ok)
        add_results(worker, &job);
    else
        fail(run, &error);
    sim_job_close(&job);
    return NULL;
}

static void run_workers(struct run *run)
{
    struct worker workers[SIM_JOBS_MAX];
    pthread_attr_t attributes;
    struct error error;
    int count = 0;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    for (; count < run->jobs; count++) {
        workers[count] = (struct worker){.run = run, .number = count};

        int fault =
            pthread_create(&workers[count].thread, &attributes, run_worker, &workers[count]);

        if (fault) {
            error_set(&error, "--jobs: cannot start a thread: %s", strerror(fault));
            fail(run, &error);
            break;
        }
    }
    pthread_attr_destroy(&attributes);
    while (count > 0)
        pthread_join(workers[--count].thread, NULL);
}

/* The command of an outside bot, or NULL for a built-in one. */
static const char *command_of(const struct run *run, int bot)
{
    const struct game_options *choices = &run->request->choices;
    int index = bot - (choices->bot_count - choices->command_count);

    return index >= 0 ? choices->commands[index] : NULL;
}

static double mean_answer_ms(const struct run *run, int bot)
{
    return (double)run->tally.bots[bot].answer_us / 1000 / (double)run->tally.ticks;
}

static void add_bot_json(const struct run *run, int index, struct buffer *out)
{
    const struct bot_tally *bot = &run->tally.bots[index];
    struct interval share = rate_interval(bot->wins, run->request->games);
    const char *command = command_of(run, index);

    buffer_printf(out,
                  "%s{\"level\":\"%s\",\"wins\":%d,\"kills\":%d,\"deaths\":%d,\"suicides\":%d,"
                  "\"team_kills\":%d,\"chains\":%d,\"crushed\":%d,\"share\":%.4f,"
                  "\"interval\":[%.4f,%.4f],\"name\":",
                  index ? "," : "", command ? "outside" : run->names[index], bot->wins, bot->kills,
                  bot->deaths, bot->suicides, bot->team_kills, bot->chains, bot->crushed,
                  share.mean, share.low, share.high);
    buffer_add_json(out, run->names[index]);
    if (command) {
        buffer_printf(out, ",\"command\":");
        buffer_add_json(out, command);
    }
    buffer_printf(out, "}");
}

static bool print_json(const struct run *run)
{
    const struct sim_tally *tally = &run->tally;
    struct buffer out = {0};

    buffer_printf(
        &out, "{\"games\":%d,\"ticks\":%" PRId64 ",\"seconds\":%.6f,\"draws\":%d,\"seat_wins\":[",
        run->request->games, tally->ticks, run->seconds, tally->draws);
    for (int i = 0; i < run->plan->player_count; i++)
        buffer_printf(&out, "%s%d", i ? "," : "", tally->seat_wins[i]);
    buffer_printf(&out, "],\"bots\":[");
    for (int i = 0; i < run->plan->player_count; i++)
        add_bot_json(run, i, &out);
    buffer_printf(&out, "],\"seed\":%" PRIu64 "}", run->request->choices.setup.seed);

    bool ok = buffer_check(&out, run->error);

    if (ok)
        puts(out.data);
    buffer_free(&out);
    return ok;
}

static void print_name(const char *name, int columns)
{
    printf("%s%*s", name, columns - text_width(name), "");
}

static void print_intervals(const struct run *run, int columns)
{
    puts("\nshare of wins, with 95% confidence:");
    for (int i = 0; i < run->plan->player_count; i++) {
        struct interval share = rate_interval(run->tally.bots[i].wins, run->request->games);

        print_name(run->names[i], columns);
        printf(" %5.1f%% to %5.1f%%", 100 * share.low, 100 * share.high);
        if (command_of(run, i))
            printf("  answers in %.2f ms, at worst %.1f", mean_answer_ms(run, i),
                   run->tally.bots[i].slowest_us / 1000.0);
        putchar('\n');
    }
}

static void print_table(const struct run *run)
{
    const struct sim_tally *tally = &run->tally;
    int count = run->plan->player_count, games = run->request->games;
    int columns = 8;

    for (int i = 0; i < count; i++)
        columns = max_int(columns, text_width(run->names[i]));
    printf("%-*s %8s %7s %8s %8s %8s %9s %11s %8s\n", columns, "bot", "wins", "share", "kills",
           "chains", "deaths", "suicides", "team kills", "crushed");
    for (int i = 0; i < count; i++) {
        const struct bot_tally *bot = &tally->bots[i];

        print_name(run->names[i], columns);
        printf(" %8d %6.1f%% %8d %8d %8d %9d %11d %8d\n", bot->wins, 100.0 * bot->wins / games,
               bot->kills, bot->chains, bot->deaths, bot->suicides, bot->team_kills, bot->crushed);
    }
    if (run->request->choices.command_count > 0)
        print_intervals(run, columns);
    printf("\nwins by seat:");
    for (int i = 0; i < count; i++)
        printf(" %d", tally->seat_wins[i]);
    printf("\ngames: %d  draws: %d  ticks: %" PRId64 "  seconds: %.2f  seed: %" PRIu64 "\n", games,
           tally->draws, tally->ticks, run->seconds, run->request->choices.setup.seed);
}

int sim_games(const struct sim_request *request, const struct plan *plan, struct replay *replay,
              struct error *error)
{
    struct run run = {
        .request = request,
        .plan = plan,
        .replay = replay,
        .jobs = min_int(request->jobs, request->games),
        .began_us = clock_us(),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .shown_ms = clock_ms(),
        .error = error,
    };

    run_workers(&run);
    if (run.progress_columns > 0)
        fprintf(stderr, "\r%*s\r", run.progress_columns, "");
    if (run.failed || (request->json && !print_json(&run)))
        return STATUS_FAILED;
    if (!request->json)
        print_table(&run);
    return STATUS_OK;
}

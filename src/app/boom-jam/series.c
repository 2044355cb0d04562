#include "app/boom-jam/series.h"

#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#include "app/boom-jam/game_log.h"
#include "app/boom-jam/standings.h"
#include "base/clock.h"
#include "runner/stop_signal.h"

enum { PROGRESS_EVERY_MS = 100, STACK_SIZE = 2 * FILE_MEGABYTE };

struct series {
    const struct jam_options *options;
    series_player *play;
    bool logging, on_terminal;
    int64_t start_ms;

    pthread_mutex_t lock; /* guards the rest, stdout and stderr */
    int begun;
    int64_t progress_ms;
    bool progress_shown;
    struct standings standings;
    bool failed;
    struct error *error;

    pthread_mutex_t save_lock; /* guards this and the replay files */
    int last_saved;
};

/* Returns whether the pattern had a place for the number. */
static bool expand_path(const char *pattern, int number, struct buffer *path)
{
    bool numbered = false;

    while (*pattern) {
        if (pattern[0] == '#' && (pattern[1] == 'n' || pattern[1] == 'N')) {
            json_put_int(path, "", number);
            pattern += 2;
            numbered = true;
        } else {
            buffer_add(path, pattern++, 1);
        }
    }
    return numbered;
}

/* Finds out before a long game, not after it, that its replay has nowhere to go. */
static bool prepare_path(const struct buffer *path, struct error *error)
{
    return buffer_check(path, error) && file_make_parents(path->data, 0777, error) &&
           (file_can_write(path->data) || error_system(error, "%s: cannot write", path->data));
}

/* Where games share a path the highest number stays, whichever of them ends last. */
static bool save(struct series *series, int number, const char *path, bool numbered,
                 const struct jam_record *record, struct error *error)
{
    struct buffer text = {0};

    jam_record_write(record, &text);

    bool ok = buffer_check(&text, error);

    pthread_mutex_lock(&series->save_lock);
    if (ok && (numbered || number > series->last_saved)) {
        ok = file_write(path, text.data, text.length, error);
        series->last_saved = number;
    }
    pthread_mutex_unlock(&series->save_lock);
    buffer_free(&text);
    return ok;
}

static void hide_progress(struct series *series)
{
    if (series->progress_shown)
        fputs("\r\033[K", stderr);
    series->progress_shown = false;
}

/* One line that rewrites itself on a terminal; elsewhere, a line at every tenth of the run. */
static void show_progress(struct series *series)
{
    const struct standings_row *of = series->standings.of;
    int64_t done = series->standings.games, games = series->options->games, now = clock_ms();
    bool due = series->on_terminal
                   ? !series->progress_shown || now - series->progress_ms >= PROGRESS_EVERY_MS
                   : !series->logging && done * 10 / games > (done - 1) * 10 / games;

    if (!due || games == 1 || series->options->quiet)
        return;
    hide_progress(series);
    fprintf(stderr, "%d of %d games, wins %d/%d/%d/%d, %.0f s to go%s", (int)done, (int)games,
            of[0].wins, of[1].wins, of[2].wins, of[3].wins,
            (double)(now - series->start_ms) / 1000 * (double)(games - done) / (double)done,
            series->on_terminal ? "" : "\n");
    series->progress_shown = series->on_terminal;
    series->progress_ms = now;
}

/* Stops the other games, and keeps the first cause. The lock must be held. */
static void fail(struct series *series, const struct error *error)
{
    if (!series->failed)
        *series->error = *error;
    series->failed = true;
    stop_signal_raise();
}

static struct jam_match configure_match(const struct series *series, int number,
                                        struct game_log *log)
{
    const struct jam_options *options = series->options;
    struct jam_match match = options->match;

    if (options->vary_seed)
        match.config.seed = (int32_t)((uint32_t)match.config.seed + (uint32_t)number - 1);
    if (series->logging) {
        log->live = options->games == 1 && !options->watch;
        game_log_start(log, number, options->games, match.config.seed);
        match.on_log = game_log_line;
        match.context = log;
        match.log_level = options->verbose      ? JAM_LOG_ACTION
                          : options->games == 1 ? JAM_LOG_EVENT
                                                : JAM_LOG_WARNING;
    }
    return match;
}

/* `error` is the cause if the game failed, and else NULL. */
static void report(struct series *series, int number, const struct jam_record *record,
                   struct game_log *log, const struct error *error)
{
    pthread_mutex_lock(&series->lock);
    if (series->logging)
        hide_progress(series);
    game_log_flush(log);
    if (error) {
        fail(series, error);
    } else {
        standings_add(&series->standings, number, record);
        show_progress(series);
    }
    pthread_mutex_unlock(&series->lock);
}

static void play_game(struct series *series, int number)
{
    const char *output = series->options->output;
    struct jam_record record = {0};
    struct buffer path = {0};
    struct game_log log = {0};
    struct error error;
    bool numbered = output && expand_path(output, number, &path);
    bool ok = !output || prepare_path(&path, &error);

    if (ok) {
        struct jam_match match = configure_match(series, number, &log);

        ok = series->play(series->options, &match, &record, &error);
    }
    if (ok && series->logging)
        game_log_end(&log, &record);
    ok = ok && (!output || save(series, number, path.data, numbered, &record, &error));
    if (ok && ferror(stdout))
        ok = error_set(&error, "cannot write to standard output");
    report(series, number, &record, &log, ok ? NULL : &error);
    jam_record_free(&record);
    buffer_free(&path);
}

/* Returns the number of a game that nobody has begun, or 0. */
static int claim_game(struct series *series)
{
    pthread_mutex_lock(&series->lock);

    int number =
        series->begun < series->options->games && !stop_signal_raised() ? ++series->begun : 0;

    pthread_mutex_unlock(&series->lock);
    return number;
}

static void *run_worker(void *series)
{
    for (int number; (number = claim_game(series));)
        play_game(series, number);
    return NULL;
}

/* This thread is one of the jobs. If the system refuses others, the run only takes longer. */
static void run_workers(struct series *series, int jobs)
{
    pthread_t threads[JAM_OPTIONS_JOBS_MAX];
    pthread_attr_t attributes;
    int count = 0;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    while (count < jobs - 1 &&
           pthread_create(&threads[count], &attributes, run_worker, series) == 0)
        count++;
    pthread_attr_destroy(&attributes);
    run_worker(series);
    while (count > 0)
        pthread_join(threads[--count], NULL);
}

static void print_results(const struct series *series)
{
    const struct jam_options *options = series->options;
    double seconds = (double)(clock_ms() - series->start_ms) / 1000;

    if (options->json) {
        standings_print_json(&series->standings, options, seconds);
    } else if (options->summary || (options->games > 1 && !options->quiet)) {
        if (series->logging)
            putchar('\n');
        standings_print(&series->standings, options, seconds);
    }
}

bool series_run(const struct jam_options *options, series_player *play, struct error *error)
{
    struct series series = {
        .options = options,
        .play = play,
        .logging = !options->quiet && !options->summary && !options->json,
        .on_terminal = isatty(STDERR_FILENO),
        .start_ms = clock_ms(),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .error = error,
        .save_lock = PTHREAD_MUTEX_INITIALIZER,
    };

    run_workers(&series, min_int(options->jobs, options->games));
    hide_progress(&series);
    if (series.standings.games > 0)
        print_results(&series);
    return !series.failed;
}

#include "app/boom-jam/standings.h"

#include <math.h>
#include <stdio.h>

void standings_add(struct standings *standings, int number, const struct jam_record *record)
{
    if (standings->games++ == 0 || number < standings->named_by) {
        standings->named_by = number;
        standings->names = record->names;
    }
    for (int id = 0; id < JAM_PLAYERS; id++) {
        const struct jam_result *result = &record->results[id];
        struct standings_row *row = &standings->of[id];

        row->wins += result->rank == 1;
        row->games_with_errors += result->errors.length > 0;
        tally_add(&row->score, result->score);
        tally_add(&row->rank, result->rank);
        for (int i = 0; i < record->count; i++) {
            if (record->frames[i].actions[id] == JAM_NO_ACTION)
                continue;
            row->answers++;
            row->latency_us += record->frames[i].latency_us[id];
        }
    }
}

static double mean_latency_ms(const struct standings_row *row)
{
    return row->answers ? (double)row->latency_us / (double)row->answers / 1000 : 0;
}

static void print_mean(const struct tally *tally, int width, int places)
{
    struct interval interval = tally_mean(tally);
    char text[64];

    if (isnan(interval.high))
        snprintf(text, sizeof text, "%.*f", places, interval.mean);
    else
        snprintf(text, sizeof text, "%.*f +/- %.*f", places, interval.mean, places,
                 interval.high - interval.mean);
    printf("  %*s", width, text);
}

static void print_row(const struct standings *standings, int id, int name_width)
{
    const struct standings_row *row = &standings->of[id];
    const char *name = standings->names.of[id];
    struct interval rate = rate_interval(row->wins, standings->games);
    char wins[64];

    snprintf(wins, sizeof wins, "%.0f%% (%.0f-%.0f)", 100 * rate.mean, 100 * rate.low,
             100 * rate.high);
    printf("%d %s%*s  %5d  %13s", id, name, name_width - text_width(name), "", row->wins, wins);
    print_mean(&row->score, 14, 1);
    print_mean(&row->rank, 13, 2);
    printf("  %6.2f  %6d\n", mean_latency_ms(row), row->games_with_errors);
}

void standings_print(const struct standings *standings, const struct jam_options *options,
                     double seconds)
{
    int name_width = text_width("Bot");

    for (int id = 0; id < JAM_PLAYERS; id++)
        name_width = max_int(name_width, text_width(standings->names.of[id]));
    printf("%d game%s in %.2f s, %s seed %d. Intervals are 95%%.\n\n", standings->games,
           standings->games == 1 ? "" : "s", seconds, options->vary_seed ? "from" : "with",
           options->match.config.seed);
    printf("  %-*s  %5s  %13s  %14s  %13s  %6s  %6s\n", name_width, "Bot", "Wins", "Win rate",
           "Mean score", "Mean rank", "ms", "Errors");
    for (int id = 0; id < JAM_PLAYERS; id++)
        print_row(standings, id, name_width);
    if (standings->games > 1 && !options->vary_seed)
        puts("\nEvery game had the same board. To compare bots, add --vary-seed.");
}

static void put_interval(struct buffer *out, const char *key, struct interval interval)
{
    buffer_printf(out, ",\"%s\":%.4f,\"%s_ci95\":", key, interval.mean, key);
    if (isnan(interval.high))
        json_put(out, "null");
    else
        buffer_printf(out, "[%.4f,%.4f]", interval.low, interval.high);
}

void standings_print_json(const struct standings *standings, const struct jam_options *options,
                          double seconds)
{
    struct buffer out = {0};

    buffer_printf(&out, "{\"games\":%d,\"seed\":%d,\"vary_seed\":%s,\"seconds\":%.3f,\"bots\":[",
                  standings->games, options->match.config.seed,
                  options->vary_seed ? "true" : "false", seconds);
    for (int id = 0; id < JAM_PLAYERS; id++) {
        const struct standings_row *row = &standings->of[id];

        json_put_int(&out, id == 0 ? "{\"id\":" : ",{\"id\":", id);
        json_put_text(&out, ",\"name\":", standings->names.of[id]);
        json_put_text(&out, ",\"command\":", options->match.entrants[id].command);
        json_put_int(&out, ",\"wins\":", row->wins);
        put_interval(&out, "win_rate", rate_interval(row->wins, standings->games));
        put_interval(&out, "mean_score", tally_mean(&row->score));
        put_interval(&out, "mean_rank", tally_mean(&row->rank));
        buffer_printf(&out, ",\"mean_latency_ms\":%.4f,\"games_with_errors\":%d}",
                      mean_latency_ms(row), row->games_with_errors);
    }
    if (!out.failed)
        printf("%s]}\n", out.data);
    buffer_free(&out);
}

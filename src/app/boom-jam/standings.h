/* Totals the results of a series by seat, and prints them as a table or as JSON. */
#ifndef BOOM_APP_JAM_STANDINGS_H
#define BOOM_APP_JAM_STANDINGS_H

#include "app/boom-jam/options.h"
#include "base/statistics.h"

struct standings_row {
    int wins;
    int games_with_errors; /* games in which it had an error */
    struct tally score, rank;
    int64_t answers, latency_us;
};

/* Zeroed is empty. */
struct standings {
    int games;
    int named_by; /* the lowest-numbered game so far, which gives the names */
    struct jam_names names;
    struct standings_row of[JAM_PLAYERS];
};

void standings_add(struct standings *standings, int number, const struct jam_record *record);

/* Each needs at least one game. */
void standings_print(const struct standings *standings, const struct jam_options *options,
                     double seconds);
void standings_print_json(const struct standings *standings, const struct jam_options *options,
                          double seconds);

#endif

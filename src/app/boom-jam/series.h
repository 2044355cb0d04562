/* Runs a series of games on threads, and saves, logs and totals them. */
#ifndef BOOM_APP_JAM_SERIES_H
#define BOOM_APP_JAM_SERIES_H

#include "app/boom-jam/options.h"

/* Plays one game, as jam_match_play() does. */
typedef bool series_player(const struct jam_options *options, const struct jam_match *match,
                           struct jam_record *record, struct error *error);

/* A run that fails or is stopped still reports on the games that were finished. */
bool series_run(const struct jam_options *options, series_player *play, struct error *error);

#endif

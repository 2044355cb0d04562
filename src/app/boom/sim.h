/* The two forms of `boom sim`. Each prints its result on stdout. */
#ifndef BOOM_APP_BOOM_SIM_H
#define BOOM_APP_BOOM_SIM_H

#include "app/boom/game_options.h"
#include "match/session.h"

enum { SIM_JOBS_MAX = 256 };

struct sim_request {
    struct game_options choices;
    const struct catalog *catalog;
    int games, jobs;
    int timeout_ms; /* for each line from an outside bot */
    bool json;
    const char *script; /* a path, or NULL */
    int ticks;
    const char *record; /* a path, or NULL */
};

/*
 * Bots play `games` rounds of `plan`, each on a seed of its own. `replay`, if not NULL, is given
 * the first round, and the caller frees it. Returns an exit status.
 */
int sim_games(const struct sim_request *request, const struct plan *plan, struct replay *replay,
              struct error *error);

/* Plays the written moves, with `replay` as above. Returns an exit status. */
int sim_script(const struct sim_request *request, const struct plan *plan, struct replay *replay,
               struct error *error);

#endif

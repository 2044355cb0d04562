/* Plays one round of `boom sim` between built-in and outside bots, and counts what happened. */
#ifndef BOOM_APP_BOOM_SIM_ROUND_H
#define BOOM_APP_BOOM_SIM_ROUND_H

#include "app/boom/sim.h"
#include "outside/program.h"

struct bot_tally {
    int wins, kills, deaths, suicides, team_kills;
    int chains;        /* opponents killed by another's bomb that this bot's set off */
    int crushed;       /* deaths under the closing walls */
    int64_t answer_us; /* an outside bot's, in all */
    int slowest_us;
};

struct sim_tally {
    int64_t ticks;
    int draws;
    int seat_wins[MAX_PLAYERS];
    struct bot_tally bots[MAX_PLAYERS]; /* in the order of the command line */
};

/* What one thread plays with. Each of its outside bots lasts for all of its rounds. */
struct sim_job {
    const struct sim_request *request;
    struct program programs[MAX_PLAYERS]; /* by bot; `command` is NULL for a built-in one */
    struct sim_tally tally;
};

/* Starts the outside bots, and waits for their names. Call sim_job_close() even if this fails. */
bool sim_job_open(struct sim_job *job, const struct sim_request *request, struct error *error);
void sim_job_close(struct sim_job *job);

/* Plays the run's round number `game`, from 0, and gives its recording to `replay` if not NULL. */
bool sim_job_play(struct sim_job *job, const struct plan *plan, int game, struct replay *replay,
                  struct error *error);

/* A built-in bot's level, or the name that an outside one gave. */
const char *sim_job_name(const struct sim_job *job, int bot);

void sim_tally_add(struct sim_tally *sum, const struct sim_tally *part);

#endif

/* Saves each round that is played: among the recent replays, and where --record asks. */
#ifndef BOOM_APP_BOOM_REPLAY_SAVER_H
#define BOOM_APP_BOOM_REPLAY_SAVER_H

#include "hub/hub.h"
#include "ui/ui.h"

struct replay_saver {
    struct ui *ui;    /* told of failures */
    const char *path; /* or NULL. Rounds after the first get a number: game-2.replay */
    int rounds;       /* that were saved there */
    bool failed;
    struct error error; /* the first failure to save there */
};

/* Whether a file could be made at `path`. Ask before any round is played. */
bool replay_saver_check(const char *path, struct error *error);

/* A local hub's hooks. `context` is the replay_saver. */
void replay_saver_round_finished(void *context, const struct round_report *report);
void replay_saver_round_abandoned(void *context, const struct replay *replay);

#endif

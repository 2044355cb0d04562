/* Runs the outside bots of a game at the keyboard, beside the hub in this process. */
#ifndef BOOM_APP_BOOM_LIVE_BOTS_H
#define BOOM_APP_BOOM_LIVE_BOTS_H

#include "hub/outside_bots.h"
#include "outside/program.h"
#include "proto/hub_client.h"
#include "ui/ui.h"

struct live_bot {
    struct program program;
    struct outside_bot *seat; /* kept after a failure, so that its character keeps its name */
    bool awaited;             /* it owes an answer */
    bool failed;
    bool ended; /* its failure has been shown, and its processes killed */
    struct error error;
};

struct live_bots {
    struct hub_client
        client; /* stands between the screens and `local`, to get a turn in their loop */
    struct hub_client *local;
    struct ui *ui;
    int count;
    struct live_bot list[MAX_PLAYERS];
};

/* Starts the commands, and replaces `ui->link`, which is a local hub's. Closing that ends them. */
bool live_bots_start(struct live_bots *bots, struct ui *ui, const char *const *commands, int count,
                     struct error *error);

/* Prints on stderr what went wrong with any, and returns whether one failed. */
bool live_bots_report(const struct live_bots *bots);

#endif

/* The table of game modes: their properties, and the hooks that only a session calls. */
#ifndef BOOM_MATCH_MODE_H
#define BOOM_MATCH_MODE_H

#include <stdbool.h>

#include "base/error.h"
#include "base/parse.h"

enum mode_id {
    MODE_BATTLE,
    MODE_TOURNAMENT,
    MODE_HUNT,
    MODE_STORY,
    MODE_BREAKOUT,
    MODE_DAILY,
    MODE_LADDER,
    MODE_COUNT
};

struct catalog;
struct session;
struct setup;

struct mode {
    const char *name; /* on a command line */
    const char *title;
    const char *about;
    const char *rules; /* the id of its default rule set */
    int min_seats, default_seats, max_seats;
    bool competitive;  /* seats play against each other, so a round has winners and losers */
    bool rated;        /* a server may rate its rounds, so they are guarded against cheating */
    bool takes_bots;   /* bots may fill its seats, and play on when every person is out */
    bool custom_arena; /* its set-up form offers the seats, the map and the rule set */
    bool is_challenge; /* the game sets the match, for one player in a closed room */
    bool has_goal;     /* the first side to reach a number of points wins the session */

    /* Refuses a setup that only this mode could object to. It may be NULL. */
    bool (*check)(const struct setup *setup, const struct catalog *catalog, struct error *error);
    /* Sets up the next round, and enters its first phase. */
    void (*begin)(struct session *session);
    /* Scores the round that has just ended. */
    void (*score)(struct session *session);
    /* Decides what follows a result, a scoreboard or a card. */
    void (*advance)(struct session *session);
};

extern const struct mode battle_mode, tournament_mode, hunt_mode, story_mode, breakout_mode,
    daily_mode, ladder_mode;

/* The row for an enum mode_id. */
const struct mode *mode_get(int id);

/* Returns the id of the mode called `name`, or -1 with an error that lists them. */
int mode_find(const char *name, struct error *error);

#endif

/* What is to be played: all that a set-up screen, a command line or a room's host chooses. */
#ifndef BOOM_MATCH_SETUP_H
#define BOOM_MATCH_SETUP_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "base/wire.h"
#include "content/catalog.h"
#include "game/arena/world.h"
#include "match/coop_progress.h"
#include "match/hunt_mode.h"
#include "match/mode.h"

enum { MAX_GOAL = 99 };

/* Who sits in the seats, a person or a bot, is no concern of a session. */
struct setup {
    int mode; /* enum mode_id */
    int seats;
    bool teams;
    uint8_t team[MAX_PLAYERS];   /* with `teams`: 0 or 1 */
    char rules[CATALOG_ID_SIZE]; /* empty for the mode's own, or with teams `bubble` */
    char map[CATALOG_ID_SIZE];   /* empty for the rule set's own; or see match/map_rotation.h */
    int objective; /* enum objective, one that has a name; a story or a hunt has its own */
    int modifiers;
    bool draw_modifiers; /* anew for each round, in place of `modifiers` */
    int goal;            /* points that win a tournament */
    struct hunt_options hunt;
    struct progress progress; /* where a story or a hunt begins */
    uint64_t seed;
    int challenge;  /* a daily's day (base/day.h), or a ladder's rung */
    bool first_try; /* of a daily: its score counts */
};

/* The mode's defaults, with odd seats against even should `teams` be set, and a seed of 0. */
void setup_default(struct setup *setup, enum mode_id mode);

/* A goal that takes the best of `seats` players three or four rounds to reach. */
int setup_suggested_goal(int seats);

/* Whether it can be played. The error says why not, in words fit for a set-up screen. */
bool setup_check(const struct setup *setup, const struct catalog *catalog, struct error *error);

/* The rule set and the map that it comes to once the defaults are filled in, or NULL. */
const struct catalog_rules *setup_rules(const struct setup *setup, const struct catalog *catalog,
                                        struct error *error);
const struct catalog_map *setup_map(const struct setup *setup, const struct catalog *catalog,
                                    struct error *error);

/*
 * The map of a round, from 1, of a setup that passes setup_check(). It differs from setup_map()
 * only in a rotation, for which that gives the rule set's own.
 */
const struct catalog_map *setup_round_map(const struct setup *setup, const struct catalog *catalog,
                                          int round);

/* The plan of an arena round as the setup describes it, with the setup's own seed. */
bool setup_plan(const struct setup *setup, const struct catalog *catalog, struct plan *plan,
                struct error *error);

/* The seed goes too: blank it before a setup leaves the hub, for it tells what the crates hide. */
void setup_wire(struct wire *wire, struct setup *setup);

#endif

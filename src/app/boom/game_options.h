/* The options that say what to play, which playing and `boom sim` have in common. */
#ifndef BOOM_APP_BOOM_GAME_OPTIONS_H
#define BOOM_APP_BOOM_GAME_OPTIONS_H

#include <stdbool.h>

#include "base/options.h"
#include "match/setup.h"

/* A command's table of options begins with CHOICE_OPTIONS, and its own follow from CHOICE_COUNT. */
enum {
    CHOICE_RULES,
    CHOICE_MAP,
    CHOICE_BOTS,
    CHOICE_TEAMS,
    CHOICE_MODIFIERS,
    CHOICE_SEED,
    CHOICE_COUNT
};

/* clang-format off */
#define CHOICE_OPTIONS \
    {"rules", 0, "NAME|FILE", "classic, league, bubble, or a rule set of your own"}, \
    {"map", 0, "NAME|FILE", "one from `boom map list`, or a map of your own"}, \
    {"bots", 0, "LIST", "one bot each: easy, normal, hard, expert; also idle and random"}, \
    {"teams", 0, NULL, "odd seats against even seats"}, \
    {"modifiers", 0, "LIST", "any of sudden-death, max-speed, max-fire, small-arena, revenge"}, \
    {"seed", 0, "N", "repeat a game"}
/* clang-format on */

/* Zero it, and give `setup` its defaults and a seed. */
struct choices {
    struct setup setup;
    const char *rules, *map; /* as typed, or NULL */
    bool has_bots, has_seed;
    int bot_count;
    int bots[MAX_PLAYERS]; /* enum bot_level */
};

/* Takes the value of an option below CHOICE_COUNT. The error names the option. */
bool choices_take(struct choices *choices, int option, const char *value, struct error *error);

/*
 * Fills an empty catalog, with a warning on stderr about any of the player's files that is bad, and
 * puts the chosen rule set and map in the setup. Returns an exit status.
 */
int choices_load(struct choices *choices, struct catalog *catalog, bool for_battle,
                 struct error *error);

#endif

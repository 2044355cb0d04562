/* The options that say what to play, which playing and `boom sim` have in common. */
#ifndef BOOM_APP_BOOM_GAME_OPTIONS_H
#define BOOM_APP_BOOM_GAME_OPTIONS_H

#include <stdbool.h>

#include "base/options.h"
#include "match/setup.h"

/*
 * A command's table of options begins with GAME_OPTIONS, and its own follow from GAME_OPTION_COUNT.
 */
enum {
    GAME_OPTION_RULES,
    GAME_OPTION_MAP,
    GAME_OPTION_OBJECTIVE,
    GAME_OPTION_BOTS,
    GAME_OPTION_BOT,
    GAME_OPTION_TEAMS,
    GAME_OPTION_MODIFIERS,
    GAME_OPTION_SEED,
    GAME_OPTION_COUNT
};

/* clang-format off */
#define GAME_OPTIONS \
    {"rules", 0, "NAME|FILE", "classic, league, bubble, party, bubble-party, or your own"}, \
    {"map", 0, "NAME|FILE", "from `boom map list`, a file, random or rotate"}, \
    {"objective", 0, "NAME", "how a round is won: survive, crown or paint"}, \
    {"bots", 0, "LIST", "one bot each: easy, normal, hard, expert; also idle and random"}, \
    {"bot", 0, "COMMAND", "a bot of your own takes a seat; may be repeated"}, \
    {"teams", 0, NULL, "odd seats against even seats"}, \
    {"modifiers", 0, "LIST", "any of sudden-death, max-speed, max-fire, small-arena, revenge"}, \
    {"seed", 0, "N", "repeat a game"}
/* clang-format on */

/* Zero it, and give `setup` its defaults and a seed. */
struct game_options {
    struct setup setup;
    const char *rules, *map; /* as typed, or NULL */
    bool has_bots, has_seed;
    int bot_count;
    int bots[MAX_PLAYERS]; /* enum bot_level */
    int command_count;
    const char *commands[MAX_PLAYERS]; /* of the outside bots */
};

/* Takes the value of an option below GAME_OPTION_COUNT. The error names the option. */
bool game_options_take(struct game_options *choices, int option, const char *value,
                       struct error *error);

/* Adds a seat for each outside bot to `bots`, after the others. It is idle should its bot fail. */
bool game_options_seat_commands(struct game_options *choices, struct error *error);

/*
 * Fills an empty catalog, with a warning on stderr about any of the player's files that is bad, and
 * puts the chosen rule set and map in the setup. Returns an exit status.
 */
int game_options_load(struct game_options *choices, struct catalog *catalog, bool for_battle,
                      struct error *error);

#endif

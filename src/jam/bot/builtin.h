/* The built-in Bomberjam bots, which run inside the engine. */
#ifndef BOOM_JAM_BOT_BUILTIN_H
#define BOOM_JAM_BOT_BUILTIN_H

#include "base/error.h"
#include "jam/rules/game.h"

/*
 * Each picks an action for the living player `id` from a state that has been through
 * jam_keep_visible(). They have no memory and no clock: one state always gives one answer.
 */
enum jam_action jam_easy_choose(const struct jam_game *game, int id);
enum jam_action jam_hard_choose(const struct jam_game *game, int id);

struct jam_builtin {
    const char *name;
    enum jam_action (*choose)(const struct jam_game *game, int id);
};

/* Sets `*found` for "builtin:NAME", and to NULL for any other command. Fails on an unknown NAME. */
bool jam_builtin_find(const char *command, const struct jam_builtin **found, struct error *error);

#endif

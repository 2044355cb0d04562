/* Chooses a new map for each round, where a set-up's map is the word "random" or "rotate". */
#ifndef BOOM_MATCH_MAP_ROTATION_H
#define BOOM_MATCH_MAP_ROTATION_H

#include <stdint.h>

#include "content/catalog_load.h"

enum rotation { ROTATION_NONE, ROTATION_RANDOM, ROTATION_IN_ORDER, ROTATION_COUNT };

extern const struct rotation_kind {
    const char *name, *title, *about;
} rotation_kinds[ROTATION_COUNT];

/* What a map's id asks for. A map that has such a name is meant itself. */
enum rotation rotation_of(const struct catalog *catalog, const char *id);

/* catalog_pick_map(), which also takes the two words. */
enum catalog_pick rotation_pick_map(struct catalog *catalog, const char *word, bool for_battle,
                                    char id[CATALOG_ID_SIZE], struct error *error);

/* Both choose among the maps with starts for `seats`. `usual` is the result if there is none. */

/* The map that is `steps` further on in the catalog than `usual`, going round at the end. */
const struct catalog_map *rotation_step(const struct catalog *catalog,
                                        const struct catalog_map *usual, int seats, int steps);

/* The map that the seed gives a round. It differs from the last round's, given a few maps. */
const struct catalog_map *rotation_draw(const struct catalog *catalog,
                                        const struct catalog_map *usual, int seats, uint64_t seed,
                                        int round);

#endif

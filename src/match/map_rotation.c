#include "match/map_rotation.h"

#include "base/rng.h"
#include "base/text.h"

const struct rotation_kind rotation_kinds[ROTATION_COUNT] = {
    [ROTATION_NONE] = {"", "Auto", "Whichever suits the rules and the players."},
    [ROTATION_RANDOM] = {"random", "Random", "A map is drawn by lot for each round."},
    [ROTATION_IN_ORDER] = {"rotate", "Rotate", "Each round moves on to the next map."},
};

enum rotation rotation_of(const struct catalog *catalog, const char *id)
{
    for (enum rotation rotation = ROTATION_RANDOM; rotation < ROTATION_COUNT; rotation++)
        if (parse_same_name(id, rotation_kinds[rotation].name) &&
            catalog_map_index(catalog, id) < 0)
            return rotation;
    return ROTATION_NONE;
}

enum catalog_pick rotation_pick_map(struct catalog *catalog, const char *word, bool for_battle,
                                    char id[CATALOG_ID_SIZE], struct error *error)
{
    enum catalog_pick pick = catalog_pick_map(catalog, word, for_battle, id, error);
    enum rotation rotation = rotation_of(catalog, word);

    if (pick != PICK_UNKNOWN || !rotation)
        return pick;
    text_copy(id, CATALOG_ID_SIZE, rotation_kinds[rotation].name);
    return PICK_OK;
}

static const struct catalog_map *suitable_map(const struct catalog *catalog, int index, int seats)
{
    struct error ignored; /* the picker and `boom map list` report a bad file */
    const struct catalog_map *entry = catalog_map_at(catalog, index, &ignored);

    return entry && !entry->uploaded && !catalog_id_is_hidden(entry->id) &&
                   map_starts(&entry->map) >= seats
               ? entry
               : NULL;
}

/* It stops where it can, so that no more maps are read than have been played. */
const struct catalog_map *rotation_step(const struct catalog *catalog,
                                        const struct catalog_map *usual, int seats, int steps)
{
    int total = catalog_map_total(catalog), start = catalog_map_index(catalog, usual->id);
    int count = 0;

    for (int i = 1; count < steps; i++) {
        const struct catalog_map *entry = suitable_map(catalog, (start + i) % total, seats);

        if (entry && ++count == steps)
            return entry;
        if (i < total)
            continue;
        /* After one lap it is known how many there are, so the other whole laps can be left out. */
        steps = count > 0 ? steps % count : 0;
        count = i = 0;
    }
    return usual;
}

static const struct catalog_map *draw(const struct catalog *catalog, int seats, struct rng *rng,
                                      int first, int stride)
{
    enum { TRIES = 64 };
    int count = (catalog_map_total(catalog) - first + stride - 1) / stride;
    const struct catalog_map *entry = NULL;

    for (int i = 0; i < TRIES && count > 0 && !entry; i++)
        entry = suitable_map(catalog, first + stride * rng_below(rng, count), seats);
    return entry;
}

/* Rounds draw in turn from the maps at even and at odd places, so none needs the one before it. */
const struct catalog_map *rotation_draw(const struct catalog *catalog,
                                        const struct catalog_map *usual, int seats, uint64_t seed,
                                        int round)
{
    struct rng rng = {rng_mix(~seed, (uint64_t)round)};
    int half = (int)((rng_mix(~seed, 0) + (uint64_t)round) % 2);
    const struct catalog_map *entry = draw(catalog, seats, &rng, half, 2);

    if (!entry)
        entry = draw(catalog, seats, &rng, 0, 1);
    return entry ? entry : usual;
}

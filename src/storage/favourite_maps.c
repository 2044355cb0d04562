#include "storage/favourite_maps.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/rng.h"
#include "storage/versioned_ini.h"

enum { FAVOURITES_VERSION = 1, KEY_SIZE = 17 };

static const char storage_name[] = "favourites";

struct reading {
    bool *marks; /* NULL to check the version alone */
    const struct catalog *catalog;
};

/* A favourite that is not in the catalog stays stored, since its file may come back. */
static bool take_entry(void *context, const struct ini_file_entry *entry, struct error *error)
{
    const struct reading *reading = context;
    int index = reading->marks ? catalog_map_index(reading->catalog, entry->value) : -1;

    (void)error;
    if (index >= 0)
        reading->marks[index] = true;
    return true;
}

static enum stored_state read_favourites(struct reading reading, struct user_storage *storage,
                                         struct error *error)
{
    static const struct versioned_ini_format format = {FAVOURITES_VERSION, take_entry, NULL};

    return versioned_ini_read(storage, storage_name, &format, &reading, error);
}

bool favourite_maps_load(bool *marks, const struct catalog *catalog, struct user_storage *storage,
                         struct error *error)
{
    return read_favourites((struct reading){marks, catalog}, storage, error) <= STORED_EMPTY;
}

/* An id may have characters that a key cannot, so its key is a hash. */
static const char *key_of(const char *id, char key[KEY_SIZE])
{
    uint64_t hash = 0;

    for (; *id; id++)
        hash = rng_mix(hash, (unsigned char)*id);
    snprintf(key, KEY_SIZE, "%016" PRIx64, hash);
    return key;
}

bool favourite_maps_set(const char *id, bool favourite, struct user_storage *storage,
                        struct error *error)
{
    struct buffer change = {0};
    char key[KEY_SIZE];

    if (read_favourites((struct reading){0}, storage, error) == STORED_LOCKED)
        return false;
    versioned_ini_begin(&change, "Favourite maps.", FAVOURITES_VERSION);
    if (favourite)
        ini_change_set_text(&change, "maps", key_of(id, key), id);
    else
        ini_change_remove(&change, "maps", key_of(id, key));
    return storage_change(storage, storage_name, &change, error);
}

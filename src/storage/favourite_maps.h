/* The maps that a player has marked as favourites. */
#ifndef BOOM_STORAGE_FAVOURITE_MAPS_H
#define BOOM_STORAGE_FAVOURITE_MAPS_H

#include "content/catalog.h"
#include "storage/user_storage.h"

/* Sets `marks[i]` for each favourite, where i is its catalog_map_index(). */
bool favourite_maps_load(bool *marks, const struct catalog *catalog, struct user_storage *storage,
                         struct error *error);

bool favourite_maps_set(const char *id, bool favourite, struct user_storage *storage,
                        struct error *error);

#endif

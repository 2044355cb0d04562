/*
 * The maps that the picker shows, in order: given ones, favourites, the rest; or a search's finds.
 */
#ifndef BOOM_UI_SETUP_MAP_LIST_H
#define BOOM_UI_SETUP_MAP_LIST_H

#include "content/catalog.h"

enum { MAP_LIST_MAX_EXTRAS = 3 };

struct map_list {
    const struct catalog *catalog;
    struct catalog_map extras[MAP_LIST_MAX_EXTRAS]; /* choices that are not in the catalog */
    int extra_count;
    bool *favourites; /* by catalog index */
    int *shown;       /* catalog indexes; the extras count down from -1 */
    int count;
};

/* Call it with the first three members set. It reads no map, and shows none yet. */
bool map_list_open(struct map_list *list);
void map_list_close(struct map_list *list);

/* Shows the maps that have every word of `query` in their id, name or description; "" shows all. */
void map_list_search(struct map_list *list, const char *query);

/* These take a place in the list, from 0. The map is NULL if its file is bad. */
const char *map_list_id(const struct map_list *list, int place);
const struct catalog_map *map_list_map(const struct map_list *list, int place, struct error *error);
bool *map_list_favourite(const struct map_list *list, int place); /* NULL for an extra */

/* The place of an id, or else `otherwise`. */
int map_list_find(const struct map_list *list, const char *id, int otherwise);

#endif

/* A page of maps, each with its picture, to choose one from. */
#ifndef BOOM_UI_SETUP_MAP_PICKER_H
#define BOOM_UI_SETUP_MAP_PICKER_H

#include "ui/screen_stack.h"

struct map_picker_request {
    const char *title;               /* a constant */
    const struct catalog_map *first; /* comes before the rest */
    const struct catalog *catalog;   /* its maps are copied */
    const char *current;             /* the id to begin at */
    /* Called once the screen has closed. */
    void (*picked)(struct ui *ui, void *owner, const struct catalog_map *map);
    void *owner;
};

void map_picker_open(struct ui *ui, const struct map_picker_request *request);

/* Like a file, a map whose id begins with a dot is not offered. */
static inline bool map_picker_offers(const struct catalog_map *map)
{
    return map->id[0] != '.';
}

#endif

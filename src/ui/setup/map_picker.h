/* A page of maps, each with its picture, to choose one from. It has search and favourites. */
#ifndef BOOM_UI_SETUP_MAP_PICKER_H
#define BOOM_UI_SETUP_MAP_PICKER_H

#include "ui/screen_stack.h"
#include "ui/setup/map_list.h"

struct map_picker_request {
    const char *title;                /* a constant */
    const struct catalog_map *extras; /* copied; they come before the catalog's maps */
    int extra_count;                  /* from 1 to MAP_LIST_MAX_EXTRAS */
    const char *current;              /* the id to begin at */
    bool drafts;                      /* also offer the player's maps that cannot be played yet */
    /* Called once the screen has closed. */
    void (*picked)(struct ui *ui, void *owner, const struct catalog_map *map);
    void *owner;
};

void map_picker_open(struct ui *ui, const struct map_picker_request *request);

#endif

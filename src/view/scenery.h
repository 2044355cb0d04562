/* What each map theme is built of. The sprites and colours are in etc/art. */
#ifndef BOOM_VIEW_SCENERY_H
#define BOOM_VIEW_SCENERY_H

#include "gfx/sprite.h"
#include "sim/map.h"

struct scenery {
    const char *inks;
    const char *floor; /* its frames are scattered over the map */
    const char *wall;
    const char *rim; /* a wall at the map's edge */
    const char *crate;
};

extern const struct scenery sceneries[THEME_COUNT];

/* The common letters, with the theme's, as the player's own theme amends them. */
void scenery_inks(struct inks *inks, enum theme theme, const struct look *look);

/* Takes walls and crates a shade down. The smallest characters get lost among bright ones. */
void scenery_subdue(struct inks *inks);

#endif

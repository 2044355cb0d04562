/* What each map theme is built of. The sprites and colours are in etc/art. */
#ifndef BOOM_VIEW_MAP_THEME_H
#define BOOM_VIEW_MAP_THEME_H

#include "game/arena/map.h"
#include "gfx/sprite.h"

/*
 * Nine or sixteen pixels make noise rather than a picture, so up to GRAINED_SCALE a thing is flat
 * colour with a grain of characters, whose lines are far finer than pixels.
 */
enum { GRAINED_SCALE = 4 };

struct material {
    const char *sprite;
    const char *grain;         /* at three pixels */
    const char *wide_grain[2]; /* at four */
};

struct scenery {
    const char *inks;
    struct material floor; /* its frames, or its grain, are scattered over the map */
    struct material wall;
    struct material rim; /* a wall at the map's edge */
    struct material crate;
};

extern const struct scenery sceneries[THEME_COUNT];

/* The common letters, with the theme's, as the player's own theme amends them. */
void scenery_inks(struct inks *inks, enum theme theme, const struct display_mode *display);

/* Takes walls and crates a shade down. The smallest characters get lost among bright ones. */
void scenery_subdue(struct inks *inks);

#endif

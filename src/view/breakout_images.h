/* Draws the brick game for a display with images. view/breakout.h chooses this, or cells. */
#ifndef BOOM_VIEW_BREAKOUT_IMAGES_H
#define BOOM_VIEW_BREAKOUT_IMAGES_H

#include "view/breakout.h"

struct rect breakout_images_field(struct rect area, const struct display_mode *display);

void breakout_images_draw(struct grid *grid, struct rect area, const struct breakout *game,
                          const struct ball_trail *trail, const struct display_mode *display,
                          int tick_parts);

#endif

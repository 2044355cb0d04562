/* Attract mode: a match of bots behind the title menu, which pauses when the player is idle. */
#ifndef BOOM_UI_ATTRACT_MODE_H
#define BOOM_UI_ATTRACT_MODE_H

#include "proto/hub_client.h"
#include "ui/ui.h"
#include "view/effects.h"

enum { ATTRACT_MS = 30 * 1000 };

/* A zeroed one has not begun. */
struct attract {
    bool has_room, has_world, running;
    struct world world;
    struct effects effects;
};

/* Starts the bots or stops them, if they are not so already. */
void attract_run(struct ui *ui, struct attract *attract, bool running);

/* Give it every message: it must learn when another room has taken the place of its own. */
void attract_message(struct attract *attract, const struct message *message);

/* Fills `area` with the arena. Draws nothing in a display mode without pixels. */
void attract_draw_behind(const struct ui *ui, const struct attract *attract, struct grid *grid,
                         struct rect area);

/* Draws the arena whole, in the middle of `area`, if it fits. */
void attract_draw_beside(const struct ui *ui, const struct attract *attract, struct grid *grid,
                         struct rect area);

#endif

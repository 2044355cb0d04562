/* Draws a world. The same world, view and effects always give the same picture. */
#ifndef BOOM_VIEW_ARENA_H
#define BOOM_VIEW_ARENA_H

#include "game/arena/world.h"
#include "view/board.h"
#include "view/effects.h"

struct arena_view {
    const struct display_mode *display;
    struct board_layout layout;    /* from arena_fit() */
    unsigned you;                  /* the set of players at this screen, who are marked */
    bool teams;                    /* characters wear their team's colours */
    const uint8_t *characters;     /* each player's; NULL gives each the one of their number */
    const struct effects *effects; /* or NULL */
    int tick_parts;                /* time since the world's tick, below TICK_PARTS */
    bool blast_marks;              /* the floor that each bomb will burn is marked */
    bool backdrop;                 /* scenery is all but dark, for a game played behind a menu */
};

/* The largest picture of a world that fits in `room` cells. An outer wall gives way to the rest. */
struct board_layout arena_fit(const struct display_mode *display, const struct world *world,
                              struct size room);

/*
 * Draws `world` with its top left in the cell (x, y). All that the world holds is shown, so pass it
 * through world_visible() first: power-ups left in crates show as Radar's. Each of `you` has a
 * pointer, which bears a word until the round is a second old.
 */
void arena_draw(struct grid *grid, int x, int y, const struct world *world,
                const struct arena_view *view);

#endif

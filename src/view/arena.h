/* Draws a world. The same world, view and effects always give the same picture. */
#ifndef BOOM_VIEW_ARENA_H
#define BOOM_VIEW_ARENA_H

#include "game/arena/world.h"
#include "gfx/display_mode.h"
#include "view/effects.h"
#include "view/tile_scale.h"

struct arena_view {
    const struct display_mode *display;
    int scale;                     /* from scale_fit() */
    unsigned you;                  /* the set of players at this screen, who are marked */
    bool teams;                    /* characters wear their team's colours */
    const struct effects *effects; /* or NULL */
    bool backdrop;                 /* scenery is all but dark, for a game played behind a menu */
};

/*
 * Draws `world` with its top left in the cell (x, y), over scale_size() cells. All that the world
 * holds is shown, so pass it through world_visible() first: power-ups left in crates show as
 * Radar's. Each of `you` has a pointer, which bears a word until the round is a second old.
 */
void arena_draw(struct grid *grid, int x, int y, const struct world *world,
                const struct arena_view *view);

/*
 * Draws a map as its file has it, for an editor or a picker: starts as numbered characters, hidden
 * power-ups as Radar shows them, and crates by chance as faint crates.
 */
void arena_draw_map(struct grid *grid, int x, int y, const struct map *map,
                    const struct display_mode *display, int scale);

/* A round on the map as it might begin, in the middle of `area` and as large as fits, down to one
 * pixel a tile (21 x 8 cells). */
void arena_preview(struct grid *grid, struct rect area, const struct map *map,
                   const struct display_mode *display);

/* The same for one round, just as it begins. */
void arena_preview_round(struct grid *grid, struct rect area, const struct plan *plan,
                         const struct display_mode *display);

#endif

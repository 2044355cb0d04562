/*
 * The arena's things on their own, for panels, help, podiums and the title. Each takes
 * icon_size(columns, 1) cells from (x, y), and looks as it does in an arena with tiles that wide.
 * If the display has no pixels it is two characters, whatever `columns` is.
 */
#ifndef BOOM_VIEW_ICON_H
#define BOOM_VIEW_ICON_H

#include "game/arena/item.h"
#include "game/arena/map.h"
#include "view/character.h"

/* A chip is one row of ICON_CHIP_WIDTH columns in any display mode. Returns the column after. */
enum { ICON_CHIP_WIDTH = 3 };
int icon_player_chip(struct grid *grid, int x, int y, const struct display_mode *display,
                     int player, int team);

void icon_item(struct grid *grid, int x, int y, const struct display_mode *display, int columns,
               enum item item);
void icon_bomb(struct grid *grid, int x, int y, const struct display_mode *display, int columns);
void icon_fire(struct grid *grid, int x, int y, const struct display_mode *display, int columns);

enum pose { POSE_STAND, POSE_CHEER, POSE_FALLEN, POSE_TRAPPED };

struct portrait {
    int player;
    int character;
    int team; /* or NO_TEAM */
    enum pose pose;
    int age; /* in ticks; it moves the pose */
    bool crowned;
};

void icon_player(struct grid *grid, int x, int y, const struct display_mode *display, int columns,
                 struct portrait portrait);

/* The rows above `y` that a character takes: in images it is half as tall again as its cells. */
int icon_player_rise(const struct display_mode *display, int columns);

/*
 * Draws a frame of a sprite of the finest art, in the middle of `area` and as large as fits.
 * Returns false, drawing nothing, if the display has no images or the sprite does not fit.
 */
bool icon_illustration(struct grid *grid, struct rect area, const struct display_mode *display,
                       const char *name, int frame);

/*
 * The game's name beside a lit bomb, in the middle of `area` and as large as fits: 76 x 8 cells
 * show it well. `age`, in ticks, moves the spark.
 */
void icon_logo(struct grid *grid, struct rect area, const struct display_mode *display, int age);

#endif

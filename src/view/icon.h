/* The arena's things on their own, for panels, help, podiums and the title. */
#ifndef BOOM_VIEW_ICON_H
#define BOOM_VIEW_ICON_H

#include "game/arena/item.h"
#include "game/arena/map.h"
#include "gfx/display_mode.h"
#include "view/tile_scale.h"

/* In place of a team, when it is all against all. */
enum { NO_TEAM = -1 };

/* A player's colour, fit for text on a dark background and as a background for black text. */
uint8_t icon_player_colour(const struct display_mode *display, int player, int team);

/* A team's colour, and its name, such as "Red". */
uint8_t icon_team_colour(const struct display_mode *display, int team);
const char *icon_team_name(const struct display_mode *display, int team);

/* A chip is one row of ICON_CHIP_WIDTH columns in any look. Returns the column after. */
enum { ICON_CHIP_WIDTH = 3 };
int icon_player_chip(struct grid *grid, int x, int y, const struct display_mode *display,
                     int player, int team);

/*
 * The rest take scale_size(scale, 1, 1) cells from (x, y), and look just as they do in an arena of
 * that scale. If the look has no pixels they are two characters, whatever the scale.
 */

void icon_item(struct grid *grid, int x, int y, const struct display_mode *display, int scale,
               enum item item);

/* What a map's character stands for: a wall, a crate, a belt, a start, ... */
void icon_symbol(struct grid *grid, int x, int y, const struct display_mode *display, int scale,
                 enum theme theme, char symbol);

void icon_bomb(struct grid *grid, int x, int y, const struct display_mode *display, int scale);
void icon_fire(struct grid *grid, int x, int y, const struct display_mode *display, int scale);

enum pose { POSE_STAND, POSE_CHEER, POSE_FALLEN, POSE_TRAPPED };

/* Any multiple of a scale will do here, for a champion. `age`, in ticks, moves the pose.
 * A hat rises a quarter of `scale` pixels above row `y`. */
void icon_player(struct grid *grid, int x, int y, const struct display_mode *display, int scale,
                 int player, int team, enum pose pose, int age);

/*
 * The game's name beside a lit bomb, in the middle of `area` and as large as fits: 76 x 8 cells
 * show it well. `age`, in ticks, moves the spark.
 */
void icon_logo(struct grid *grid, struct rect area, const struct display_mode *display, int age);

#endif

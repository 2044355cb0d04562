/* The colours of players and teams. */
#ifndef BOOM_VIEW_PLAYER_COLOURS_H
#define BOOM_VIEW_PLAYER_COLOURS_H

#include "gfx/display_mode.h"

/* In place of a team, when it is all against all. */
enum { NO_TEAM = -1 };

/* A player's colour, fit for text on a dark background and as a background for black text. */
uint8_t player_colour(const struct display_mode *display, int player, int team);

/* A team's colour, and its name, such as "Red". */
uint8_t team_colour(const struct display_mode *display, int team);
const char *team_name(const struct display_mode *display, int team);

#endif

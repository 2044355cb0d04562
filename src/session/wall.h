/* Breakout as a mode of its own: the catalog's walls, one after another. */
#ifndef BOOM_SESSION_WALL_H
#define BOOM_SESSION_WALL_H

#include "session/mode.h"

extern const struct mode breakout_mode;

#endif

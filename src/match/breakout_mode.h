/* Breakout as a mode of its own: the catalog's walls, one after another. */
#ifndef BOOM_MATCH_BREAKOUT_MODE_H
#define BOOM_MATCH_BREAKOUT_MODE_H

#include "match/mode.h"

extern const struct mode breakout_mode;

#endif

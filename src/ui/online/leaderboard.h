/* The leaderboard. */
#ifndef BOOM_UI_ONLINE_LEADERBOARD_H
#define BOOM_UI_ONLINE_LEADERBOARD_H

#include "ui/screen_stack.h"

extern const struct screen_class leaderboard_screen;

#endif

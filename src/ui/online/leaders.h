/* The leaderboard. */
#ifndef BOOM_UI_ONLINE_LEADERS_H
#define BOOM_UI_ONLINE_LEADERS_H

#include "ui/screen.h"

extern const struct screen_class leaders_screen;

#endif

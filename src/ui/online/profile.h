/* A player's record and, if it is one's own, its replays and the way to delete it. */
#ifndef BOOM_UI_ONLINE_PROFILE_H
#define BOOM_UI_ONLINE_PROFILE_H

#include "ui/screen_stack.h"

/* Its argument is a name, or NULL for one's own. */
extern const struct screen_class profile_screen;

#endif

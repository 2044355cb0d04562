/* The front screen: where a player who comes to a server lands, and all else is reached from. */
#ifndef BOOM_UI_ONLINE_MAIN_MENU_H
#define BOOM_UI_ONLINE_MAIN_MENU_H

#include "proto/message.h"
#include "ui/screen_stack.h"

/* Where to go at once. If that room cannot be had, the front screen says why. */
enum front_goal { FRONT_STAY, FRONT_PLAY, FRONT_JOIN, FRONT_WATCH };

struct front_request {
    enum front_goal goal;
    const char *room;              /* for the last two; NULL or empty to watch any */
    const struct welcome *welcome; /* the first one, if the link has already given it up */
};

/* Its argument is a struct front_request. */
extern const struct screen_class front_screen;

#endif

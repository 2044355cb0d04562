/* The server's main menu, the first screen that a connected player sees. */
#ifndef BOOM_UI_ONLINE_MAIN_MENU_H
#define BOOM_UI_ONLINE_MAIN_MENU_H

#include "proto/message.h"
#include "ui/screen_stack.h"

/* Where to go at once. If that room cannot be had, the main menu says why. */
enum main_menu_goal { MAIN_MENU_STAY, MAIN_MENU_PLAY, MAIN_MENU_JOIN, MAIN_MENU_WATCH };

struct main_menu_request {
    enum main_menu_goal goal;
    const char *room;              /* for the last two; NULL or empty to watch any */
    const struct welcome *welcome; /* the first one, if it has already been read from the link */
};

/* Its argument is a struct main_menu_request. */
extern const struct screen_class main_menu_screen;

#endif

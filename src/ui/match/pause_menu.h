/* The menu that Escape opens over a match. Its argument is the `struct match`, which it borrows. */
#ifndef BOOM_UI_MATCH_PAUSE_MENU_H
#define BOOM_UI_MATCH_PAUSE_MENU_H

#include "ui/screen_stack.h"

extern const struct screen_class pause_screen;

#endif

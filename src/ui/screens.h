/* The title menu and the help screen. */
#ifndef BOOM_UI_SCREENS_H
#define BOOM_UI_SCREENS_H

#include "ui/screen_stack.h"

/* The title menu, from which everything at a keyboard is reached. */
extern const struct screen_class title_screen;

/* The help: keys, rules, power-ups, tiles and modes. */
extern const struct screen_class help_screen;

#endif

/* The title menu and the small screens that it leads to. */
#ifndef BOOM_UI_SCREENS_H
#define BOOM_UI_SCREENS_H

#include "ui/screen_stack.h"

/* The title menu, from which everything at a keyboard is reached. */
extern const struct screen_class title_screen;

/* Play Online. It quits with the chosen server in ui->output. */
extern const struct screen_class server_menu_screen;

/* The help: keys, rules, power-ups, tiles and modes. */
extern const struct screen_class help_screen;

#endif

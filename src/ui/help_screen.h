/* The help: keys, rules, power-ups, tiles and modes. */
#ifndef BOOM_UI_HELP_SCREEN_H
#define BOOM_UI_HELP_SCREEN_H

#include "ui/screen_stack.h"

extern const struct screen_class help_screen;

#endif

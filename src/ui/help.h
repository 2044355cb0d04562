/* The help: keys, rules, power-ups, tiles and modes. */
#ifndef BOOM_UI_HELP_H
#define BOOM_UI_HELP_H

#include "ui/screen.h"

extern const struct screen_class help_screen;

#endif

/* The title menu, from which everything at a keyboard is reached. */
#ifndef BOOM_UI_TITLE_H
#define BOOM_UI_TITLE_H

#include "ui/screen.h"

extern const struct screen_class title_screen;

#endif

/* The title menu, from which everything at a keyboard is reached. */
#ifndef BOOM_UI_TITLE_SCREEN_H
#define BOOM_UI_TITLE_SCREEN_H

#include "ui/screen_stack.h"

extern const struct screen_class title_screen;

#endif

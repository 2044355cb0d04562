/* The settings, with a picture that shows their effect at once. Changes are saved as they are made.
 */
#ifndef BOOM_UI_SETTINGS_SETTINGS_SCREEN_H
#define BOOM_UI_SETTINGS_SETTINGS_SCREEN_H

#include "ui/screen_stack.h"

/* It takes no argument. */
extern const struct screen_class settings_screen;

#endif

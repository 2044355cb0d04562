/* The settings screen and the key bindings screen. */
#ifndef BOOM_UI_SETTINGS_SCREENS_H
#define BOOM_UI_SETTINGS_SCREENS_H

#include "ui/screen_stack.h"

/*
 * The settings, with a live preview. Changes are saved as they are made.
 * It takes no argument.
 */
extern const struct screen_class settings_screen;

/* Rebinding the keys of both players. It changes ui->settings, and leaves saving to its opener. */
extern const struct screen_class keys_screen;

#endif

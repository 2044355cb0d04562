/* Rebinding the keys of both players. It changes ui->settings, and leaves saving to its opener. */
#ifndef BOOM_UI_SETTINGS_KEYS_SCREEN_H
#define BOOM_UI_SETTINGS_KEYS_SCREEN_H

#include "ui/screen_stack.h"

extern const struct screen_class keys_screen;

#endif

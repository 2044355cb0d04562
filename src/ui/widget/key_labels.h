/* Labels for the player's movement keys, for hints and help. */
#ifndef BOOM_UI_WIDGET_KEY_LABELS_H
#define BOOM_UI_WIDGET_KEY_LABELS_H

#include "ui/ui.h"

enum { KEYS_TEXT_SIZE = 4 * KEY_NAME_SIZE };

/* The four keys that move one of the keyboard's players, such as "WASD". Returns `out`. */
const char *movement_keys_label(const struct ui *ui, int player, char out[KEYS_TEXT_SIZE]);

#endif

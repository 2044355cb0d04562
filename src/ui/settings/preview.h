/* A sample arena that previews the display settings. */
#ifndef BOOM_UI_SETTINGS_PREVIEW_H
#define BOOM_UI_SETTINGS_PREVIEW_H

#include "ui/ui.h"

/* Draws it in the middle of `area`, as large as fits; or not at all. */
void settings_preview_draw(const struct ui *ui, struct grid *grid, struct rect area);

#endif

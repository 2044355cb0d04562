/* Draws all the characters with their names, for the player to choose from. */
#ifndef BOOM_UI_SETTINGS_CHARACTER_GALLERY_H
#define BOOM_UI_SETTINGS_CHARACTER_GALLERY_H

#include "ui/ui.h"

/* The one in the settings cheers. */
void character_gallery_draw(const struct ui *ui, struct grid *grid, struct rect area);

#endif

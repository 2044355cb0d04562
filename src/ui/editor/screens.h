/* The map editor, and the menu that chooses a map to edit. */
#ifndef BOOM_UI_EDITOR_SCREENS_H
#define BOOM_UI_EDITOR_SCREENS_H

#include "ui/screen_stack.h"
#include "ui/ui.h"

/* Opens the editor on a file, which need not exist yet. */
bool editor_open(struct ui *ui, const char *path, struct error *error);

/* Opens it on a copy of `map`. The file at `path` is made only if the player saves it. */
bool editor_open_new(struct ui *ui, const char *path, const struct map *map, struct error *error);

/* Opens the menu of maps to edit: a new one, one of the player's own, or a copy of any other. */
void open_map_menu_show(struct ui *ui);

#endif

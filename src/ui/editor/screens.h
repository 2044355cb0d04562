/* The map editor, and the menu that chooses a map to edit. */
#ifndef BOOM_UI_EDITOR_SCREENS_H
#define BOOM_UI_EDITOR_SCREENS_H

#include "ui/screen_stack.h"
#include "ui/ui.h"

/* Opens the editor on a file, which need not exist yet. */
bool editor_open(struct ui *ui, const char *path, struct error *error);

/* The way into the map editor from a menu: a new map, one of one's own, or a copy of any. */
void open_map_menu_show(struct ui *ui);

#endif

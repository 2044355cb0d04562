/* The way into the map editor from a menu: a new map, one of one's own, or a copy of any. */
#ifndef BOOM_UI_EDITOR_OPEN_MAP_MENU_H
#define BOOM_UI_EDITOR_OPEN_MAP_MENU_H

#include "ui/ui.h"

void open_map_menu_show(struct ui *ui);

#endif

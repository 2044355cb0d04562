/* The map editor. */
#ifndef BOOM_UI_EDITOR_EDITOR_SCREEN_H
#define BOOM_UI_EDITOR_EDITOR_SCREEN_H

#include "ui/screen_stack.h"

/* Opens it on a file, which need not exist yet. */
bool editor_open(struct ui *ui, const char *path, struct error *error);

#endif

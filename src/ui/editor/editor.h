/* The map editor. */
#ifndef BOOM_UI_EDITOR_EDITOR_H
#define BOOM_UI_EDITOR_EDITOR_H

#include "ui/screen.h"

/* Opens it on a file, which need not exist yet. */
bool editor_open(struct ui *ui, const char *path, struct error *error);

#endif

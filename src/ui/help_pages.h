/* What the help says. */
#ifndef BOOM_UI_HELP_PAGES_H
#define BOOM_UI_HELP_PAGES_H

#include "ui/ui.h"

struct help_page {
    const char *title;
    /* Draws from the top of `sheet`, which is as tall as need be. Returns the rows taken. */
    int (*draw)(const struct ui *ui, struct grid *sheet);
};

enum { HELP_PAGES = 5 };

extern const struct help_page help_pages[HELP_PAGES];

#endif

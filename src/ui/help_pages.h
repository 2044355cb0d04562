/* The contents of the help screen's pages. */
#ifndef BOOM_UI_HELP_PAGES_H
#define BOOM_UI_HELP_PAGES_H

#include "ui/ui.h"

/* What a page is drawn on: as tall as need be. */
struct help_canvas {
    struct grid grid;
    int arena_scale; /* of the usual arena in this window, for pictures that match it */
};

struct help_page {
    const char *title;
    /* Draws from the top of the canvas. Returns the rows taken. */
    int (*draw)(const struct ui *ui, struct help_canvas *canvas);
};

enum { HELP_PAGES = 7 };

extern const struct help_page help_pages[HELP_PAGES];

#endif

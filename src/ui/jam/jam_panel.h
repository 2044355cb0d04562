/* The panel beside a Bomberjam board: each bot's score, action, timing and errors. */
#ifndef BOOM_UI_JAM_PANEL_H
#define BOOM_UI_JAM_PANEL_H

#include "gfx/display_mode.h"
#include "jam/record.h"

/* Its width in columns, and the rows that it would like. */
enum { JAM_PANEL_MIN_WIDTH = 30, JAM_PANEL_MAX_WIDTH = 44, JAM_PANEL_HEIGHT = 26 };

/* Fills `grid` with the bots' state in frame `at`. */
void jam_panel_draw(struct grid *grid, const struct display_mode *display,
                    const struct jam_record *record, int at);

#endif

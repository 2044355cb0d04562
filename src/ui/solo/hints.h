/* The hint line over the arena in the story and the hunt, which says what to do next. */
#ifndef BOOM_UI_SOLO_HINTS_H
#define BOOM_UI_SOLO_HINTS_H

#include "ui/match/match_screen.h"

/* Tells of the exit and the clock; in a `lesson`, also of moving, bombing and hiding. */
void hints_draw(struct ui *ui, const struct match *match, struct grid *grid, struct rect field,
                bool lesson);

#endif

/*
 * The monsters shown on a stage's opening card: its boss, or the monsters that no earlier stage
 * has.
 */
#ifndef BOOM_UI_SOLO_MONSTER_INTRO_H
#define BOOM_UI_SOLO_MONSTER_INTRO_H

#include "match/session_state.h"
#include "ui/ui.h"

enum { MONSTER_INTRO_WIDTH = 46, MAX_NEW_MONSTERS = 2 };

struct monster_intro {
    int boss; /* enum boss_id */
    int count, kinds[MAX_NEW_MONSTERS];
    int scale;
    struct size icon;
    int rows; /* that each takes */
};

/* Sizes the pictures for the window `grid`. */
struct monster_intro monster_intro_find(const struct ui *ui, const struct session_state *state,
                                        const struct grid *grid);

void monster_intro_draw(struct ui *ui, const struct monster_intro *intro, struct grid *grid,
                        struct rect area);

#endif

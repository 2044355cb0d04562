/* Sparkle: what events leave behind for a moment. It rolls its own dice and never hides danger. */
#ifndef BOOM_VIEW_EFFECTS_H
#define BOOM_VIEW_EFFECTS_H

#include "game/arena/event.h"
#include "gfx/display_mode.h"

enum { MAX_EFFECTS = 64 };

struct effect {
    struct event event;
    int age; /* in ticks */
};

/* A plain value. Zero it to begin, for a new round, and after seeking in a replay. */
struct effects {
    int count;
    struct effect list[MAX_EFFECTS];
};

/* For each snapshot: first age the effects by the ticks that have passed, then add its events. */
void effects_advance(struct effects *effects, int ticks);
void effects_add(struct effects *effects, const struct event *events, int count);

/*
 * Confetti over the blank cells of `area`, `age` ticks into a celebration: draw it last. It has
 * all fallen by CONFETTI_TICKS, and the screen is then still.
 */
enum { CONFETTI_TICKS = 12 * TICKS_PER_SECOND };
void effects_confetti(struct grid *grid, struct rect area, const struct display_mode *display,
                      int age);

#endif

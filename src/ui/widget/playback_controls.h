/* The controls of anything that is played back tick by tick: pause, step, seek and speed. */
#ifndef BOOM_UI_WIDGET_PLAYBACK_CONTROLS_H
#define BOOM_UI_WIDGET_PLAYBACK_CONTROLS_H

#include "ui/ui.h"

/* Zero it and set the first three fields. Then show whatever tick `at` names. */
struct deck {
    int last;    /* the highest tick; it may grow */
    int tick_ms; /* at the usual speed */
    int leap;    /* ticks that Left and Right jump */

    int at;
    bool paused;
    int speed;      /* doublings of the usual one */
    int64_t now;    /* as last seen, in ms */
    int64_t toward; /* the next tick: tick_ms * DECK_SLOWEST is all the way */
    struct rect timeline;
};

enum { DECK_SLOWEST = 4 };

static inline bool deck_is_running(const struct deck *deck)
{
    return !deck->paused && deck->at < deck->last;
}

/* Lets time pass. It moves the deck only if it is running and `seen`. */
void deck_advance(struct deck *deck, int64_t now, bool seen);

/* How far it is toward the next tick, from 0 to `whole` - 1. */
int deck_progress(const struct deck *deck, int whole);

void deck_seek(struct deck *deck, int tick);

/* Returns whether the input was one of the controls. */
bool deck_input(struct deck *deck, const struct input *input);

/* Such as "2x". */
const char *deck_speed_name(const struct deck *deck);

/* Draws the timeline, on which a click then seeks, in the row `line` of the whole window. */
void deck_draw(struct deck *deck, struct grid *grid, struct rect line);

/* The column at which the timeline, as last drawn, shows `tick`. */
int deck_column(const struct deck *deck, int tick);

#endif

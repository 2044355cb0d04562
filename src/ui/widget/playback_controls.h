/* The controls of anything that is played back tick by tick: pause, step, seek and speed. */
#ifndef BOOM_UI_WIDGET_PLAYBACK_CONTROLS_H
#define BOOM_UI_WIDGET_PLAYBACK_CONTROLS_H

#include "ui/ui.h"

/* Zero it and set the first three fields. Then show whatever tick `at` names. */
struct playback_controls {
    int last;       /* the highest tick; it may grow */
    int tick_ms;    /* at the usual speed */
    int seek_ticks; /* ticks that Left and Right jump */

    int at;
    bool paused;
    int speed;             /* doublings of the usual one */
    int64_t now;           /* as last seen, in ms */
    int64_t tick_progress; /* a whole tick is tick_ms * CONTROLS_SLOWEST */
    struct rect timeline;
};

enum { CONTROLS_SLOWEST = 4 };

static inline bool controls_is_running(const struct playback_controls *controls)
{
    return !controls->paused && controls->at < controls->last;
}

/* Lets time pass. Playback advances only if it is running and `seen`. */
void controls_advance(struct playback_controls *controls, int64_t now, bool seen);

/* How far it is toward the next tick, from 0 to `whole` - 1. */
int controls_progress(const struct playback_controls *controls, int whole);

void controls_seek(struct playback_controls *controls, int tick);

/* Returns whether the input was one of the controls. */
bool controls_input(struct playback_controls *controls, const struct input *input);

/* Such as "2x". */
const char *controls_speed_name(const struct playback_controls *controls);

/* Draws the timeline, on which a click then seeks, in the row `line` of the whole window. */
void controls_draw(struct playback_controls *controls, struct grid *grid, struct rect line);

/* The column at which the timeline, as last drawn, shows `tick`. */
int controls_column(const struct playback_controls *controls, int tick);

#endif

/* Plays a replay into a struct match, so that the match screen's code can draw it. */
#ifndef BOOM_UI_REPLAY_REPLAY_DISPLAY_H
#define BOOM_UI_REPLAY_REPLAY_DISPLAY_H

#include "ui/match/match_screen.h"
#include "view/breakout.h"

struct replay_display {
    struct playback playback;
    struct match match;
    struct ball_trail trail; /* in Breakout */
};

/* `replay` must outlive `shown`. */
void replay_display_begin(struct replay_display *shown, const struct replay *replay);

/*
 * Plays up to a tick, with effects, feed lines and sounds; or as far as it can, if the replay
 * drifts.
 */
void replay_display_seek(struct ui *ui, struct replay_display *shown, int tick);

/* How the round ended, such as "Ada won". */
void replay_outcome_text(const struct replay *replay, char *out, size_t size);

#endif

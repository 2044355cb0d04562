/* A replay being shown: its playback, dressed as a match so that the same stage can draw it. */
#ifndef BOOM_UI_REPLAY_PLAYBACK_H
#define BOOM_UI_REPLAY_PLAYBACK_H

#include "ui/match/match_screen.h"
#include "view/breakout.h"

struct replay_display {
    struct playback playback;
    struct match match;
    struct ball_trail trail; /* in Breakout */
};

/* `replay` must outlive the reel. */
void replay_display_begin(struct replay_display *reel, const struct replay *replay);

/* Plays up to a tick, with effects, news and sounds; or as far as it can, if the replay drifts. */
void replay_display_seek(struct ui *ui, struct replay_display *reel, int tick);

/* How the round ended, such as "Ada won". */
void replay_outcome_text(const struct replay *replay, char *out, size_t size);

#endif

/* A replay being shown: its playback, dressed as a match so that the same stage can draw it. */
#ifndef BOOM_UI_REPLAY_PLAYBACK_H
#define BOOM_UI_REPLAY_PLAYBACK_H

#include "ui/match/match_screen.h"
#include "view/breakout.h"

struct reel {
    struct playback playback;
    struct match match;
    struct ball_trail trail; /* in Breakout */
};

/* `replay` must outlive the reel. */
void reel_begin(struct reel *reel, const struct replay *replay);

/* Plays up to a tick, with effects, news and sounds; or as far as it can, if the replay drifts. */
void reel_seek(struct ui *ui, struct reel *reel, int tick);

/* How the round ended, such as "Ada won". */
void reel_verdict(const struct replay *replay, char *out, size_t size);

#endif

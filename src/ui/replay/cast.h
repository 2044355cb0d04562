/* A replay as an asciicast (version 2): what the viewer would show, for a terminal player. */
#ifndef BOOM_UI_REPLAY_CAST_H
#define BOOM_UI_REPLAY_CAST_H

#include "base/buffer.h"
#include "gfx/look.h"
#include "session/replay.h"

/* Adds the whole file to `out`. It fails if the window is too small or the replay drifts. */
bool cast_write(struct buffer *out, const struct replay *replay, const struct look *look,
                struct size window, struct error *error);

#endif

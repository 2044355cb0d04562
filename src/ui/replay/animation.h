/* Turns a replay into an animated GIF of its board, in the art that terminals with images show. */
#ifndef BOOM_UI_REPLAY_ANIMATION_H
#define BOOM_UI_REPLAY_ANIMATION_H

#include "base/buffer.h"
#include "match/replay.h"
#include "ui/ui.h"

/* Adds the whole file to `out`: a frame for each tick, with tiles of 32 pixels. */
bool animation_write(struct buffer *out, struct ui *ui, const struct replay *replay,
                     struct error *error);

#endif

/* The replay viewer: pause, step, seek and change speed. */
#ifndef BOOM_UI_REPLAY_VIEWER_H
#define BOOM_UI_REPLAY_VIEWER_H

#include <stddef.h>

#include "match/replay.h"
#include "ui/screen_stack.h"

/* Opens the viewer, which takes the replay over and leaves `replay` empty. */
void viewer_show(struct ui *ui, struct replay *replay);

/* Opens the viewer on the bytes of a replay file, which it does not keep. */
bool viewer_open(struct ui *ui, const void *bytes, size_t size, struct error *error);

#endif

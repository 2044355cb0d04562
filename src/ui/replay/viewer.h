/* Watches a replay: pause, step, seek and change speed. */
#ifndef BOOM_UI_REPLAY_VIEWER_H
#define BOOM_UI_REPLAY_VIEWER_H

#include <stddef.h>

#include "ui/screen.h"

/* Opens the viewer on the bytes of a replay file, which it does not keep. */
bool viewer_open(struct ui *ui, const void *bytes, size_t size, struct error *error);

#endif

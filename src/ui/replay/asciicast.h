/* Records screens as an asciicast (version 2), which terminal players and web pages can show. */
#ifndef BOOM_UI_REPLAY_ASCIICAST_H
#define BOOM_UI_REPLAY_ASCIICAST_H

#include "base/buffer.h"
#include "ui/ui.h"

/*
 * Lets the screens on `ui` run by themselves until they are still, and adds the whole file to
 * `out`. It fails if the window is too small for them.
 */
bool asciicast_write(struct buffer *out, struct ui *ui, struct size window, struct error *error);

#endif

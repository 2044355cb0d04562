/* Writes a world as the JSON lines of boom-bots(7). Pass only what world_visible() gives. */
#ifndef BOOM_OUTSIDE_STATE_LINES_H
#define BOOM_OUTSIDE_STATE_LINES_H

#include "base/buffer.h"
#include "game/arena/world.h"

/* Each adds one line, with its newline. */
void state_lines_add_round(struct buffer *out, const struct world *world, int seat);
void state_lines_add_state(struct buffer *out, const struct world *world);
void state_lines_add_result(struct buffer *out, const struct world *world);

#endif

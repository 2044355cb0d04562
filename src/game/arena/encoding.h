/* The simulation's structs on a wire. What decodes without failure is safe to draw and to step. */
#ifndef BOOM_GAME_ARENA_ENCODING_H
#define BOOM_GAME_ARENA_ENCODING_H

#include "base/wire.h"
#include "game/arena/world.h"

/* These three are part of the replay format. A kit has a count for each item below `items`. */
void command_wire(struct wire *wire, struct command *command);
void kit_wire(struct wire *wire, struct kit *kit, int items);
void plan_wire(struct wire *wire, struct plan *plan);

/* These two are for snapshots. A world goes without its dice. */
void world_wire(struct wire *wire, struct world *world);
void events_wire(struct wire *wire, struct events *events);

#endif

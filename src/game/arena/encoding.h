/*
 * Binary encoding of the arena's structs. What decodes without failure is safe to draw and to step.
 */
#ifndef BOOM_GAME_ARENA_ENCODING_H
#define BOOM_GAME_ARENA_ENCODING_H

#include "base/wire.h"
#include "game/arena/world.h"

/* These are part of the replay format. A plan's version is for the caller to store. */
void command_wire(struct wire *wire, struct command *command);
void kit_wire(struct wire *wire, struct kit *kit);
void map_wire(struct wire *wire, struct map *map);
void rules_wire(struct wire *wire, struct rules *rules);
void plan_wire(struct wire *wire, struct plan *plan);

/* Reads a plan as replays of format 1 have it, without tags. */
void plan_read_v1(struct wire *wire, struct plan *plan);

/* These two are for snapshots. A world's random number generator is left out. */
void world_wire(struct wire *wire, struct world *world);
void events_wire(struct wire *wire, struct events *events);

/* The quest's or the contest's part of a world, for their objectives. */
void quest_wire(struct wire *wire, struct world *world);
void contest_wire(struct wire *wire, struct world *world);

#endif

/* Hunt: one life against waves of hunters, each wave harder than the last. */
#ifndef BOOM_MATCH_HUNT_MODE_H
#define BOOM_MATCH_HUNT_MODE_H

#include "base/wire.h"
#include "match/mode.h"

enum { HUNT_MAX_HUNTERS = 20, HUNT_MAX_CRATES = 90 };

struct hunt_options {
    int hunters;
    int speed;  /* theirs, as a player's is measured */
    int crates; /* percent of the map's `?` tiles */
    int bombs;
    int range;
    int fuse; /* in ticks */
};

extern const struct mode hunt_mode;
extern const struct hunt_options hunt_default_options;

/* What the first wave's knobs have become `waves` waves later. */
struct hunt_options hunt_wave(struct hunt_options first, int waves);

void hunt_options_wire(struct wire *wire, struct hunt_options *options);

#endif

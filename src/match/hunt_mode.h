/* Hunt: one life against waves of hunters, each wave harder than the last. */
#ifndef BOOM_MATCH_HUNT_MODE_H
#define BOOM_MATCH_HUNT_MODE_H

#include "base/wire.h"

enum { HUNT_MAX_HUNTERS = 20, HUNT_MAX_CRATES = 90 };

struct hunt_options {
    int hunters;
    int speed;  /* the hunters', in the units of a player's speed */
    int crates; /* percent of the map's `?` tiles */
    int bombs;
    int range;
    int fuse; /* in ticks */
};

extern const struct hunt_options hunt_default_options;

/* The options of the wave that comes `waves` after the first. */
struct hunt_options hunt_wave(struct hunt_options first, int waves);

void hunt_options_wire(struct wire *wire, struct hunt_options *options);

#endif

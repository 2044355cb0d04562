/* The room in which a cup's heat is played. It has no host, and each seat is one entrant's. */
#ifndef BOOM_HUB_HEAT_ROOM_H
#define BOOM_HUB_HEAT_ROOM_H

#include "hub/state.h"

/* The set-up of a heat for `count` players. */
struct setup heat_room_setup(const struct cup_config *config, int count);

/* Opens the room of a waiting heat and starts it. False means that there is no room for it yet. */
bool heat_room_open(struct cup_run *run, int index);

/* Brings an entrant's member to their seat, if their heat is being played. */
void heat_room_seat(struct cup_run *run, int entrant);

/* Whether the goal or the last round has been reached, and the round's result has been shown. */
bool heat_room_is_decided(const struct room *room);

/* Sends everyone back to the cup. The room is freed at the next flush. */
void heat_room_close(struct room *room);

#endif

/* What a room's host can do about the people in it: seat, unseat, kick, lock out and hand over. */
#ifndef BOOM_HUB_HOST_H
#define BOOM_HUB_HOST_H

#include "hub/state.h"

bool host_act(struct member *host, const struct host_request *request, struct error *error);

/*
 * Whether the host's decisions let a member enter the room and, if they ask for one, take a seat.
 */
bool host_admits(const struct room *room, const struct member *member, bool wants_seat,
                 struct error *error);

#endif

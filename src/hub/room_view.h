/* What a room's members are sent: its description, what each of them may do, and snapshots. */
#ifndef BOOM_HUB_ROOM_VIEW_H
#define BOOM_HUB_ROOM_VIEW_H

#include "hub/state.h"

int room_watchers(const struct room *room);

/* What is allowed now. Requests are checked by these, and members' views are filled from them. */
bool room_may_pause(const struct room *room);
bool room_may_fast_forward(const struct room *room); /* only bots are left in the round */
bool room_may_interrupt(const struct room *room);    /* the host may restart or stop at once */
bool member_may_proceed(const struct member *member);

/* Sends each member what is due to them, unless they are behind. `events` go with a snapshot. */
void room_send_updates(struct room *room, const struct events *events);

#endif

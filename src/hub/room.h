/* Rooms: making and finding them, coming and going, and telling their members how things stand. */
#ifndef BOOM_HUB_ROOM_H
#define BOOM_HUB_ROOM_H

#include "hub/state.h"

/* An empty, waiting room, which goes again at the next room_settle() unless someone has entered. */
struct room *room_open(struct hub *hub, const struct room_config *config, struct error *error);

/* Drops the held seats and the rated round that keep a room without members from closing. */
void room_give_up(struct room *room);

/* Gives the room a code that no other has. */
void room_new_code(struct room *room);

/* Finds a shared room by its code, or a public one by its title. */
struct room *room_find(const struct hub *hub, const char *code, struct error *error);

/* Takes a member out of any room that they are in, and into this one. */
void room_enter(struct room *room, struct member *member, bool wants_seat);

/* Takes a member out of any room that they are in. Their seat is let go, unless it is to be held.
 */
void room_leave(struct member *member, bool hold);

int room_watchers(const struct room *room);
bool room_may_pause(const struct room *room);

/* Notes that the members' view of the room is out of date. */
void room_changed(struct room *room);

/* Sends each member what they lack, unless they are behind. `events` go with a snapshot. */
void room_tell(struct room *room, const struct events *events);

/* Does that, or frees the room if it has nobody to wait for and no rated round to finish. */
void room_settle(struct room *room);

#endif

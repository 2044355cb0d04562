/* Opening, finding and closing rooms, and moving members in and out of them. */
#ifndef BOOM_HUB_ROOM_H
#define BOOM_HUB_ROOM_H

#include "hub/state.h"

/* An empty, waiting room, which is freed at the next room_flush() unless someone has entered. */
struct room *room_open(struct hub *hub, const struct room_config *config, struct error *error);

/* Drops the held seats and the rated round that keep a room without members from closing. */
void room_abandon(struct room *room);

/* As waiting_room_configure(). A room that turns private also gets a new code. */
bool room_configure(struct room *room, const struct room_config *config, struct error *error);

/* Gives a room a new, random code. */
void room_assign_code(struct room *room);

/* Any room with this code, or NULL. */
struct room *room_with_code(const struct hub *hub, const char *code);

/* Finds a shared room by its code, or a public one by its title. */
struct room *room_find(const struct hub *hub, const char *code, struct error *error);

/* Takes a member out of any room that they are in, and into this one. */
void room_enter(struct room *room, struct member *member, bool wants_seat);

/* Takes a member out of their room, if any. Their seat is freed, unless it is to be held. */
void room_leave(struct member *member, bool hold);

/* The same for a member who did not ask to leave, and so must be told. */
void room_eject(struct member *member);

/* The room where a seat is held for a key, or NULL. */
struct room *room_holding_seat(const struct hub *hub, const struct identity *who);

/*
 * Sends the room's updates, or frees it if it has no members, held seats or rated round. One of
 * these ends every call into the hub that can change a room.
 */
void room_flush(struct room *room);
void hub_flush(struct hub *hub);

#endif

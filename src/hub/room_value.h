/*
 * A room as stored bytes, from which any later boomd can rebuild it:
 *
 *     "BOOMROOM", the format's version (2 bytes), then sections: a tag (1), a length (4), a body.
 *
 * A section that is missing leaves its fields zero, so new state goes in a new section. The lobby
 * is saved in the same way, as a room whose code is empty.
 */
#ifndef BOOM_HUB_ROOM_VALUE_H
#define BOOM_HUB_ROOM_VALUE_H

#include "hub/state.h"

/* Hands the room's value to the `save_room` hook, if there is one. */
void room_save(struct room *room);

/* Tells that hook that no room has this code any more. */
void room_forget(const struct hub *hub, const char *code);

/*
 * Fills a zeroed room whose `hub` is set. Its members are made anew, in no list but the room's,
 * and are the caller's to free, with the session, even after a failure.
 */
bool room_value_read(struct room *room, const void *bytes, size_t size, struct error *error);

#endif

/* Rooms that a player keeps under a name. The embedder stores them; the hub opens them. */
#ifndef BOOM_HUB_KEPT_ROOMS_H
#define BOOM_HUB_KEPT_ROOMS_H

#include "hub/hub.h"

struct kept_room {
    char name[ROOM_CODE_SIZE]; /* its code, from code_choose() */
    char owner[FINGERPRINT_SIZE];
    struct room_config config;
    bool damaged; /* the stored set-up was unreadable, and `config` stands in for it */
};

bool kept_room_is_open(const struct hub *hub, const char *name);

/* Opens it unless it is open. It closes again unless the next request enters it. */
bool kept_room_open(struct hub *hub, const struct kept_room *kept, struct error *error);

/* Tells those in the room, once it has been entered, if it could not be opened as it was kept. */
void kept_room_report_changes(const struct hub *hub, const struct kept_room *kept);

/*
 * Fills in the owner and the configuration from the room that a member hosts, if they may keep it.
 */
bool kept_room_describe(const struct member *member, struct kept_room *kept, struct error *error);

/* Gives the name to the room that a member hosts, once it has been stored. */
void kept_room_name(struct member *member, const char *name);

/* Makes an ordinary room, with a new code, of any that is open under the name. */
void kept_room_release(struct hub *hub, const char *name);

#endif

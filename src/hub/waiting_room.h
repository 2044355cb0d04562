/* A room before its match: its configuration, teams, being ready, and when it starts. */
#ifndef BOOM_HUB_WAITING_ROOM_H
#define BOOM_HUB_WAITING_ROOM_H

#include "hub/state.h"

/* Checks a configuration that `member` sent, and resets what they may not choose. */
bool waiting_room_check_config(const struct member *member, struct room_config *config,
                               struct error *error);

/* Replaces a waiting room's configuration with one that has been checked. */
bool waiting_room_configure(struct room *room, const struct room_config *config,
                            struct error *error);

void waiting_room_pick_team(struct room *room, int seat, int team);

/* Starts at the host's request: at once if everyone is ready, otherwise after a countdown. */
bool waiting_room_start(struct room *room, struct error *error);

/* Starts the room, now or soon, if it has those that it was waiting for. */
void waiting_room_start_if_ready(struct room *room);

/* Ends the session, and has the room wait again. */
void waiting_room_reopen(struct room *room);

/* Counts off the second that is due. */
void waiting_room_tick(struct room *room);

#endif

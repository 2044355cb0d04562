/* A room before its match: the host's plan, teams, being ready, and when it starts. */
#ifndef BOOM_HUB_WAITING_ROOM_H
#define BOOM_HUB_WAITING_ROOM_H

#include "hub/state.h"

/* Checks a plan that `member` sent, and leaves out of it what is not theirs to choose. */
bool waiting_room_check_config(const struct member *member, struct room_config *config,
                               struct error *error);

/* Replaces a waiting room's plan with a vetted one. */
bool waiting_room_configure(struct room *room, const struct room_config *config,
                            struct error *error);

void waiting_room_pick_team(struct room *room, int seat, int team);

/* The host's go-ahead: at once if everyone is ready, otherwise after fair warning. */
bool waiting_room_start(struct room *room, struct error *error);

/* Has everyone say again that they are ready, and calls off a start. */
void waiting_room_unready(struct room *room);

/* Starts the room, now or soon, if it has those that it was waiting for. */
void waiting_room_start_if_ready(struct room *room);

/* Counts off the second that is due. */
void waiting_room_tick(struct room *room);

#endif

/* A room before its match: the host's plan, teams, being ready, and when it starts. */
#ifndef BOOM_HUB_WAITING_ROOM_H
#define BOOM_HUB_WAITING_ROOM_H

#include "hub/state.h"

/* Checks a plan that `member` sent, and leaves out of it what is not theirs to choose. */
bool waiting_vet_plan(const struct member *member, struct room_plan *plan, struct error *error);

/* Replaces a waiting room's plan with a vetted one. */
bool waiting_arrange(struct room *room, const struct room_plan *plan, struct error *error);

void waiting_pick_team(struct room *room, int seat, int team);

/* The host's go-ahead: at once if everyone is ready, otherwise after fair warning. */
bool waiting_start(struct room *room, struct error *error);

/* Has everyone say again that they are ready, and calls off a start. */
void waiting_unready(struct room *room);

/* Starts the room, now or soon, if it has those that it was waiting for. */
void waiting_review(struct room *room);

/* Counts off the second that is due. */
void waiting_tick(struct room *room);

#endif

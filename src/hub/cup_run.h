/* Runs cups in time: their breaks, the rooms of their heats, and who is there or away. */
#ifndef BOOM_HUB_CUP_RUN_H
#define BOOM_HUB_CUP_RUN_H

#include "hub/state.h"

/*
 * Makes a member follow the cup. An entrant is no longer away, and gets their seat. If another
 * connection plays for that entrant, this one does so in its place only with `take_over`.
 */
void cup_run_attach(struct cup_run *run, struct member *member, bool take_over);

/* The reverse, for whatever cup they follow. They keep their place in it. */
void cup_run_detach(struct member *member);

/* The entrant that a member plays as, or NO_ENTRANT. */
int cup_run_entrant(const struct member *member);

/* Takes an entrant out of the cup, and out of any heat. */
void cup_run_drop(struct cup_run *run, int entrant, enum entrant_status status);

/* Makes the first draw, or ends a break without waiting for anyone. */
bool cup_run_start(struct cup_run *run, struct error *error);
void cup_run_cancel(struct cup_run *run);

/* As in struct cup_view. */
int cup_run_seconds(const struct cup_run *run);

/* Puts a member who has just connected back in a cup that has begun, if they are away from one. */
void cup_runs_resume(struct member *member);

/* Gives a member's new name to their entrant. */
void cup_runs_rename(struct member *member);

/*
 * Moves every cup on, sends its views, and frees it once it is over and has no members. It ends
 * every call into the hub that can change a cup.
 */
void cup_runs_update(struct hub *hub);
void cup_runs_free(struct hub *hub);

#endif

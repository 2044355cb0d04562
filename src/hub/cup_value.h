/*
 * A running cup as stored bytes, which are saved and restored along with the rooms:
 *
 *     "BOOMCUP", the cup (proto/cup.h), then tagged fields for the time that it has left.
 */
#ifndef BOOM_HUB_CUP_VALUE_H
#define BOOM_HUB_CUP_VALUE_H

#include "hub/state.h"

/* Hands the value to the `save_room` hook, under the cup's code. */
void cup_value_save(struct cup_run *run);

bool cup_value_is_one(const void *value, size_t size);

/*
 * Adds the cup to the hub. It finds its rooms and members at its first update, once all are back.
 */
bool cup_value_restore(struct hub *hub, const void *value, size_t size, enum restore_cause cause,
                       struct error *error);

#endif

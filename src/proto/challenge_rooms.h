/* Makes the room configurations of the daily challenge and of the ladder's rungs. */
#ifndef BOOM_PROTO_CHALLENGE_ROOMS_H
#define BOOM_PROTO_CHALLENGE_ROOMS_H

#include "match/challenge_modes.h"
#include "proto/room.h"

/* The seed from which everyone's search for a day's challenge begins. A server has its own. */
uint64_t daily_public_seed(int day);

/* The seed chooses the map, rules, objective and bots, and lays out the arena. */
void daily_room(struct room_config *config, int day, uint64_t seed);

/*
 * Moves `seed` on to the first whose very round a hard bot wins from the player's seat. It plays
 * those rounds, which takes about a second. As a rule only the arena's layout changes.
 */
bool daily_find_winnable(uint64_t *seed, struct error *error);

/* A rung, from 0, and what one who has won it is called. */
void ladder_room(struct room_config *config, int rung);
const char *ladder_title(int rung);

#endif

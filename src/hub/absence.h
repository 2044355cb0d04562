/* Members who are absent: their link is silent, or they were restored and have no client yet. */
#ifndef BOOM_HUB_ABSENCE_H
#define BOOM_HUB_ABSENCE_H

#include "hub/state.h"

/* Gives a member's seats to bots for the time being, or back. A game for one waits instead. */
void absence_set(struct member *member, bool absent);

#endif

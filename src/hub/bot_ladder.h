/* Matches a server's outside bots against each other and the built-in levels. */
#ifndef BOOM_HUB_BOT_LADDER_H
#define BOOM_HUB_BOT_LADDER_H

#include "hub/state.h"

/* Reports the matches that have ended, and starts new ones. */
void bot_ladder_advance(struct hub *hub);

#endif

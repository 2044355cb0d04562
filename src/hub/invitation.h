/* The commands in chat with which a host invites one of a server's outside bots into a room. */
#ifndef BOOM_HUB_INVITATION_H
#define BOOM_HUB_INVITATION_H

#include "hub/state.h"

/* Acts on /bots, /invite or /uninvite. Returns false for any other line of chat. */
bool invitation_take_chat(struct member *member, const char *line);

/* Seats the invited bots whose ladder matches have ended. */
void invitation_advance(struct hub *hub);

#endif

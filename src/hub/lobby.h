/* The list of rooms and people, and the choice of a room for those who name none. */
#ifndef BOOM_HUB_LOBBY_H
#define BOOM_HUB_LOBBY_H

#include "hub/state.h"

/* Sends the list to those whose copy is out of date. */
void lobby_send_updates(struct hub *hub);

/* The quick-play room with the most people and a seat to spare, or else a new one. */
struct room *lobby_quick_room(struct hub *hub, int seats, struct error *error);

/* The public room that is most worth watching; if there is none, a new one for bots to play in. */
struct room *lobby_busiest_room(struct hub *hub, struct error *error);

#endif

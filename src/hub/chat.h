/* Chat in the lobby and in rooms, and the few commands that can be typed there. */
#ifndef BOOM_HUB_CHAT_H
#define BOOM_HUB_CHAT_H

#include "hub/state.h"

/* Takes a line that a member typed. Whatever goes wrong, they are told in the chat itself. */
void chat_say(struct member *member, const char *text);

/* A notice that a member sees on whatever screen they have open. */
void chat_alert(const struct member *member, const char *text);

/* A notice from the hub to all in a room. */
void chat_notify_room(const struct room *room, const char *format, ...) PRINTF_LIKE(2, 3);

#endif

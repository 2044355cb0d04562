/* The screens for a server's community: public rounds, players' maps, keys and reports. */
#ifndef BOOM_UI_ONLINE_COMMUNITY_H
#define BOOM_UI_ONLINE_COMMUNITY_H

#include "ui/screen_stack.h"

/* A menu of the others. */
extern const struct screen_class community_screen;

/* The latest public rounds, to watch. */
extern const struct screen_class match_list_screen;

/* The maps and rule sets that the player has put on the server. */
extern const struct screen_class upload_list_screen;

/* The keys of the player's record, and the codes that link another. */
extern const struct screen_class key_list_screen;

#endif

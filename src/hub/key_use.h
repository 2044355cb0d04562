/* Tells whether a round or a cup that is not yet over knows a player by a key. */
#ifndef BOOM_HUB_KEY_USE_H
#define BOOM_HUB_KEY_USE_H

#include "hub/hub.h"

/* Whether the key began a round that is being played, or organises or is entered in such a cup. */
bool key_is_in_use(const struct hub *hub, const char *key);

#endif

/* When to press the second button. */
#ifndef BOOM_BOT_REMOTE_H
#define BOOM_BOT_REMOTE_H

#include "bot/mind.h"

/* Whether the bot should set off its oldest remote bomb now. False if it has none. */
bool remote_is_ripe(const struct mind *mind);

#endif

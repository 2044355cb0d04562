/* Revenge: a fallen bot runs round the rim, and lobs bombs at its foes. */
#ifndef BOOM_BOT_GHOST_H
#define BOOM_BOT_GHOST_H

#include "bot/mind.h"

struct decision ghost_decide(struct mind *mind);

#endif

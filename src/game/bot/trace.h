/*
 * Finds where flying and rebounding bombs will go off by playing them in a copy of the world, so
 * that the forecast need not repeat the rules of flight, springs and rebounds.
 */
#ifndef BOOM_GAME_BOT_TRACE_H
#define BOOM_GAME_BOT_TRACE_H

#include "game/bot/bitboards.h"

/*
 * If any bomb flies, or moves where it might rebound or be sprung, replaces every moving bomb with
 * one that lands where and when it will stop. Where players change that, both outcomes are kept.
 */
void trace_bombs(struct bitboards *bitboards);

#endif

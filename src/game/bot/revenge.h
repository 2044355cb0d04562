/* Plays Revenge for a dead bot: moves it round the rim and lobs bombs at its foes. */
#ifndef BOOM_GAME_BOT_REVENGE_H
#define BOOM_GAME_BOT_REVENGE_H

#include "game/bot/context.h"

struct decision revenge_decide(struct bot_context *context);

#endif

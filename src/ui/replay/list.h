/* The list of the player's replays: the latest rounds, and those kept for good. */
#ifndef BOOM_UI_REPLAY_LIST_H
#define BOOM_UI_REPLAY_LIST_H

#include "ui/screen_stack.h"

extern const struct screen_class replay_list_screen;

/* Keeps the most recently saved round, and says so. */
void replay_list_keep_latest(struct ui *ui);

#endif

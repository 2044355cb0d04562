/* The lobby: the public rooms, who is here, and chat. */
#ifndef BOOM_UI_ONLINE_LOBBY_H
#define BOOM_UI_ONLINE_LOBBY_H

#include "ui/screen_stack.h"

extern const struct screen_class lobby_screen;

#endif

/* A shared room before its match. It lies under the match's screen, and closing it leaves. */
#ifndef BOOM_UI_ONLINE_WAITING_ROOM_H
#define BOOM_UI_ONLINE_WAITING_ROOM_H

#include "ui/screen_stack.h"

extern const struct screen_class waiting_room_screen;

#endif

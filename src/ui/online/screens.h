/* The screens that only a server has, such as its main menu, its lobby and its cups. */
#ifndef BOOM_UI_ONLINE_SCREENS_H
#define BOOM_UI_ONLINE_SCREENS_H

#include "proto/message.h"
#include "proto/ssh_command.h"
#include "ui/screen_stack.h"

struct main_menu_request {
    enum ssh_command_kind goal;    /* where to go at once; if it cannot, the main menu says why */
    const char *room;              /* to join or watch; NULL or empty to watch any */
    const struct welcome *welcome; /* the first one, if it has already been read from the link */
    bool *second_player; /* the menu may change it; NULL if the keyboard cannot be shared */
};

/* The first screen that a connected player sees. Its argument is a struct main_menu_request. */
extern const struct screen_class main_menu_screen;

/* The lobby: the public rooms, who is here, and chat. */
extern const struct screen_class lobby_screen;

/* A shared room before its match. It lies under the match's screen, and closing it leaves. */
extern const struct screen_class waiting_room_screen;

/* What a host can do about a room and the people in it. */
extern const struct screen_class host_menu_screen;

/* The list of cups and leagues; the form that opens a cup; and the cup that one follows. */
extern const struct screen_class cup_list_screen, cup_form_screen, cup_screen;

/* A league's table. Its argument is the league's name. */
extern const struct screen_class league_screen;

/* The leaderboard. */
extern const struct screen_class leaderboard_screen;

/*
 * A player's record and, if it is one's own, its replays and the way to delete it.
 * Its argument is a name, or NULL for one's own.
 */
extern const struct screen_class profile_screen;

#endif

/*
 * The client's copy of the hub's state: welcome, lobby, room and chat. The main menu keeps it, for
 * all those above it.
 */
#ifndef BOOM_UI_ONLINE_ONLINE_STATE_H
#define BOOM_UI_ONLINE_ONLINE_STATE_H

#include "proto/hub_client.h"
#include "ui/online/chat_box.h"
#include "ui/screen_stack.h"
#include "ui/widget/menu.h"

struct online_state {
    struct welcome welcome;
    struct lobby lobby;
    struct room_view room;
    bool in_room;
    bool leaving; /* whatever is heard of the room before MESSAGE_LEFT is stale */
    struct cup_view cup;
    bool in_cup;
    int64_t cup_at; /* when that view came */
    struct chat_box lobby_chat, room_chat, cup_chat;
};

/* The main menu must be open. */
struct online_state *online_of(const struct ui *ui);

/* Takes a message, and opens or closes the room's screen and the match's to suit. */
void online_message(struct ui *ui, struct online_state *online, const struct message *message);

void online_leave_room(struct ui *ui);

/* Asks for a new name, and sends it. */
void online_rename(struct ui *ui);

/* A status line, just above the footer. */
void online_draw_status(struct grid *grid, uint8_t ink, const char *text);

/* A page with both bars and the player's name. Returns its body, whose size is capped. */
struct rect online_page(struct ui *ui, struct grid *grid, const char *title,
                        const struct hint *hints, int count);

/* Draws a menu down the middle of a page's body, and its selected row's help as the status line. */
void online_draw_menu(struct menu *menu, struct grid *grid, struct rect body, int width);

#endif

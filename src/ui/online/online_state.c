#include "ui/online/online_state.h"

#include <string.h>

#include "ui/match/match_screen.h"
#include "ui/online/screens.h"
#include "ui/widget/dialog.h"

enum { PAGE_MAX_WIDTH = 104, PAGE_MAX_HEIGHT = 36 };

struct online_state *online_of(const struct ui *ui)
{
    return screen_find(ui, &main_menu_screen);
}

static void take_welcome(struct ui *ui, struct online_state *online, const struct welcome *welcome)
{
    if (online->welcome.keyed && !welcome->keyed)
        ui_toast(ui, INK_GOOD, "Your record has been deleted.");
    else if (online->welcome.name[0] && strcmp(online->welcome.name, welcome->name) != 0)
        ui_toast(ui, INK_GOOD, "You are now %s.", welcome->name);
    online->welcome = *welcome;
}

static void take_room(struct ui *ui, struct online_state *online, const struct room_view *room)
{
    bool shared = room->config.access != ACCESS_CLOSED;

    if (online->leaving)
        return;
    if (!online->in_room) {
        hub_client_ask_on(ui->link, REQUEST_BROWSE, false);
        online->room_chat = (struct chat_box){0};
    }
    online->in_room = true;
    online->room = *room;
    if (shared && !screen_find(ui, &waiting_room_screen))
        screen_push(ui, &waiting_room_screen, NULL);
    /* A closed room has its screen already, unless the player has just come back to it. */
    if (room->playing && (shared || online->welcome.resumed) && !screen_find(ui, &match_screen))
        match_join(ui, room);
    online->welcome.resumed = false;
}

/* A cup's page lies under the screens of a room, so it waits until those have closed. */
static void show_cup(struct ui *ui, const struct online_state *online)
{
    if (!online->in_cup || online->in_room || screen_find(ui, &cup_screen))
        return;
    screen_close(ui, screen_find(ui, &cup_form_screen));
    screen_push(ui, &cup_screen, NULL);
}

static void take_cup(struct ui *ui, struct online_state *online, const struct cup_view *view)
{
    if (strcmp(view->cup.code, online->cup.cup.code) != 0)
        online->cup_chat = (struct chat_box){0};
    online->cup = *view;
    online->cup_at = ui->now;
    online->in_cup |= view->arrived;
    show_cup(ui, online);
}

static void take_left(struct ui *ui, struct online_state *online)
{
    online->in_room = online->leaving = false;
    screen_close(ui, screen_find(ui, &waiting_room_screen));
    hub_client_ask_on(ui->link, REQUEST_BROWSE, true);
    show_cup(ui, online);
}

static void take_chat(struct ui *ui, struct online_state *online, const struct chat *chat)
{
    if (online->in_cup)
        chat_box_add(&online->cup_chat, chat);
    if (online->in_room || !online->in_cup)
        chat_box_add(online->in_room ? &online->room_chat : &online->lobby_chat, chat);
    if (chat->kind == CHAT_ANNOUNCEMENT)
        ui_toast(ui, INK_WARN, "%s", chat->text);
}

/* The match's screen has its own place for a refusal. */
static bool shows_match(const struct ui *ui)
{
    return screen_is_top(ui, screen_find(ui, &match_screen));
}

void online_message(struct ui *ui, struct online_state *online, const struct message *message)
{
    if (message->type == MESSAGE_WELCOME)
        take_welcome(ui, online, &message->welcome);
    else if (message->type == MESSAGE_LOBBY)
        online->lobby = message->lobby;
    else if (message->type == MESSAGE_ROOM)
        take_room(ui, online, &message->room);
    else if (message->type == MESSAGE_CUP)
        take_cup(ui, online, &message->cup);
    else if (message->type == MESSAGE_LEFT)
        take_left(ui, online);
    else if (message->type == MESSAGE_DONE)
        ui_toast(ui, INK_GOOD, "%s", message->text);
    else if (message->type == MESSAGE_CHAT)
        take_chat(ui, online, &message->chat);
    else if (message->type == MESSAGE_REFUSED && message->refusal.request != REQUEST_PROFILE &&
             !shows_match(ui))
        ui_toast(ui, INK_BAD, "%s", message->refusal.text);
}

void online_leave_room(struct ui *ui)
{
    struct online_state *online = online_of(ui);

    if (!online || !online->in_room || online->leaving)
        return;
    online->leaving = true;
    hub_client_ask(ui->link, REQUEST_LEAVE);
}

static void send_name(struct ui *ui, void *owner, const char *line)
{
    (void)owner;
    if (line[0])
        hub_client_ask_text(ui->link, REQUEST_RENAME, line);
}

void online_rename(struct ui *ui)
{
    const struct welcome *welcome = &online_of(ui)->welcome;

    dialog_prompt(ui, &(struct prompt){
                          .title = "Your name",
                          .text = welcome->keyed ? "It is kept for your SSH key."
                                                 : "A guest's name lasts for the visit.",
                          .size = PLAYER_NAME_SIZE,
                          .columns = PLAYER_NAME_COLUMNS,
                          .entered = send_name,
                      });
}

void online_draw_status(struct grid *grid, uint8_t ink, const char *text)
{
    struct rect line = {0, grid->height - 2, grid->width, 1};

    grid_fill(grid, line, ' ', STYLE(INK_TEXT, INK_PANEL));
    grid_label(grid, 0, line.y, line.width, ALIGN_CENTRE, STYLE(ink), text);
}

struct rect online_page(struct ui *ui, struct grid *grid, const char *title,
                        const struct hint *hints, int count)
{
    struct rect body = chrome_page(ui, grid, title, hints, count);

    chrome_header(grid, title, online_of(ui)->welcome.name);
    return rect_centre(body, min_int(body.width, PAGE_MAX_WIDTH),
                       min_int(body.height, PAGE_MAX_HEIGHT));
}

void online_draw_menu(struct menu *menu, struct grid *grid, struct rect body, int width)
{
    menu_draw(menu, grid, rect_centre(body, min_int(body.width, width), body.height));
    online_draw_status(grid, INK_TEXT, menu_current(menu)->help);
}

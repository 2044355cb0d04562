#include "ui/online/online_state.h"

#include <string.h>

#include "ui/match/match_screen.h"
#include "ui/online/main_menu.h"
#include "ui/online/waiting_room.h"
#include "ui/widget/dialog.h"

enum { PAGE_MAX_WIDTH = 104, PAGE_MAX_HEIGHT = 36 };

struct visit *visit_of(const struct ui *ui)
{
    return screen_find(ui, &front_screen);
}

static void take_welcome(struct ui *ui, struct visit *visit, const struct welcome *welcome)
{
    if (visit->welcome.keyed && !welcome->keyed)
        ui_toast(ui, INK_GOOD, "Your record has been deleted.");
    else if (visit->welcome.name[0] && strcmp(visit->welcome.name, welcome->name) != 0)
        ui_toast(ui, INK_GOOD, "You are now %s.", welcome->name);
    visit->welcome = *welcome;
}

static void take_room(struct ui *ui, struct visit *visit, const struct room_view *room)
{
    bool shared = room->plan.access != ACCESS_CLOSED;

    if (visit->leaving)
        return;
    if (!visit->in_room) {
        link_ask_on(ui->link, REQUEST_BROWSE, false);
        visit->room_talk = (struct talk){0};
    }
    visit->in_room = true;
    visit->room = *room;
    if (shared && !screen_find(ui, &room_screen))
        screen_push(ui, &room_screen, NULL);
    /* A closed room has its screen already, unless the player has just come back to it. */
    if (room->playing && (shared || visit->welcome.resumed) && !screen_find(ui, &match_screen))
        match_join(ui, room);
    visit->welcome.resumed = false;
}

static void take_left(struct ui *ui, struct visit *visit)
{
    visit->in_room = visit->leaving = false;
    screen_close(ui, screen_find(ui, &room_screen));
    link_ask_on(ui->link, REQUEST_BROWSE, true);
}

static void take_chat(struct ui *ui, struct visit *visit, const struct chat *chat)
{
    talk_hear(visit->in_room ? &visit->room_talk : &visit->lobby_talk, chat);
    if (chat->kind == CHAT_ANNOUNCEMENT)
        ui_toast(ui, INK_WARN, "%s", chat->text);
}

void visit_message(struct ui *ui, struct visit *visit, const struct message *message)
{
    if (message->type == MESSAGE_WELCOME)
        take_welcome(ui, visit, &message->welcome);
    else if (message->type == MESSAGE_LOBBY)
        visit->lobby = message->lobby;
    else if (message->type == MESSAGE_ROOM)
        take_room(ui, visit, &message->room);
    else if (message->type == MESSAGE_LEFT)
        take_left(ui, visit);
    else if (message->type == MESSAGE_CHAT)
        take_chat(ui, visit, &message->chat);
    else if (message->type == MESSAGE_REFUSED && message->refusal.request != REQUEST_PROFILE &&
             !screen_find(ui, &match_screen))
        ui_toast(ui, INK_BAD, "%s", message->refusal.text);
}

void visit_leave_room(struct ui *ui)
{
    struct visit *visit = visit_of(ui);

    if (!visit || !visit->in_room || visit->leaving)
        return;
    visit->leaving = true;
    link_ask(ui->link, REQUEST_LEAVE);
}

static void send_name(struct ui *ui, void *owner, const char *line)
{
    (void)owner;
    if (line[0])
        link_ask_text(ui->link, REQUEST_RENAME, line);
}

void visit_rename(struct ui *ui)
{
    const struct welcome *welcome = &visit_of(ui)->welcome;

    dialog_prompt(ui, &(struct prompt){
                          .title = "Your name",
                          .text = welcome->keyed ? "It is kept for your SSH key."
                                                 : "A guest's name lasts for the visit.",
                          .size = PLAYER_NAME_SIZE,
                          .columns = PLAYER_NAME_COLUMNS,
                          .entered = send_name,
                      });
}

void visit_advise(struct grid *grid, uint8_t ink, const char *text)
{
    struct rect line = {0, grid->height - 2, grid->width, 1};

    grid_fill(grid, line, ' ', STYLE(INK_TEXT, INK_PANEL));
    grid_label(grid, 0, line.y, line.width, ALIGN_CENTRE, STYLE(ink), text);
}

struct rect visit_page(struct ui *ui, struct grid *grid, const char *title,
                       const struct hint *hints, int count)
{
    struct rect body = frame_page(ui, grid, title, hints, count);

    frame_header(grid, title, visit_of(ui)->welcome.name);
    return rect_centre(body, min_int(body.width, PAGE_MAX_WIDTH),
                       min_int(body.height, PAGE_MAX_HEIGHT));
}

/* The host's menu: the room's lock and rotation, and what can be done about each person in it. */
#include "ui/online/screens.h"

#include "base/text.h"
#include "ui/online/online_state.h"
#include "ui/widget/dialog.h"
#include "ui/widget/menu.h"

enum { MENU_WIDTH = 56 };

/* The ids of rows. Those of people follow. */
enum { ROW_PLAY, ROW_LOCK, ROW_ROTATE, ROW_KEEP, ROW_PEOPLE };

struct host_menu {
    struct menu menu;
    struct room_person chosen; /* whom the open question is about */
};

static void send_action(struct ui *ui, enum host_action action, const char *name)
{
    struct request request = {.type = REQUEST_HOST, .host.action = action};

    text_copy(request.host.name, sizeof request.host.name, name);
    hub_client_send(ui->link, &request);
}

static bool host_plays(const struct room_view *room)
{
    return room->mine || room->queued;
}

static void add_person(struct menu *menu, int id, const struct room_person *person)
{
    static const char *const roles[ROLE_COUNT] = {"has a seat", "waits for a seat", "watches"};
    struct menu_row *row =
        menu_add(menu, id, person->name, "Seat or unseat them, kick them, or make them the host.");

    text_copy(row->value, sizeof row->value, roles[person->role]);
}

static void fill_menu(struct menu *menu, const struct online_state *online)
{
    const struct room_view *room = &online->room;

    menu_clear(menu);
    menu_add_choice(menu, ROW_PLAY, "You", "You stay the host, with a seat or without.",
                    host_plays(room) ? "Play" : "Only host");
    menu_add_choice(menu, ROW_LOCK, "Room", "Nobody new can enter a locked room.",
                    room->locked ? "Locked" : "Unlocked");
    menu_add(menu, ROW_ROTATE, "Rotate the seats now",
             "Those who have sat longest make way for those who wait.")
        ->disabled = room->playing;
    text_copy(menu_add(menu, ROW_KEEP, "Keep this room",
                       "Under a name, so that one invitation works every week.")
                  ->value,
              MENU_TEXT_SIZE, room->kept ? room->code : "");
    menu_add_heading(menu, NULL);
    menu_add_heading(menu, room->person_count ? "People" : "Nobody else is here yet");
    for (int i = 0; i < room->person_count; i++)
        add_person(menu, ROW_PEOPLE + i, &room->people[i]);
}

static void take_answer(struct ui *ui, void *owner, int answer)
{
    const struct room_person *person = &((const struct host_menu *)owner)->chosen;
    const enum host_action actions[] = {person->role == ROLE_SEATED ? HOST_UNSEAT : HOST_SEAT,
                                        HOST_HAND_OVER, HOST_KICK};

    send_action(ui, actions[answer], person->name);
}

static void ask_about(struct ui *ui, struct host_menu *screen, const struct room_person *person)
{
    screen->chosen = *person;
    dialog_ask(ui, &(struct question){
                       .title = person->name,
                       .text = "Someone who is kicked cannot come back to this room.",
                       .answers = {person->role == ROLE_SEATED ? "Unseat" : "Seat next",
                                   "Make host", "Kick"},
                       .answered = take_answer,
                       .owner = screen,
                   });
}

static void send_name(struct ui *ui, void *owner, const char *name)
{
    (void)owner;
    if (name[0] || online_of(ui)->room.kept)
        hub_client_ask_text(ui->link, REQUEST_KEEP_ROOM, name);
}

static void ask_name(struct ui *ui, const struct room_view *room)
{
    dialog_prompt(
        ui,
        &(struct prompt){
            .title = "Keep this room",
            .text =
                room->kept
                    ? "Press Enter to keep it as it is set up now. Erase the name to give it up."
                    : "Name it with letters, digits and hyphens, as in friday-night.",
            .initial = room->kept ? room->code : NULL,
            .size = ROOM_CODE_SIZE,
            .columns = ROOM_CODE_SIZE - 1,
            .entered = send_name,
        });
}

static bool host_menu_input(struct ui *ui, void *state, const struct input *input)
{
    struct host_menu *screen = state;
    const struct online_state *online = online_of(ui);
    const struct room_view *room = &online->room;

    fill_menu(&screen->menu, online);

    struct menu_event event = menu_input(ui, &screen->menu, input);

    if (event.id == ROW_PLAY)
        send_action(ui, host_plays(room) ? HOST_UNSEAT : HOST_SEAT, online->welcome.name);
    else if (event.id == ROW_LOCK)
        send_action(ui, room->locked ? HOST_UNLOCK : HOST_LOCK, "");
    else if (event.id == ROW_ROTATE)
        send_action(ui, HOST_ROTATE, "");
    else if (event.id == ROW_KEEP)
        ask_name(ui, room);
    else if (event.id >= ROW_PEOPLE)
        ask_about(ui, screen, &room->people[event.id - ROW_PEOPLE]);
    return event.used;
}

static void host_menu_message(struct ui *ui, void *state, const struct message *message)
{
    if (message->type == MESSAGE_ROOM && !message->room.hosting)
        screen_close(ui, state);
}

static void host_menu_draw(struct ui *ui, void *state, struct grid *grid)
{
    static const struct hint hints[] = {
        {"↑↓", "choose", KEY_NONE}, {"Enter", "pick", KEY_ENTER}, {"Esc", "back", KEY_ESCAPE}};
    struct host_menu *screen = state;
    struct rect body = online_page(ui, grid, "Host's menu", hints, COUNT(hints));

    fill_menu(&screen->menu, online_of(ui));
    online_draw_menu(&screen->menu, grid, body, MENU_WIDTH);
}

const struct screen_class host_menu_screen = {
    .size = sizeof(struct host_menu),
    .input = host_menu_input,
    .message = host_menu_message,
    .draw = host_menu_draw,
};

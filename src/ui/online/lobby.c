#include "ui/online/screens.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "ui/online/online_state.h"
#include "ui/setup/setup_screen.h"
#include "ui/widget/dialog.h"
#include "ui/widget/menu.h"

enum { PEOPLE_WIDTH = 20, GUTTER = 3 };

/* The ids of rows. Those of rooms follow. */
enum { ROW_QUICK, ROW_CREATE, ROW_CODE, ROW_CUPS, ROW_ROOMS };

struct lobby_screen {
    struct menu menu;
    bool wide;
    char chosen[ROOM_CODE_SIZE]; /* the selection follows its room as others open and close */
};

static void add_room(struct menu *menu, int id, const struct lobby_room *room, bool wide)
{
    struct menu_row *row = menu_add(menu, id, room->title, NULL);
    char seats[24] = "bots";

    if (room->seats > 0)
        snprintf(seats, sizeof seats, "%d/%d", room->people, room->seats);
    snprintf(row->value, sizeof row->value, "%s%s%s  %s %s", wide ? room->map : "",
             wide && room->map[0] ? " · " : "", room->teams ? "Teams" : mode_get(room->mode)->title,
             seats, room->playing ? "playing" : "waiting");
}

static void fill_menu(struct lobby_screen *screen, const struct lobby *lobby)
{
    struct menu *menu = &screen->menu;

    menu_clear(menu);
    menu_add_heading(menu, "Play");
    menu_add(menu, ROW_QUICK, "Quick play", NULL);
    menu_add(menu, ROW_CREATE, "Make a room", NULL);
    menu_add(menu, ROW_CODE, "Join with a code", NULL);
    menu_add(menu, ROW_CUPS, "Cups and leagues", NULL);
    menu_add_heading(menu, NULL);
    menu_add_heading(menu, lobby->room_count ? "Rooms" : "No rooms are open yet");
    for (int i = 0; i < lobby->room_count; i++) {
        add_room(menu, ROW_ROOMS + i, &lobby->rooms[i], screen->wide);
        if (strcmp(lobby->rooms[i].code, screen->chosen) == 0)
            menu_select(menu, ROW_ROOMS + i);
    }
}

static void create(struct ui *ui, void *owner, const struct room_config *config)
{
    (void)owner;
    hub_client_send(ui->link, &(struct request){.type = REQUEST_CREATE, .config = *config});
}

static void join(struct ui *ui, void *owner, const char *code)
{
    (void)owner;
    if (code[0])
        hub_client_ask_text(ui->link, REQUEST_JOIN, code);
}

static void pick(struct ui *ui, const struct lobby_screen *screen, int id)
{
    struct setup_request form = {
        .action = "Create room", .no_expert = !online_of(ui)->welcome.expert, .done = create};

    if (id == ROW_QUICK) {
        hub_client_ask(ui->link, REQUEST_QUICK);
    } else if (id == ROW_CREATE) {
        room_config_default(&form.config, MODE_BATTLE, ACCESS_PUBLIC);
        setup_screen_shared(ui, &form);
    } else if (id == ROW_CUPS) {
        screen_push(ui, &cup_list_screen, NULL);
    } else if (id == ROW_CODE) {
        dialog_prompt(ui, &(struct prompt){.title = "Join a room",
                                           .text = "Type the code that your friend sent you.",
                                           .size = ROOM_CODE_SIZE,
                                           .columns = ROOM_CODE_SIZE - 1,
                                           .entered = join});
    } else {
        join(ui, NULL, screen->chosen);
    }
}

static bool lobby_input(struct ui *ui, void *state, const struct input *input)
{
    struct lobby_screen *screen = state;
    struct online_state *online = online_of(ui);

    if (chat_box_input(ui, &online->lobby_chat, input))
        return true;
    fill_menu(screen, &online->lobby);

    struct menu_event event = menu_input(ui, &screen->menu, input);
    int room = menu_current(&screen->menu)->id - ROW_ROOMS;

    text_copy(screen->chosen, sizeof screen->chosen,
              room >= 0 ? online->lobby.rooms[room].code : "");
    if (event.id != MENU_NOTHING)
        pick(ui, screen, event.id);
    else if (input_is(input, 'v'))
        hub_client_ask_text(ui->link, REQUEST_WATCH, screen->chosen);
    else
        return event.used;
    return true;
}

static void draw_people(const struct ui *ui, const struct lobby *lobby, struct grid *grid,
                        struct rect area)
{
    int shown = lobby->online < area.height ? lobby->person_count
                                            : min_int(lobby->person_count, area.height - 2);
    char text[32];

    snprintf(text, sizeof text, "%d online", lobby->online);
    chrome_rule(grid, area.x, area.y, area.width, text);
    for (int i = 0; i < shown; i++) {
        const struct lobby_person *person = &lobby->people[i];
        int y = area.y + 1 + i;

        grid_text(grid, area.x, y, STYLE(person->playing ? INK_WARN : INK_GOOD),
                  person->playing ? "▸" : "•");
        grid_text(grid, area.x + 2, y, STYLE(chat_box_colour(ui, person->name)), person->name);
        if (person->rating)
            grid_printf(grid, area.x + area.width - 4, y, STYLE(INK_DIM), "%4d", person->rating);
    }
    if (shown < lobby->online)
        grid_printf(grid, area.x + 2, area.y + 1 + shown, STYLE(INK_DIM), "and %d more",
                    lobby->online - shown);
}

static void lobby_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct lobby_screen *screen = state;
    const struct online_state *online = online_of(ui);
    const struct hint hints[] = {{"↑↓", "choose", KEY_NONE},
                                 {"Enter", screen->chosen[0] ? "join" : "pick", KEY_ENTER},
                                 {"V", online->lobby.room_count ? "watch" : NULL, 'v'},
                                 {"T", "talk", 't'},
                                 {"Esc", "back", KEY_ESCAPE}};
    struct rect body = online_page(ui, grid, "Lobby", hints, COUNT(hints));
    int rooms = body.height * 3 / 5;

    if (grid->width >= 72) {
        body.width -= PEOPLE_WIDTH + GUTTER;
        draw_people(ui, &online->lobby, grid,
                    (struct rect){body.x + body.width + GUTTER, body.y, PEOPLE_WIDTH, body.height});
    }
    screen->wide = body.width >= 70;
    fill_menu(screen, &online->lobby);
    menu_draw(&screen->menu, grid, (struct rect){body.x - 1, body.y, body.width + 2, rooms});
    chat_box_draw(ui, &online->lobby_chat, grid,
                  (struct rect){body.x, body.y + rooms + 1, body.width, body.height - rooms - 1});
}

const struct screen_class lobby_screen = {
    .size = sizeof(struct lobby_screen), .input = lobby_input, .draw = lobby_draw};

/* The list of open cups, leagues and past cups. */
#include "ui/online/screens.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/online/online_state.h"
#include "ui/widget/menu.h"

enum { LIST_WIDTH = 72, REFRESH_MS = 5000 };

enum { ROW_OPEN, ROW_CUPS, ROW_LEAGUES = ROW_CUPS + CUP_LIST_MAX };

struct cup_list_screen {
    struct cup_list list;
    struct menu menu;
    int64_t asked_at;
};

static void refresh(struct ui *ui, void *state)
{
    ((struct cup_list_screen *)state)->asked_at = ui->now;
    hub_client_ask(ui->link, REQUEST_CUP_LIST);
}

static void list_open(struct ui *ui, void *state, const void *argument)
{
    (void)argument;
    refresh(ui, state);
}

static void list_advance(struct ui *ui, void *state)
{
    if (screen_is_top(ui, state) &&
        ui->now >= ((struct cup_list_screen *)state)->asked_at + REFRESH_MS)
        refresh(ui, state);
}

static void list_message(struct ui *ui, void *state, const struct message *message)
{
    (void)ui;
    if (message->type == MESSAGE_CUP_LIST)
        ((struct cup_list_screen *)state)->list = message->cup_list;
}

static void add_cup(struct menu *menu, int id, const struct cup_summary *cup)
{
    bool finished = cup->state == CUP_FINISHED;
    struct menu_row *row = menu_add(menu, id, cup->title,
                                    finished                 ? "See its bracket."
                                    : cup->state == CUP_OPEN ? "Enter it, or press V to watch."
                                                             : "Watch and chat.");
    char state[CUP_TEXT_SIZE];

    snprintf(state, sizeof state, "%s%s%d players · %s%s", cup->league, cup->league[0] ? " · " : "",
             cup->players, finished ? "won by " : cup_state_names[cup->state], cup->champion);
    text_copy(row->value, sizeof row->value, state);
}

static void add_cups(struct menu *menu, const struct cup_list *list, bool finished)
{
    bool first = true;

    for (int i = 0; i < list->cup_count; i++) {
        if ((list->cups[i].state == CUP_FINISHED) != finished)
            continue;
        if (first) {
            menu_add_heading(menu, NULL);
            menu_add_heading(menu, finished ? "Past cups" : "Cups now");
        }
        first = false;
        add_cup(menu, ROW_CUPS + i, &list->cups[i]);
    }
}

static void add_leagues(struct menu *menu, const struct cup_list *list)
{
    if (list->league_count) {
        menu_add_heading(menu, NULL);
        menu_add_heading(menu, "Leagues");
    }
    for (int i = 0; i < list->league_count; i++) {
        const struct league_summary *league = &list->leagues[i];
        struct menu_row *row = menu_add(menu, ROW_LEAGUES + i, league->name, "See its table.");

        snprintf(row->value, sizeof row->value, "%d cup%s", league->cups,
                 league->cups == 1 ? "" : "s");
    }
}

static void fill_menu(const struct ui *ui, struct cup_list_screen *screen)
{
    bool keyed = online_of(ui)->welcome.keyed;

    menu_clear(&screen->menu);
    menu_add(&screen->menu, ROW_OPEN, "Open a cup",
             keyed ? "Heats and a final for 4 to 64, who all come by one ssh line."
                   : "It takes an SSH key to open a cup.")
        ->disabled = !keyed;
    add_cups(&screen->menu, &screen->list, false);
    add_leagues(&screen->menu, &screen->list);
    add_cups(&screen->menu, &screen->list, true);
}

static bool list_input(struct ui *ui, void *state, const struct input *input)
{
    struct cup_list_screen *screen = state;
    const struct cup_list *list = &screen->list;

    fill_menu(ui, screen);

    struct menu_event event = menu_input(ui, &screen->menu, input);
    int id = menu_current(&screen->menu)->id;

    if (event.id == ROW_OPEN)
        screen_push(ui, &cup_form_screen, NULL);
    else if (event.id >= ROW_LEAGUES)
        screen_push(ui, &league_screen, list->leagues[event.id - ROW_LEAGUES].name);
    else if (event.id >= ROW_CUPS)
        hub_client_ask_text(ui->link, REQUEST_JOIN, list->cups[event.id - ROW_CUPS].code);
    else if (input_is(input, 'v') && id >= ROW_CUPS && id < ROW_LEAGUES)
        hub_client_ask_text(ui->link, REQUEST_WATCH, list->cups[id - ROW_CUPS].code);
    return event.used;
}

static void list_draw(struct ui *ui, void *state, struct grid *grid)
{
    static const struct hint hints[] = {
        {"↑↓", "choose", KEY_NONE}, {"Enter", "pick", KEY_ENTER}, {"Esc", "back", KEY_ESCAPE}};
    struct cup_list_screen *screen = state;
    struct rect body = online_page(ui, grid, "Cups and leagues", hints, COUNT(hints));

    fill_menu(ui, screen);
    online_draw_menu(&screen->menu, grid, body, LIST_WIDTH);
    ui_wake_in(ui, REFRESH_MS);
}

const struct screen_class cup_list_screen = {
    .size = sizeof(struct cup_list_screen),
    .open = list_open,
    .uncover = refresh,
    .input = list_input,
    .message = list_message,
    .advance = list_advance,
    .draw = list_draw,
};

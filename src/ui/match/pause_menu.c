#include "ui/match/match_screen.h"

#include "ui/online/screens.h"
#include "ui/screens.h"
#include "ui/settings/screens.h"
#include "ui/widget/menu.h"

enum { RESUME, RESTART, STOP, PEOPLE, SETTINGS, HELP, QUIT };

struct pause {
    const struct match *match;
    struct menu menu;
};

static void pause_open(struct ui *ui, void *state, const void *argument)
{
    struct pause *pause = state;

    (void)ui;
    pause->match = argument;
}

static void fill_menu(struct pause *pause)
{
    const struct room_view *room = &pause->match->room;
    bool closed = room->config.access == ACCESS_CLOSED;
    struct menu *menu = &pause->menu;

    menu_clear(menu);
    menu_add(menu, RESUME, "Resume", NULL);
    if (room->hosting)
        menu_add(menu, RESTART, "Restart", NULL)->disabled = !room->may_restart;
    if (!closed && room->hosting) {
        menu_add(menu, STOP, "Back to the Waiting Room", NULL);
        menu_add(menu, PEOPLE, "People in the Room", NULL);
    }
    menu_add(menu, SETTINGS, "Settings", NULL);
    menu_add(menu, HELP, "Help", NULL);
    menu_add(menu, QUIT, "Quit to Menu", NULL);
}

static bool pause_input(struct ui *ui, void *state, const struct input *input)
{
    struct pause *pause = state;
    struct menu_event event;

    fill_menu(pause);
    event = menu_input(ui, &pause->menu, input);
    if (event.id == RESTART)
        match_restart(ui);
    else if (event.id == STOP)
        hub_client_ask(ui->link, REQUEST_STOP);
    if (event.id == SETTINGS)
        screen_push(ui, &settings_screen, NULL);
    else if (event.id == PEOPLE)
        screen_push(ui, &host_menu_screen, NULL);
    else if (event.id == HELP)
        screen_push(ui, &help_screen, NULL);
    else if (event.id == QUIT)
        match_leave(ui);
    else if (event.id != MENU_NOTHING)
        screen_close(ui, pause);
    return event.used;
}

static void pause_draw(struct ui *ui, void *state, struct grid *grid)
{
    static const struct hint hints[] = {
        {"↑↓", "choose", KEY_NONE}, {"Enter", "pick", KEY_ENTER}, {"Esc", "resume", KEY_ESCAPE}};
    struct pause *pause = state;
    bool paused = pause->match->room.may_pause;
    struct banner banner = {.shades = SHADES_STEEL};

    fill_menu(pause);
    banner.headline = paused ? "Paused" : "Menu";
    banner.text = paused ? "The game is paused." : "The match goes on meanwhile.";
    banner.extra = (struct size){max_int(menu_size(&pause->menu).width, 24), pause->menu.count};
    ui->output.pointer = true;
    menu_draw(&pause->menu, grid, chrome_banner(ui, grid, grid_rect(grid), &banner));
    chrome_footer(ui, grid, hints, COUNT(hints));
}

const struct screen_class pause_screen = {
    .size = sizeof(struct pause),
    .overlay = true,
    .open = pause_open,
    .input = pause_input,
    .draw = pause_draw,
};

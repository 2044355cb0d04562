/* A league's table. */
#include "ui/online/screens.h"

#include <stdio.h>
#include <string.h>

#include "ui/online/online_state.h"
#include "ui/widget/menu.h"

enum { TABLE_WIDTH = 60 };

struct league_screen {
    bool loaded;
    struct league_table table;
    struct menu menu;
};

static void league_open(struct ui *ui, void *state, const void *argument)
{
    (void)state;
    hub_client_ask_text(ui->link, REQUEST_LEAGUE, argument);
}

static void take_table(const struct ui *ui, struct league_screen *screen,
                       const struct league_table *table)
{
    screen->table = *table;
    screen->loaded = true;
    menu_clear(&screen->menu);
    for (int i = 0; i < table->count; i++) {
        const struct league_row *it = &table->rows[i];
        struct menu_row *row = menu_add(&screen->menu, i, "", NULL);

        snprintf(row->label, sizeof row->label, "%2d  %s", it->rank, it->name);
        snprintf(row->value, sizeof row->value, "%6d%6d%8d%6d", it->points, it->cups, it->titles,
                 it->best);
        if (strcmp(it->name, online_of(ui)->welcome.name) == 0)
            row->ink = INK_GOLD;
    }
}

static void league_message(struct ui *ui, void *state, const struct message *message)
{
    if (message->type == MESSAGE_LEAGUE)
        take_table(ui, state, &message->league);
    else if (message->type == MESSAGE_REFUSED && message->refusal.request == REQUEST_LEAGUE)
        screen_close(ui, state);
}

static bool league_input(struct ui *ui, void *state, const struct input *input)
{
    struct league_screen *screen = state;
    struct menu_event event = menu_input(ui, &screen->menu, input);

    if (event.id != MENU_NOTHING)
        screen_push(ui, &profile_screen, screen->table.rows[event.id].name);
    return event.used;
}

static void league_draw(struct ui *ui, void *state, struct grid *grid)
{
    static const struct hint hints[] = {
        {"↑↓", "choose", KEY_NONE}, {"Enter", "profile", KEY_ENTER}, {"Esc", "back", KEY_ESCAPE}};
    const struct style heading = STYLE(INK_ACCENT, INK_NONE, ATTR_BOLD);
    struct league_screen *screen = state;
    const struct league_summary *league = &screen->table.league;
    char title[CUP_TEXT_SIZE];

    snprintf(title, sizeof title, "League %s", league->name);

    struct rect body = online_page(ui, grid, title, hints, COUNT(hints));

    body = rect_centre(body, min_int(body.width, TABLE_WIDTH), body.height);
    if (screen->table.count == 0) {
        grid_wrap(grid, rect_centre(body, body.width, 2), ALIGN_CENTRE, STYLE(INK_DIM),
                  screen->loaded ? "The table begins when the first cup ends." : "Loading");
        return;
    }
    grid_text(grid, body.x + 3, body.y, heading, "#  Player");
    grid_label(grid, body.x, body.y, body.width - 1, ALIGN_RIGHT, heading,
               "Points  Cups  Titles  Best");
    menu_draw(&screen->menu, grid, (struct rect){body.x, body.y + 1, body.width, body.height - 1});
    snprintf(title, sizeof title, "After %d cup%s. Places in a cup earn 12, 9, 7, 6 ... 1 points.",
             league->cups, league->cups == 1 ? "" : "s");
    online_draw_status(grid, INK_TEXT, title);
}

const struct screen_class league_screen = {
    .size = sizeof(struct league_screen),
    .open = league_open,
    .input = league_input,
    .message = league_message,
    .draw = league_draw,
};

#include "ui/online/screens.h"

#include <stdio.h>
#include <string.h>

#include "ui/online/online_state.h"
#include "ui/widget/menu.h"
#include "view/icon.h"

enum { TABLE_WIDTH = 64, PODIUM_PLACES = 3, PODIUM_STEP = 18, FIGURE_SCALE = 8, PODIUM_ROWS = 9 };

struct leaderboard_screen {
    bool loaded;
    struct leaderboard leaderboard;
    struct menu menu;
};

static void leaderboard_open(struct ui *ui, void *state, const void *argument)
{
    (void)state;
    (void)argument;
    hub_client_ask(ui->link, REQUEST_LEADERBOARD);
}

static void leaderboard_message(struct ui *ui, void *state, const struct message *message)
{
    struct leaderboard_screen *screen = state;

    if (message->type == MESSAGE_LEADERBOARD) {
        screen->leaderboard = message->leaderboard;
        screen->loaded = true;
    } else if (message->type == MESSAGE_REFUSED &&
               message->refusal.request == REQUEST_LEADERBOARD) {
        screen_close(ui, screen);
    }
}

static bool leaderboard_input(struct ui *ui, void *state, const struct input *input)
{
    struct leaderboard_screen *screen = state;
    struct menu_event event = menu_input(ui, &screen->menu, input);

    if (event.id != MENU_NOTHING)
        screen_push(ui, &profile_screen, screen->leaderboard.list[event.id].name);
    return event.used;
}

static void format_rating(char *out, size_t size, const struct record *record)
{
    snprintf(out, size, "%d%c", record->rating, record_is_provisional(record) ? '?' : ' ');
}

static void fill_menu(const struct ui *ui, struct leaderboard_screen *screen, bool wide)
{
    menu_clear(&screen->menu);
    for (int i = 0; i < screen->leaderboard.count; i++) {
        const struct record *record = &screen->leaderboard.list[i];
        struct menu_row *row = menu_add(&screen->menu, i, "", NULL);
        char rank[16] = "-";
        char rating[16] = "- ";

        if (record->rank) {
            snprintf(rank, sizeof rank, "%d", record->rank);
            format_rating(rating, sizeof rating, record);
        }
        snprintf(row->label, sizeof row->label, "%2s  %s", rank, record->name);
        snprintf(row->value, sizeof row->value, "%6s%8d%7d%7d", rating, record->rounds,
                 record->wins, record->kills);
        if (!wide)
            snprintf(row->value, sizeof row->value, "%6s", rating);
        if (strcmp(record->name, online_of(ui)->welcome.name) == 0)
            row->ink = INK_GOLD;
    }
}

/* The winner stands in the middle, a row higher than the next two. */
static void draw_podium(const struct ui *ui, const struct leaderboard *leaderboard,
                        struct grid *grid, struct rect area)
{
    static const int offsets[PODIUM_PLACES] = {0, -PODIUM_STEP, PODIUM_STEP};
    static const uint8_t medal_colours[PODIUM_PLACES] = {220, 250, 172};

    for (int i = 0; i < PODIUM_PLACES && i < leaderboard->count && leaderboard->list[i].rank; i++) {
        const struct record *record = &leaderboard->list[i];
        int middle = area.x + area.width / 2 + offsets[i];
        int top = area.y + 1 + (i > 0);
        struct rect block = {middle - PODIUM_STEP / 2 + 1, top + FIGURE_SCALE / 2, PODIUM_STEP - 2,
                             2 + (i == 0)};
        char rating[16];

        icon_player(grid, middle - FIGURE_SCALE / 2, top, &ui->display, FIGURE_SCALE,
                    (struct portrait){chat_box_character(record->name),
                                      chat_box_character(record->name), NO_TEAM,
                                      i == 0 ? POSE_CHEER : POSE_STAND, 0, false});
        format_rating(rating, sizeof rating, record);
        grid_fill(grid, block, ' ', STYLE(COLOUR_BLACK, medal_colours[i]));
        grid_label(grid, block.x, block.y, block.width, ALIGN_CENTRE,
                   STYLE(COLOUR_BLACK, INK_NONE, ATTR_BOLD), record->name);
        grid_label(grid, block.x, block.y + 1, block.width, ALIGN_CENTRE, STYLE(COLOUR_BLACK),
                   rating);
    }
}

static void draw_table(struct ui *ui, struct leaderboard_screen *screen, struct grid *grid,
                       struct rect area)
{
    bool wide = area.width >= 54;

    fill_menu(ui, screen, wide);
    grid_text(grid, area.x + 3, area.y, STYLE(INK_ACCENT, INK_NONE, ATTR_BOLD), "#  Player");
    if (wide)
        grid_text(grid, area.x + 14, area.y, STYLE(INK_DIM), "? provisional");
    grid_label(grid, area.x, area.y, area.width - 1, ALIGN_RIGHT,
               STYLE(INK_ACCENT, INK_NONE, ATTR_BOLD),
               wide ? "Rating  Rounds   Wins  Kills" : "Rating");
    menu_draw(&screen->menu, grid, (struct rect){area.x, area.y + 1, area.width, area.height - 1});
}

static void leaderboard_draw(struct ui *ui, void *state, struct grid *grid)
{
    static const struct hint hints[] = {
        {"↑↓", "choose", KEY_NONE}, {"Enter", "profile", KEY_ENTER}, {"Esc", "back", KEY_ESCAPE}};
    struct leaderboard_screen *screen = state;
    struct rect body = online_page(ui, grid, "Leaderboard", hints, COUNT(hints));

    body = rect_centre(body, min_int(body.width, TABLE_WIDTH), body.height);
    if (screen->leaderboard.count == 0) {
        grid_wrap(grid, rect_centre(body, body.width, 3), ALIGN_CENTRE, STYLE(INK_DIM),
                  screen->loaded
                      ? "Nobody is on the board yet.\nPlay a round with an SSH key to be the first."
                      : "Loading");
        return;
    }
    if (display_has_pixels(&ui->display) && screen->leaderboard.list[0].rank &&
        body.height >= 2 * PODIUM_ROWS && body.width >= PODIUM_PLACES * PODIUM_STEP) {
        draw_podium(ui, &screen->leaderboard, grid, body);
        body.y += PODIUM_ROWS;
        body.height -= PODIUM_ROWS;
    }
    draw_table(ui, screen, grid, body);
}

const struct screen_class leaderboard_screen = {
    .size = sizeof(struct leaderboard_screen),
    .open = leaderboard_open,
    .input = leaderboard_input,
    .message = leaderboard_message,
    .draw = leaderboard_draw,
};

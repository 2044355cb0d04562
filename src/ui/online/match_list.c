#include "ui/online/community.h"

#include <stdio.h>
#include <time.h>

#include "base/text.h"
#include "ui/match/arena_layout.h"
#include "ui/online/online_state.h"
#include "ui/online/replay_download.h"
#include "ui/widget/dialog.h"
#include "ui/widget/menu.h"

enum { PAGE_WIDTH = 76, DETAIL_ROWS = 5, WINNER_COLUMNS = 26 };

struct match_list_screen {
    bool loaded;
    struct match_list list;
    struct menu menu;
    struct replay_download download;
};

static void matches_open(struct ui *ui, void *state, const void *argument)
{
    (void)state;
    (void)argument;
    hub_client_ask_text(ui->link, REQUEST_MATCHES, "");
}

static void matches_close(struct ui *ui, void *state)
{
    (void)ui;
    buffer_free(&((struct match_list_screen *)state)->download.bytes);
}

static void add_row(struct menu *menu, int id, const struct listed_match *match)
{
    struct menu_row *row = menu_add(menu, id, "", NULL);
    char names[MAX_PLAYERS * PLAYER_NAME_SIZE], date[24] = "", length[TIME_TEXT_SIZE];
    time_t played_at = (time_t)match->played_at;
    struct tm when;

    if (localtime_r(&played_at, &when))
        strftime(date, sizeof date, "%d %b %H:%M", &when);
    listed_match_names(match, true, names, sizeof names);
    if (text_width(names) > WINNER_COLUMNS)
        text_copy(names, sizeof names, "Several players");
    snprintf(row->label, sizeof row->label, "%s  %s", date, match->map);
    snprintf(row->value, sizeof row->value, "%s%s  %5s", names, names[0] ? " won" : "Draw",
             format_ticks(match->ticks, length));
    row->disabled = !match->has_replay;
}

static void matches_message(struct ui *ui, void *state, const struct message *message)
{
    struct match_list_screen *screen = state;

    replay_download_take(ui, &screen->download, message);
    if (message->type == MESSAGE_REFUSED && message->refusal.request == REQUEST_MATCHES &&
        !screen->loaded)
        screen_close(ui, screen);
    if (message->type != MESSAGE_MATCHES)
        return;
    screen->list = message->matches;
    screen->loaded = true;
    screen->menu = (struct menu){0};
    for (int i = 0; i < screen->list.count; i++)
        add_row(&screen->menu, i, &screen->list.matches[i]);
}

static void find_player(struct ui *ui, void *owner, const char *name)
{
    (void)owner;
    hub_client_ask_text(ui->link, REQUEST_MATCHES, name);
}

static bool matches_input(struct ui *ui, void *state, const struct input *input)
{
    struct match_list_screen *screen = state;
    struct menu_event event = menu_input(ui, &screen->menu, input);

    if (event.id != MENU_NOTHING)
        replay_download_start(ui, &screen->download, REQUEST_REPLAY,
                              screen->list.matches[event.id].id);
    else if (input_is(input, 'f'))
        dialog_prompt(ui, &(struct prompt){
                              "Find a player's matches", "Give a name, or nothing for everyone's.",
                              NULL, PLAYER_NAME_SIZE, PLAYER_NAME_COLUMNS, find_player, NULL});
    else
        return event.used;
    return true;
}

static void draw_detail(const struct ui *ui, const struct listed_match *match, struct grid *grid,
                        struct rect area)
{
    char text[MAX_PLAYERS * (PLAYER_NAME_SIZE + 2)];

    chrome_rule(grid, area.x, area.y, area.width, "Players");
    listed_match_names(match, false, text, sizeof text);
    grid_wrap(grid, (struct rect){area.x, area.y + 1, area.width, 2}, ALIGN_LEFT, STYLE(INK_BRIGHT),
              text);
    snprintf(text, sizeof text, "To keep it: ssh %s replay %u > FILE",
             online_of(ui)->welcome.invite, (unsigned)match->id);
    grid_wrap(grid, (struct rect){area.x, area.y + 3, area.width, 2}, ALIGN_LEFT, STYLE(INK_DIM),
              match->has_replay ? text : "Its replay has made way for newer ones.");
}

static void matches_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct match_list_screen *screen = state;
    const struct menu_row *row = menu_current(&screen->menu);
    const struct hint hints[] = {{"Enter", row ? "watch" : NULL, KEY_ENTER},
                                 {"F", "find a player", 'f'},
                                 {"Esc", "back", KEY_ESCAPE}};
    struct rect body = online_page(ui, grid, "Recent matches", hints, COUNT(hints));

    body = rect_centre(body, min_int(body.width, PAGE_WIDTH), body.height);
    if (!row) {
        grid_wrap(grid, rect_centre(body, body.width, 2), ALIGN_CENTRE, STYLE(INK_DIM),
                  screen->loaded ? "No public rounds were found." : "Loading");
        return;
    }
    body.height -= DETAIL_ROWS;
    menu_draw(&screen->menu, grid, body);
    draw_detail(ui, &screen->list.matches[row->id], grid,
                (struct rect){body.x, body.y + body.height, body.width, DETAIL_ROWS});
}

const struct screen_class match_list_screen = {
    .size = sizeof(struct match_list_screen),
    .open = matches_open,
    .close = matches_close,
    .input = matches_input,
    .message = matches_message,
    .draw = matches_draw,
};

/* The daily challenge's page: what it is, the player's score and streak, and a server's best. */
#include <stdio.h>

#include "base/day.h"
#include "storage/local_record.h"
#include "ui/challenge/challenge.h"
#include "ui/online/replay_download.h"
#include "ui/widget/menu.h"
#include "view/map_preview.h"

enum { PLAY = DAILY_BOARD_MAX, SIDE_WIDTH = 35, TEXT_ROWS = 4, HEADLINE_ROWS = 4 };
enum { PAGE_WIDTH = 110, PAGE_HEIGHT = 32 };

struct daily {
    bool loaded;
    int day; /* in a local game */
    struct daily_board board;
    struct local_record record;
    struct menu menu;
    struct replay_download download;
};

static void load_record(struct ui *ui, struct daily *daily)
{
    struct daily_board *board = &daily->board;
    struct error error;

    if (!local_record_load(&daily->record, ui->storage, &error))
        ui_toast(ui, INK_WARN, "%s", error.text);
    daily_room(&board->config, daily->day, daily_public_seed(daily->day));
    board->tried = daily->record.day == daily->day;
    board->own = daily->record.daily;
    board->streak = local_record_streak(&daily->record, day_today());
    daily->loaded = true;
}

static void refresh(struct ui *ui, void *state)
{
    if (ui_may(ui, UI_MAY_ONLINE))
        hub_client_ask(ui->link, REQUEST_DAILY);
    else
        load_record(ui, state);
}

static void daily_open(struct ui *ui, void *state, const void *argument)
{
    ((struct daily *)state)->day = argument ? *(const int *)argument : day_today();
    refresh(ui, state);
}

static void daily_close(struct ui *ui, void *state)
{
    (void)ui;
    buffer_free(&((struct daily *)state)->download.bytes);
}

static void daily_message(struct ui *ui, void *state, const struct message *message)
{
    struct daily *daily = state;

    replay_download_take(ui, &daily->download, message);
    if (message->type == MESSAGE_REFUSED && message->refusal.request == REQUEST_DAILY &&
        !daily->loaded)
        screen_close(ui, daily);
    if (message->type == MESSAGE_DAILY) {
        daily->board = message->daily;
        daily->loaded = true;
    }
}

static bool would_count(const struct ui *ui, const struct daily *daily)
{
    return ui_may(ui, UI_MAY_ONLINE) ? !daily->board.tried
                                     : daily->day == day_today() && daily->day > daily->record.day;
}

static void play_locally(struct ui *ui, struct daily *daily)
{
    uint64_t seed = daily_public_seed(daily->day);
    struct room_config config;
    struct error error;

    if (!daily_find_winnable(&seed, &error)) {
        ui_toast(ui, INK_BAD, "%s", error.text);
        return;
    }
    load_record(ui, daily); /* another window may have had the try */
    daily_room(&config, daily->day, seed);
    config.setup.first_try = would_count(ui, daily);
    if (config.setup.first_try && !local_record_begin_daily(ui->storage, daily->day, &error))
        ui_toast(ui, INK_BAD, "Not saved: %s", error.text);
    match_play(ui, &config);
}

static void fill_menu(const struct ui *ui, struct daily *daily)
{
    const struct daily_board *board = &daily->board;

    menu_clear(&daily->menu);
    menu_add(&daily->menu, PLAY, would_count(ui, daily) ? "Play: the first try counts" : "Practise",
             NULL);
    if (board->count > 0)
        menu_add_heading(&daily->menu, "Today's best");
    for (int i = 0; i < board->count; i++) {
        struct menu_row *row = menu_add(&daily->menu, i, "", NULL);

        snprintf(row->label, sizeof row->label, "%2d  %s", i + 1, board->runs[i].name);
        snprintf(row->value, sizeof row->value, "%5d", board->runs[i].result.score);
        row->ink = i + 1 == board->rank ? INK_GOLD : INK_NONE;
    }
}

static bool daily_input(struct ui *ui, void *state, const struct input *input)
{
    struct daily *daily = state;

    if (!daily->loaded)
        return false;
    fill_menu(ui, daily);

    struct menu_event event = menu_input(ui, &daily->menu, input);

    if (event.id == PLAY && ui_may(ui, UI_MAY_ONLINE))
        match_play(ui, &daily->board.config); /* the server puts its seed in */
    else if (event.id == PLAY)
        play_locally(ui, daily);
    else if (event.id != MENU_NOTHING)
        replay_download_start(ui, &daily->download, REQUEST_DAILY_REPLAY,
                              daily->board.runs[event.id].id);
    return event.used;
}

/* The lines to paste have their rows to themselves, so that a mouse selects nothing else. */
static void draw_text(const struct ui *ui, const struct daily_board *board, struct grid *grid,
                      struct rect area)
{
    const struct setup *setup = &board->config.setup;
    char text[CHALLENGE_TEXT_SIZE];

    if (board->tried) {
        daily_share_text(
            ui->catalog, setup,
            (struct daily_summary){board->own, board->streak, board->rank, board->players}, text);
        chrome_rule(grid, area.x, area.y, area.width, "Paste this to a friend");
    } else {
        challenge_describe(ui->catalog, setup, text, sizeof text);
        chrome_rule(grid, area.x, area.y, area.width, text);
        snprintf(text, sizeof text,
                 "%s\nScore by winning quickly, by kills and by each bot that you beat.",
                 objective_kinds[setup->objective].help);
    }
    grid_wrap(grid, (struct rect){area.x, area.y + 1, area.width, area.height - 1}, ALIGN_LEFT,
              STYLE(board->tried ? INK_BRIGHT : INK_TEXT), text);
}

static void draw_figure(struct grid *side, int y, const char *label, int value, const char *unit)
{
    char text[MENU_TEXT_SIZE];

    snprintf(text, sizeof text, "%d %s%s", value, unit, value == 1 ? "" : "s");
    grid_text(side, 2, y, STYLE(INK_DIM), label);
    grid_label(side, side->width / 2, y, side->width / 2 - 2, ALIGN_RIGHT,
               STYLE(value ? INK_GOLD : INK_DIM, INK_NONE, ATTR_BOLD), text);
}

static void draw_side(struct ui *ui, struct daily *daily, struct grid *side)
{
    const struct daily_board *board = &daily->board;
    bool online = ui_may(ui, UI_MAY_ONLINE);
    int wanted = daily->menu.count + (online ? 2 : 4);
    int y = side->height >= HEADLINE_ROWS + 6 ? HEADLINE_ROWS : 1;
    char headline[CARD_WORDS_SIZE] = "DAILY";

    if (board->tried)
        snprintf(headline, sizeof headline, "%d", board->own.score);
    big_font_fit(side, (struct rect){0, 0, side->width, y},
                 board->tried ? SHADES_GOLD : SHADES_FIRE, headline);
    y += challenge_draw_opponents(ui, &board->config, side,
                                  (struct rect){0, y, side->width, side->height - y - wanted});
    y += side->height - y > wanted;
    draw_figure(side, y++, "Streak", board->streak, "day");
    if (!online) {
        draw_figure(side, y++, "Longest streak", daily->record.best_streak, "day");
        draw_figure(side, y++, "Best score", daily->record.best_score, "point");
    }
    y = min_int(y + 1, side->height - 1);
    menu_draw(&daily->menu, side, (struct rect){0, y, side->width, side->height - y});
}

static void daily_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct daily *daily = state;
    const struct setup *setup = &daily->board.config.setup;
    const struct hint hints[] = {{"Enter", daily->menu.selected ? "watch" : "play", KEY_ENTER},
                                 {"Esc", "back", KEY_ESCAPE}};
    struct rect body = chrome_page(ui, grid, "Daily challenge", hints, COUNT(hints));
    char date[DAY_TEXT_SIZE];
    struct error ignored;

    if (!daily->loaded) {
        grid_wrap(grid, rect_centre(body, body.width, 1), ALIGN_CENTRE, STYLE(INK_DIM), "Loading");
        return;
    }
    chrome_header(grid, "Daily challenge", day_format(setup->challenge, date));
    body = rect_centre(body, min_int(body.width, PAGE_WIDTH), min_int(body.height, PAGE_HEIGHT));
    body.height -= TEXT_ROWS;

    const struct catalog_map *map = setup_map(setup, ui->catalog, &ignored);
    struct rect picture = {body.x, body.y, body.width - SIDE_WIDTH - 2, body.height};
    struct grid side = grid_part(
        grid, (struct rect){body.x + body.width - SIDE_WIDTH, body.y, SIDE_WIDTH, body.height});

    if (map)
        map_preview(grid, picture, &map->map, &ui->display);
    fill_menu(ui, daily);
    draw_side(ui, daily, &side);
    draw_text(ui, &daily->board, grid,
              (struct rect){body.x, body.y + body.height, body.width, TEXT_ROWS});
}

const struct screen_class daily_screen = {
    .size = sizeof(struct daily),
    .open = daily_open,
    .close = daily_close,
    .uncover = refresh,
    .input = daily_input,
    .message = daily_message,
    .draw = daily_draw,
};

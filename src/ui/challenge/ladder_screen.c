/* The ladder's page: its rungs, the chosen one's opponents, and the player's record. */
#include <stdio.h>

#include "storage/local_record.h"
#include "ui/challenge/challenge.h"
#include "ui/widget/menu.h"

enum { LIST_WIDTH = 30, PAGE_WIDTH = 76, PAGE_HEIGHT = 20, RECORD_ROWS = 5, HEADLINE_ROWS = 4 };

struct ladder {
    struct local_record record;
    struct menu menu;
};

/* The top rung comes first, so that the player climbs. */
static void load(struct ui *ui, void *state)
{
    struct ladder *ladder = state;
    struct error error;

    if (!local_record_load(&ladder->record, ui->storage, &error))
        ui_toast(ui, INK_WARN, "%s", error.text);
    menu_clear(&ladder->menu);
    for (int rung = LADDER_RUNGS - 1; rung >= 0; rung--) {
        struct menu_row *row = menu_add(&ladder->menu, rung, "", NULL);
        int ahead = rung - ladder->record.rungs;

        snprintf(row->label, sizeof row->label, "%2d  %s", rung + 1, ladder_title(rung));
        snprintf(row->value, sizeof row->value, "%s", ahead < 0 ? "won" : ahead ? "" : "next");
        row->ink = ahead < 0 ? INK_GOLD : INK_NONE;
        row->disabled = ahead > 0;
    }
    menu_select(&ladder->menu, min_int(ladder->record.rungs, LADDER_RUNGS - 1));
}

static void ladder_open(struct ui *ui, void *state, const void *argument)
{
    (void)argument;
    load(ui, state);
}

static bool ladder_input(struct ui *ui, void *state, const struct input *input)
{
    struct menu_event event = menu_input(ui, &((struct ladder *)state)->menu, input);
    struct room_config config;

    if (event.id != MENU_NOTHING) {
        ladder_room(&config, event.id);
        match_play(ui, &config);
    }
    return event.used;
}

static void draw_rung(const struct ui *ui, int rung, int won, struct grid *side)
{
    struct rect area = {0, 0, side->width, HEADLINE_ROWS};
    struct room_config config;
    char text[CHALLENGE_TEXT_SIZE];

    ladder_room(&config, rung);
    big_font_fit(side, area,
                 rung < won    ? SHADES_GOLD
                 : rung == won ? SHADES_FIRE
                               : SHADES_STEEL,
                 ladder_title(rung));
    area = (struct rect){0, HEADLINE_ROWS, side->width, side->height - HEADLINE_ROWS - 2};
    area.y += challenge_draw_opponents(ui, &config, side, area);
    area.y += area.y + 2 < side->height;
    challenge_describe(ui->catalog, &config.setup, text, sizeof text);
    area.y += grid_wrap(side, area, ALIGN_CENTRE, STYLE(INK_BRIGHT), text);
    grid_wrap(side, area, ALIGN_CENTRE, STYLE(INK_DIM),
              rung > won ? "Win the rung below it first."
                         : "The first to win two rounds takes it.");
}

static void draw_record(const struct local_record *record, struct grid *grid, struct rect area)
{
    const struct {
        const char *label;
        int value;
    } figures[] = {{"rounds", record->rounds}, {"wins", record->wins}, {"kills", record->kills}};
    int width = area.width / COUNT(figures);
    char text[MENU_TEXT_SIZE];

    snprintf(text, sizeof text, "Your record%s%s", record->rungs ? ": " : "",
             record->rungs ? ladder_title(record->rungs - 1) : "");
    chrome_rule(grid, area.x, area.y, area.width, text);
    for (int i = 0; i < COUNT(figures); i++) {
        struct rect place = {area.x + i * width, area.y + 1, width, area.height - 2};

        snprintf(text, sizeof text, "%d", figures[i].value);
        big_font_fit(grid, place, SHADES_GOLD, text);
        grid_label(grid, place.x, place.y + place.height, width, ALIGN_CENTRE, STYLE(INK_DIM),
                   figures[i].label);
    }
}

static void ladder_draw(struct ui *ui, void *state, struct grid *grid)
{
    static const struct hint hints[] = {
        {"↑↓", "choose", KEY_NONE}, {"Enter", "play", KEY_ENTER}, {"Esc", "back", KEY_ESCAPE}};
    struct ladder *ladder = state;
    struct rect body = chrome_page(ui, grid, "Ladder", hints, COUNT(hints));
    int record_rows = body.height >= LADDER_RUNGS + 2 + RECORD_ROWS ? RECORD_ROWS : 3;

    body = rect_centre(body, min_int(body.width, PAGE_WIDTH), min_int(body.height, PAGE_HEIGHT));
    body.height -= record_rows;

    struct rect list = {body.x, body.y, LIST_WIDTH, min_int(body.height, LADDER_RUNGS + 2)};
    struct grid side = grid_part(grid, (struct rect){body.x + LIST_WIDTH + 1, body.y,
                                                     body.width - LIST_WIDTH - 1, body.height});

    grid_box(grid, list, STYLE(INK_LINE, INK_PANEL), NULL);
    menu_draw(&ladder->menu, grid, rect_inset(list, 2, 1));
    draw_rung(ui, menu_current(&ladder->menu)->id, ladder->record.rungs, &side);
    draw_record(&ladder->record, grid,
                (struct rect){body.x, body.y + body.height, body.width, record_rows});
}

const struct screen_class ladder_screen = {
    .size = sizeof(struct ladder),
    .open = ladder_open,
    .uncover = load,
    .input = ladder_input,
    .draw = ladder_draw,
};

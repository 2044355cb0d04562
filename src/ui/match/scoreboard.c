/* A tournament's table, after each round. */
#include <stdio.h>

#include "match/standings.h"
#include "ui/match/battle_cards.h"
#include "view/icon.h"

enum {
    TABLE_WIDTH = 100,
    NAME_WIDTH = ICON_CHIP_WIDTH + PLAYER_NAME_COLUMNS + 2,
    FIGURES_WIDTH = 24,
    COUNT_UP_TICKS = 6, /* for each point won in the round */
};

struct table {
    struct ui *ui;
    const struct match *match;
    struct grid grid;
    int row_height;
    int portrait; /* its scale, or 0 */
};

/* The round's points are counted on, one by one. */
static int shown_points(const struct table *table, const struct standing *standing)
{
    int counted = table->match->state.phase_age / COUNT_UP_TICKS;

    if (table->ui->display.reduced_motion)
        return standing->points;
    return standing->points - max_int(standing->round_points - counted, 0);
}

static void draw_stats(struct table *table, const struct standing *standing, int y)
{
    struct grid *grid = &table->grid;
    int x = grid->width - FIGURES_WIDTH;

    x = grid_printf(grid, x, y, STYLE(INK_GOLD, INK_NONE, ATTR_BOLD), "%7d",
                    shown_points(table, standing));
    if (standing->round_points > 0)
        grid_printf(grid, x + 1, y, STYLE(INK_GOOD), "+%d", standing->round_points);
    grid_printf(grid, x + 4, y, STYLE(INK_TEXT), "%5d%7d", standing->wins, standing->kills);
}

static void draw_row(struct table *table, int seat, int y)
{
    const struct match *match = table->match;
    const struct standing *standing = &match->state.standings[seat];
    const struct display_mode *display = &table->ui->display;
    struct grid *grid = &table->grid;
    uint8_t colour = match_colour(table->ui, match, seat);
    int x = table->portrait > 0 ? table->portrait + 3 : 0;

    if (table->portrait > 0) {
        grid_fill(grid, (struct rect){0, y, grid->width, table->portrait / 2}, ' ',
                  STYLE(INK_TEXT, INK_PANEL));
        icon_player(grid, 1, y, display, table->portrait,
                    match_portrait(match, seat, standing->place == 1 ? POSE_CHEER : POSE_STAND,
                                   match->state.phase_age));
        y += table->portrait / 4;
    }
    icon_player_chip(grid, x, y, display, seat, match_team(match, seat));
    grid_text(
        grid, x + ICON_CHIP_WIDTH + 1, y,
        STYLE(colour, INK_NONE, ATTR_BOLD | (match_is_mine(match, seat) ? ATTR_UNDERLINE : 0)),
        match_name(match, seat));
    x += NAME_WIDTH;
    grid_meter(grid, x, y, grid->width - FIGURES_WIDTH - x,
               min_int(shown_points(table, standing), match->state.goal), match->state.goal,
               colour);
    draw_stats(table, standing, y);
}

/* The line that says who leads, and how many points they need. */
static void format_leader_line(const struct ui *ui, const struct match *match, const int *seats,
                               int count, char *out, size_t size)
{
    const struct session_state *state = &match->state;
    int best = state->standings[seats[0]].points;
    bool tied = false;
    char side[PLAYER_NAME_SIZE];

    for (int i = 1; i < count; i++)
        tied |= state->standings[seats[i]].points == best &&
                (!state->teams || match_team(match, seats[i]) != match_team(match, seats[0]));
    match_name_side(ui, match, 1U << seats[0], side, sizeof side);
    if (tied)
        snprintf(out, size, best >= state->goal ? "A tie at the top: play on!" : "Neck and neck!");
    else if (best >= state->goal)
        snprintf(out, size, "%s has reached the goal!", side);
    else
        snprintf(out, size, "%s leads, and needs %d more", side, state->goal - best);
}

static struct rect draw_page(struct ui *ui, const struct match *match, struct grid *grid)
{
    const struct hint hints[] = {
        {"Enter", match_offers_proceed(match) ? "continue" : NULL, KEY_ENTER},
        {"V", ui_may(ui, UI_MAY_FILES) ? "keep replay" : NULL, 'v'},
        {"T", match_has_chat(ui, match) ? "chat" : NULL, 't'},
        {"Esc", "menu", KEY_ESCAPE},
    };
    char title[MATCH_TITLE_SIZE];

    snprintf(title, sizeof title, "Scoreboard · after round %d · first to %d", match->state.round,
             match->state.goal);
    grid_clear(grid);
    chrome_page(ui, grid, title, hints, COUNT(hints));
    return rect_inset(grid_rect(grid), grid->width > 60 ? 3 : 0, 1);
}

void scoreboard_draw(struct ui *ui, const struct match *match, struct grid *grid, struct rect field)
{
    struct rect area = draw_page(ui, match, grid);
    struct table table = {.ui = ui, .match = match};
    int seats[MAX_PLAYERS] = {0}, count = standings_sort(&match->state, standing_is_ahead, seats);
    int heading = area.height >= count * 2 + 8 ? 6 : 0;
    char leader_line[MATCH_TITLE_SIZE];

    (void)field;
    table.row_height = clamp_int((area.height - heading - 2) / max_int(count, 1), 1, 4);
    if (table.row_height > 2 && display_has_pixels(&ui->display) && area.width >= 60)
        table.portrait = (table.row_height - 1) * 2;
    else
        table.row_height = min_int(table.row_height, 2);
    area =
        rect_centre(area, min_int(area.width, TABLE_WIDTH), heading + 2 + count * table.row_height);
    table.grid = grid_part(grid, area);
    if (heading > 0)
        big_font_fit(&table.grid, (struct rect){0, 0, area.width, heading - 1}, SHADES_GOLD,
                     "SCORES");
    grid_text(&table.grid, area.width - FIGURES_WIDTH, heading, STYLE(INK_DIM),
              " points     wins  kills");
    for (int i = 0; i < count; i++)
        draw_row(&table, seats[i], heading + 1 + i * table.row_height);
    format_leader_line(ui, match, seats, count, leader_line, sizeof leader_line);
    grid_label(&table.grid, 0, area.height - 1, area.width, ALIGN_CENTRE, STYLE(INK_BRIGHT),
               leader_line);
    feed_draw_last_chat(&match->feed, grid, grid->height - 2);
}

#include "ui/online/cup_bracket.h"

#include <stdio.h>

#include "ui/widget/chrome.h"

/* A seat's cell has a mark, a name, points and a gap. */
enum { LABEL_WIDTH = 12, CELL_WIDTH = 16, NAME_WIDTH = 11, ENTRANT_WIDTH = 15 };

static struct style style_of(const struct cup_view *view, int entrant, uint8_t ink)
{
    return STYLE(ink, INK_NONE, entrant == view->entrant ? ATTR_BOLD | ATTR_UNDERLINE : 0);
}

static void draw_entrants(const struct cup_view *view, struct grid *grid)
{
    const struct cup *cup = &view->cup;
    int columns = max_int(grid->width / ENTRANT_WIDTH, 1);
    int count = cup_count_in(cup), space = columns * (grid->height - 1), shown = 0;
    char title[CUP_TEXT_SIZE];

    snprintf(title, sizeof title, "%d of up to %d players%s", count, cup->config.size,
             count > cup_count_present(cup) ? " (? is away)" : "");
    chrome_rule(grid, 0, 0, grid->width, title);
    for (int i = 0; i < cup->entrant_count; i++) {
        const struct entrant *entrant = &cup->entrants[i];
        int x = shown % columns * ENTRANT_WIDTH, y = 1 + shown / columns;

        if (entrant->status != ENTRANT_IN)
            continue;
        if (count > space && shown == space - 1) {
            grid_printf(grid, x, y, STYLE(INK_DIM), "and %d more", count - shown);
            return;
        }
        grid_text(grid, x, y, STYLE(INK_DIM), entrant->away ? "?" : "•");
        grid_text(grid, x + 2, y, style_of(view, i, entrant->away ? INK_DIM : INK_BRIGHT),
                  entrant->name);
        shown++;
    }
}

static void draw_seat(const struct cup_view *view, const struct heat *heat,
                      const struct heat_seat *seat, struct grid *cell)
{
    const struct entrant *entrant = &view->cup.entrants[seat->entrant];
    bool done = heat->state == HEAT_DONE;
    bool through = done && entrant->stage > heat->stage;
    bool absent = !done && (entrant->away || entrant->status != ENTRANT_IN);
    uint8_t ink = through ? INK_GOOD : done || absent ? INK_DIM : INK_BRIGHT;

    if (through && seat->entrant == view->cup.champion)
        ink = INK_GOLD;
    grid_text(cell, 0, 0, STYLE(ink), through ? "+" : absent ? "?" : " ");
    grid_label(cell, 1, 0, NAME_WIDTH, ALIGN_LEFT, style_of(view, seat->entrant, ink),
               entrant->name);
    if (heat->state != HEAT_WAITING && heat->count > 1)
        grid_printf(cell, 1 + NAME_WIDTH, 0, STYLE(ink), "%3d", seat->points);
}

static int cells_in_row(const struct grid *grid)
{
    return max_int((grid->width - LABEL_WIDTH) / CELL_WIDTH, 1);
}

static int rows_of(const struct heat *heat, const struct grid *grid)
{
    return (heat->count + cells_in_row(grid) - 1) / cells_in_row(grid);
}

static void draw_heat(const struct cup_view *view, int index, bool selected, struct grid *grid,
                      int y)
{
    const struct heat *heat = &view->cup.heats[index];
    struct style style = selected ? STYLE(INK_ON_SELECTED, INK_SELECTED) : STYLE(INK_TEXT);
    char name[ROOM_TITLE_SIZE];

    cup_name_heat(&view->cup, index, name);
    grid_printf(grid, 0, y, style, "%-8s%-4s", name,
                heat->count == 1              ? "bye"
                : heat->state == HEAT_PLAYING ? "live"
                                              : "");
    for (int seat = 0; seat < heat->count; seat++) {
        int at = heat->seats[seat].rank ? heat->seats[seat].rank - 1 : seat;
        struct grid cell =
            grid_part(grid, (struct rect){LABEL_WIDTH + 1 + at % cells_in_row(grid) * CELL_WIDTH,
                                          y + at / cells_in_row(grid), CELL_WIDTH, 1});

        draw_seat(view, heat, &heat->seats[seat], &cell);
    }
}

static void draw_stage_heading(const struct cup *cup, int stage, struct grid *grid, int y)
{
    int advancing = cup_count_advancing(cup, stage);
    char title[CUP_TEXT_SIZE] = "The final";

    if (advancing > 1)
        snprintf(title, sizeof title, "Stage %d: %d go on (+) to the %s", stage + 1, advancing,
                 advancing <= cup->config.seats ? "final" : "next stage");
    chrome_rule(grid, 0, y, grid->width, title);
}

static bool begins_stage(const struct cup *cup, int heat)
{
    return heat == 0 || cup->heats[heat - 1].stage != cup->heats[heat].stage;
}

/* The rows that the heats before `end` take, with their stages' headings. */
static int rows_before(const struct cup *cup, int end, const struct grid *grid)
{
    int rows = 0;

    for (int heat = 0; heat < end; heat++)
        rows += begins_stage(cup, heat) + rows_of(&cup->heats[heat], grid);
    return rows;
}

static void draw_heats(const struct cup_view *view, int selected, struct grid *grid)
{
    const struct cup *cup = &view->cup;
    int hidden = max_int(rows_before(cup, cup->heat_count, grid) - grid->height, 0);
    int top = clamp_int(rows_before(cup, selected + 1, grid) - (grid->height + 1) / 2, 0, hidden);

    for (int heat = 0, y = -top; heat < cup->heat_count; heat++) {
        if (begins_stage(cup, heat))
            draw_stage_heading(cup, cup->heats[heat].stage, grid, y++);
        draw_heat(view, heat, heat == selected, grid, y);
        y += rows_of(&cup->heats[heat], grid);
    }
    if (top > 0)
        grid_text(grid, grid->width - 1, 0, STYLE(INK_KEY), "↑");
    if (top < hidden)
        grid_text(grid, grid->width - 1, grid->height - 1, STYLE(INK_KEY), "↓");
}

void cup_bracket_draw(const struct cup_view *view, int selected, struct grid *grid,
                      struct rect area)
{
    struct grid part = grid_part(grid, area);

    if (view->cup.heat_count == 0)
        draw_entrants(view, &part);
    else
        draw_heats(view, selected, &part);
}

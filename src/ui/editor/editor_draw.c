/*
 * Draws the map editor: the map, the palette, and a line that says whether the map can be played.
 */
#include <stdio.h>
#include <string.h>

#include "ui/editor/editor_state.h"
#include "ui/widget/chrome.h"
#include "view/map_preview.h"

enum {
    PANEL_MIN_WIDTH = 17,
    PANEL_MAX_WIDTH = 44,
    HEAD_ROWS = 4,
    CURSOR_COLOUR = 231,
    FAULT_COLOUR = 196
};

static struct point cursor_of(const struct editor_state *editor)
{
    const struct map *map = &editor->edits.map;

    return point_at(min_int(editor->cursor.x, map->width - 1),
                    min_int(editor->cursor.y, map->height - 1));
}

static void draw_map(const struct ui *ui, const struct editor_state *editor, struct grid *grid)
{
    struct map_fault fault;
    struct board board;

    board_begin(&board, grid, editor->field.x, editor->field.y, &editor->layout, &ui->display, 0);
    map_draw(&board, &editor->edits.map);
    if (!editor_is_playable(editor, &fault) && !point_equal(fault.at, cursor_of(editor)))
        map_outline_tile(&board, fault.at, FAULT_COLOUR);
    map_outline_tile(&board, cursor_of(editor), CURSOR_COLOUR);
    board_end(&board);
}

static const char *title_of(char symbol, char out[MAP_NAME_SIZE])
{
    snprintf(out, MAP_NAME_SIZE, "%s%s", map_symbol_title(symbol),
             symbol >= 'A' && symbol <= 'Z' ? " in a crate" : "");
    return out;
}

/* The ways to lay the palette out, from the roomiest. A place holds a key, its picture and gaps. */
static const struct palette_layout {
    int scale;
    int picture_x;
    struct size place;
} palette_layouts[] = {
    {6, 1, {8, 4}},
    {4, 1, {6, 3}},
    {3, 1, {5, 2}},
    {TEXT_TILE_COLUMNS, 2, {7, 2}},
    {TEXT_TILE_COLUMNS, 2, {7, 1}},
    {TEXT_TILE_COLUMNS, 2, {6, 1}},
    {TEXT_TILE_COLUMNS, 1, {4, 1}},
};

static bool palette_fits(const struct palette_layout *layout, int count, const struct grid *panel)
{
    int columns = (panel->width + 1) / layout->place.width;

    return columns * ((panel->height - HEAD_ROWS) / layout->place.height) >= count;
}

static const struct palette_layout *
choose_layout(const struct ui *ui, const struct editor_state *editor, const struct grid *panel)
{
    const struct palette_layout *layout = palette_layouts;

    while (layout < &palette_layouts[COUNT(palette_layouts) - 1] &&
           ((layout->scale > TEXT_TILE_COLUMNS && !display_has_pixels(&ui->display)) ||
            !palette_fits(layout, (int)strlen(editor->palette), panel)))
        layout++;
    return layout;
}

static void draw_panel(struct ui *ui, const struct editor_state *editor, struct grid *panel)
{
    const struct palette_layout *layout = choose_layout(ui, editor, panel);
    struct size size = layout->place;
    int columns = max_int((panel->width + 1) / size.width, 1);
    char title[MAP_NAME_SIZE];

    grid_text(panel, 0, 0, STYLE(INK_DIM), "Mirror");
    grid_text(panel, 7, 0, STYLE(INK_KEY), mirror_titles[editor->edits.mirror]);
    ui_hotspot(ui, panel, (struct rect){0, 0, panel->width, 1}, EDITOR_MIRROR_KEY);
    grid_text(panel, 0, 1, STYLE(INK_DIM), "Brush");
    grid_label(panel, 7, 1, panel->width - 7, ALIGN_LEFT, STYLE(INK_BRIGHT, INK_NONE, ATTR_BOLD),
               title_of(editor->brush, title));
    chrome_rule(panel, 0, HEAD_ROWS - 1, panel->width, "Type or click");
    for (int i = 0; editor->palette[i] != '\0'; i++) {
        char symbol = editor->palette[i];
        struct rect place = {i % columns * size.width, HEAD_ROWS + i / columns * size.height,
                             size.width, size.height};
        struct style key = symbol == editor->brush ? STYLE(INK_ON_SELECTED, INK_SELECTED, ATTR_BOLD)
                                                   : STYLE(INK_KEY);

        grid_put(panel, place.x, place.y + icon_size(layout->scale, 1).height / 2, (uint32_t)symbol,
                 key);
        map_symbol_icon(panel, place.x + layout->picture_x, place.y, &ui->display, layout->scale,
                        editor->edits.map.theme, symbol);
        ui_hotspot(ui, panel, place, EDITOR_BRUSH_KEYS + (uint32_t)symbol);
    }
}

static void draw_validity(const struct editor_state *editor, struct grid *grid)
{
    struct map_fault fault;
    int y = grid->height - 2;

    if (editor_is_playable(editor, &fault)) {
        grid_printf(grid, 1, y, STYLE(INK_GOOD), "✓ Playable, by up to %d",
                    map_starts(&editor->edits.map));
        return;
    }
    grid_printf(grid, 1, y, STYLE(INK_BAD, INK_NONE, ATTR_BOLD), "✗ At %d,%d: %s", fault.at.x,
                fault.at.y, fault.what);
}

static void draw_bars(struct ui *ui, const struct editor_state *editor, struct grid *grid)
{
    static const struct hint hints[] = {
        {"Esc", "menu", KEY_ESCAPE},        {"Space", "paint", KEY_SPACE},
        {"Tab", "brush", KEY_TAB},          {"U", "undo", EDITOR_UNDO_KEY},
        {"X", "mirror", EDITOR_MIRROR_KEY}, {"T", "try", EDITOR_TRY_KEY},
        {"W", "save", EDITOR_SAVE_KEY},     {"Y", "redo", EDITOR_REDO_KEY},
        {"Del", "erase", KEY_DELETE},       {"Shift-arrows", "draw", KEY_NONE},
    };
    const struct map *map = &editor->edits.map;
    bool unsaved = editor_is_changed(editor) || !editor->file.exists;
    char title[2 * MAP_NAME_SIZE], tile[MAP_NAME_SIZE], place[2 * MAP_NAME_SIZE];
    struct point at = cursor_of(editor);

    snprintf(title, sizeof title, "Map editor · %s%s · %d x %d", map->name,
             unsaved ? " (unsaved)" : "", map->width, map->height);
    snprintf(place, sizeof place, "%s at %d,%d", title_of(map->grid[at.y][at.x], tile), at.x, at.y);
    chrome_header(grid, title, place);
    chrome_footer(ui, grid, hints, COUNT(hints));
}

void editor_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct editor_state *editor = state;
    const struct map *map = &editor->edits.map;
    struct rect body = {0, 1, grid->width, grid->height - 3};
    struct size room = {body.width - PANEL_MIN_WIDTH - 1, body.height}, size;
    struct grid panel;
    int width;

    editor->layout =
        board_layout_fit(&ui->display, (struct size){map->width, map->height}, false, room);
    size = editor->layout.cells;
    width = clamp_int(body.width - size.width - 4, PANEL_MIN_WIDTH, PANEL_MAX_WIDTH);
    body = rect_centre(body, min_int(size.width + 2 + width, body.width),
                       clamp_int(size.height, min_int(20, body.height), body.height));
    editor->field =
        (struct rect){body.x, body.y + (body.height - size.height) / 2, size.width, size.height};
    draw_map(ui, editor, grid);
    panel = grid_part(grid, (struct rect){body.x + body.width - width, body.y, width, body.height});
    draw_panel(ui, editor, &panel);
    draw_validity(editor, grid);
    draw_bars(ui, editor, grid);
    ui->output.pointer = true;
    if (!map_edits_same_map(map, &editor->autosaved))
        ui_wake_in(ui, (int)(editor->autosave_at > ui->now ? editor->autosave_at - ui->now : 1));
}

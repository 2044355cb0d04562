#include "ui/setup/map_picker.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ui/widget/chrome.h"
#include "view/map_preview.h"

/* A frame round a map of the largest size, at one pixel a tile. */
enum { CARD_WIDTH = MAP_MAX_WIDTH + 3, CARD_HEIGHT = (MAP_MAX_HEIGHT + 1) / 2 + 2 };

struct picker {
    struct map_picker_request request;
    struct catalog_map *maps;
    int count, selected;
    int top; /* the first row of cards that shows */

    /* As last drawn. */
    struct rect area;
    struct size card;
    int columns;
};

static void map_picker_begin(struct ui *ui, void *state, const void *argument)
{
    struct picker *picker = state;
    const struct map_picker_request *request = argument;
    const struct catalog *catalog = request->catalog;

    picker->request = *request;
    picker->columns = 1;
    picker->maps = calloc((size_t)catalog->map_count + 1, sizeof picker->maps[0]);
    if (!picker->maps) {
        screen_close(ui, picker);
        ui_toast(ui, INK_BAD, "Out of memory.");
        return;
    }
    picker->maps[picker->count++] = *request->first;
    for (int i = 0; i < catalog->map_count; i++) {
        if (strcmp(catalog->maps[i].id, request->current) == 0)
            picker->selected = picker->count;
        if (map_picker_offers(&catalog->maps[i]))
            picker->maps[picker->count++] = catalog->maps[i];
    }
}

static void map_picker_close(struct ui *ui, void *state)
{
    struct picker *picker = state;

    (void)ui;
    free(picker->maps);
}

static void move(struct ui *ui, struct picker *picker, int step)
{
    picker->selected = clamp_int(picker->selected + step, 0, picker->count - 1);
    ui_sound(ui, SOUND_MENU_MOVE);
}

static void pick(struct ui *ui, struct picker *picker)
{
    struct catalog_map map = picker->maps[picker->selected];

    ui_sound(ui, SOUND_MENU_PICK);
    screen_close(ui, picker);
    picker->request.picked(ui, picker->request.owner, &map);
}

static void take_mouse(struct ui *ui, struct picker *picker, const struct input *input)
{
    int index;

    if (input->mouse == MOUSE_WHEEL_UP || input->mouse == MOUSE_WHEEL_DOWN)
        move(ui, picker, input->mouse == MOUSE_WHEEL_UP ? -picker->columns : picker->columns);
    if (!input_is_click(input) || !rect_contains(picker->area, input->x, input->y))
        return;
    index = (picker->top + (input->y - picker->area.y) / picker->card.height) * picker->columns +
            (input->x - picker->area.x) / picker->card.width;
    if (index < picker->count) {
        picker->selected = index;
        pick(ui, picker);
    }
}

static bool map_picker_input(struct ui *ui, void *state, const struct input *input)
{
    struct picker *picker = state;
    enum nav nav = input_nav(input);

    if (input->type == INPUT_MOUSE)
        take_mouse(ui, picker, input);
    else if (nav == NAV_LEFT || nav == NAV_RIGHT)
        move(ui, picker, nav == NAV_LEFT ? -1 : 1);
    else if (nav == NAV_UP || nav == NAV_DOWN)
        move(ui, picker, nav == NAV_UP ? -picker->columns : picker->columns);
    else if (nav == NAV_PICK)
        pick(ui, picker);
    else
        return false;
    return true;
}

static void draw_card(struct ui *ui, const struct map *map, struct grid *grid, struct rect area,
                      bool selected)
{
    struct style label = STYLE(INK_ON_SELECTED, INK_SELECTED, ATTR_BOLD);
    char text[MAP_NAME_SIZE + 8];

    grid_box(grid, area, STYLE(selected ? INK_ACCENT : INK_LINE, INK_BACK), NULL);
    map_preview(grid, rect_inset(area, 1, 1), map, &ui->display);
    snprintf(text, sizeof text, " %s%s ", selected ? "▸ " : "", map->name);
    grid_label(grid, area.x + 1, area.y, area.width - 2, ALIGN_CENTRE,
               selected ? label : STYLE(INK_BRIGHT), text);
    snprintf(text, sizeof text, " for %d ", map_starts(map));
    grid_label(grid, area.x + 1, area.y + area.height - 1, area.width - 3, ALIGN_RIGHT,
               STYLE(INK_DIM), text);
}

static void map_picker_draw(struct ui *ui, void *state, struct grid *grid)
{
    static const struct hint hints[] = {
        {"Arrows", "choose", KEY_NONE}, {"Enter", "pick", KEY_ENTER}, {"Esc", "back", KEY_ESCAPE}};
    struct picker *picker = state;
    struct rect body = {0, 1, grid->width, grid->height - 3};
    int zoom = body.width >= 6 * CARD_WIDTH && body.height >= 5 * CARD_HEIGHT ? 2 : 1;
    struct size card = {CARD_WIDTH * zoom, min_int(CARD_HEIGHT * zoom, body.height)};
    int columns = max_int(body.width / card.width, 1), row = picker->selected / columns;
    int rows = min_int(body.height / card.height, (picker->count + columns - 1) / columns);
    char place[32];

    picker->top = clamp_int(picker->top, row - rows + 1, row);
    picker->area = rect_centre(body, columns * card.width, rows * card.height);
    picker->card = card;
    picker->columns = columns;
    for (int i = 0, index = picker->top * columns; i < rows * columns && index < picker->count;
         i++, index++)
        draw_card(ui, &picker->maps[index].map, grid,
                  (struct rect){picker->area.x + i % columns * card.width,
                                picker->area.y + i / columns * card.height, card.width - 1,
                                card.height},
                  index == picker->selected);
    grid_label(grid, 0, grid->height - 2, grid->width, ALIGN_CENTRE, STYLE(INK_TEXT),
               picker->maps[picker->selected].map.about);
    snprintf(place, sizeof place, "%d of %d", picker->selected + 1, picker->count);
    chrome_header(grid, picker->request.title, place);
    chrome_footer(ui, grid, hints, COUNT(hints));
}

static const struct screen_class map_picker_screen = {
    .size = sizeof(struct picker),
    .open = map_picker_begin,
    .close = map_picker_close,
    .input = map_picker_input,
    .draw = map_picker_draw,
};

void map_picker_open(struct ui *ui, const struct map_picker_request *request)
{
    screen_push(ui, &map_picker_screen, request);
}

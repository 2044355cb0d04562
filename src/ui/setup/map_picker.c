#include "ui/setup/map_picker.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ui/widget/chrome.h"
#include "view/arena.h"

/* A frame round a map of the largest size, at one pixel a tile. */
enum { CARD_WIDTH = MAP_MAX_WIDTH + 3, CARD_HEIGHT = (MAP_MAX_HEIGHT + 1) / 2 + 2 };

struct gallery {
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
    struct gallery *gallery = state;
    const struct map_picker_request *request = argument;
    const struct catalog *catalog = request->catalog;

    gallery->request = *request;
    gallery->columns = 1;
    gallery->maps = calloc((size_t)catalog->map_count + 1, sizeof gallery->maps[0]);
    if (!gallery->maps) {
        screen_close(ui, gallery);
        ui_toast(ui, INK_BAD, "Out of memory.");
        return;
    }
    gallery->maps[gallery->count++] = *request->first;
    for (int i = 0; i < catalog->map_count; i++) {
        if (strcmp(catalog->maps[i].id, request->current) == 0)
            gallery->selected = gallery->count;
        if (map_picker_offers(&catalog->maps[i]))
            gallery->maps[gallery->count++] = catalog->maps[i];
    }
}

static void map_picker_close(struct ui *ui, void *state)
{
    struct gallery *gallery = state;

    (void)ui;
    free(gallery->maps);
}

static void move(struct ui *ui, struct gallery *gallery, int step)
{
    gallery->selected = clamp_int(gallery->selected + step, 0, gallery->count - 1);
    ui_sound(ui, SOUND_MENU_MOVE);
}

static void pick(struct ui *ui, struct gallery *gallery)
{
    struct catalog_map map = gallery->maps[gallery->selected];

    ui_sound(ui, SOUND_MENU_PICK);
    screen_close(ui, gallery);
    gallery->request.picked(ui, gallery->request.owner, &map);
}

static void take_mouse(struct ui *ui, struct gallery *gallery, const struct input *input)
{
    int index;

    if (input->mouse == MOUSE_WHEEL_UP || input->mouse == MOUSE_WHEEL_DOWN)
        move(ui, gallery, input->mouse == MOUSE_WHEEL_UP ? -gallery->columns : gallery->columns);
    if (!input_is_click(input) || !rect_contains(gallery->area, input->x, input->y))
        return;
    index =
        (gallery->top + (input->y - gallery->area.y) / gallery->card.height) * gallery->columns +
        (input->x - gallery->area.x) / gallery->card.width;
    if (index < gallery->count) {
        gallery->selected = index;
        pick(ui, gallery);
    }
}

static bool map_picker_input(struct ui *ui, void *state, const struct input *input)
{
    struct gallery *gallery = state;
    enum nav nav = input_nav(input);

    if (input->type == INPUT_MOUSE)
        take_mouse(ui, gallery, input);
    else if (nav == NAV_LEFT || nav == NAV_RIGHT)
        move(ui, gallery, nav == NAV_LEFT ? -1 : 1);
    else if (nav == NAV_UP || nav == NAV_DOWN)
        move(ui, gallery, nav == NAV_UP ? -gallery->columns : gallery->columns);
    else if (nav == NAV_PICK)
        pick(ui, gallery);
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
    arena_preview(grid, rect_inset(area, 1, 1), map, &ui->display);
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
    struct gallery *gallery = state;
    struct rect body = {0, 1, grid->width, grid->height - 3};
    int zoom = body.width >= 6 * CARD_WIDTH && body.height >= 5 * CARD_HEIGHT ? 2 : 1;
    struct size card = {CARD_WIDTH * zoom, min_int(CARD_HEIGHT * zoom, body.height)};
    int columns = max_int(body.width / card.width, 1), row = gallery->selected / columns;
    int rows = min_int(body.height / card.height, (gallery->count + columns - 1) / columns);
    char place[32];

    gallery->top = clamp_int(gallery->top, row - rows + 1, row);
    gallery->area = rect_centre(body, columns * card.width, rows * card.height);
    gallery->card = card;
    gallery->columns = columns;
    for (int i = 0, index = gallery->top * columns; i < rows * columns && index < gallery->count;
         i++, index++)
        draw_card(ui, &gallery->maps[index].map, grid,
                  (struct rect){gallery->area.x + i % columns * card.width,
                                gallery->area.y + i / columns * card.height, card.width - 1,
                                card.height},
                  index == gallery->selected);
    grid_label(grid, 0, grid->height - 2, grid->width, ALIGN_CENTRE, STYLE(INK_TEXT),
               gallery->maps[gallery->selected].map.about);
    snprintf(place, sizeof place, "%d of %d", gallery->selected + 1, gallery->count);
    chrome_header(grid, gallery->request.title, place);
    chrome_footer(ui, grid, hints, COUNT(hints));
}

static const struct screen_class map_picker_screen = {
    .size = sizeof(struct gallery),
    .open = map_picker_begin,
    .close = map_picker_close,
    .input = map_picker_input,
    .draw = map_picker_draw,
};

void map_picker_open(struct ui *ui, const struct map_picker_request *request)
{
    screen_push(ui, &map_picker_screen, request);
}

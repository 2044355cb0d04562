#include "ui/setup/map_picker.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "content/catalog_load.h"
#include "proto/message.h"
#include "storage/favourite_maps.h"
#include "ui/widget/chrome.h"
#include "ui/widget/textbox.h"
#include "view/map_preview.h"

/* A frame round a map of the largest size, at one pixel a tile. */
enum { CARD_WIDTH = MAP_MAX_WIDTH + 3, CARD_HEIGHT = (MAP_MAX_HEIGHT + 1) / 2 + 2 };

enum { SEARCH_KEY = '/', FAVOURITE_KEY = 'f', QUERY_COLUMNS = 40 };

struct picker {
    struct map_picker_request request;
    struct catalog copy; /* of the drafts or of a server's maps, so that the list's indexes hold */
    struct map_list list;
    struct textbox query;
    bool typing; /* always, while the list is empty */
    int selected;
    int top; /* the first row of cards that shows */

    /* As last drawn. */
    struct rect area;
    struct size card;
    int columns, rows;
};

static bool load_drafts(struct catalog *drafts, struct error *error)
{
    if (!catalog_load_shipped(drafts, error))
        return false;
    catalog_load_drafts(drafts);
    return true;
}

static bool load_list(struct ui *ui, struct picker *picker)
{
    struct map_list *list = &picker->list;
    struct error error;
    bool loaded = true;

    list->catalog = &picker->copy;
    if (picker->request.drafts)
        loaded = load_drafts(&picker->copy, &error);
    else if (ui_may(ui, UI_MAY_ONLINE))
        loaded = catalog_copy(&picker->copy, ui->catalog, &error);
    else
        list->catalog = ui->catalog;
    if (!loaded || !map_list_open(list)) {
        screen_close(ui, picker);
        ui_toast(ui, INK_BAD, "Out of memory.");
        return false;
    }
    if (!favourite_maps_load(list->favourites, list->catalog, ui->storage, &error))
        ui_toast(ui, INK_WARN, "%s", error.text);
    map_list_search(list, picker->query.text);
    return true;
}

static void map_picker_begin(struct ui *ui, void *state, const void *argument)
{
    struct picker *picker = state;
    const struct map_picker_request *request = argument;
    struct map_list *list = &picker->list;

    picker->request = *request;
    picker->columns = picker->rows = 1;
    for (; list->extra_count < request->extra_count; list->extra_count++)
        list->extras[list->extra_count] = request->extras[list->extra_count];
    textbox_begin(&picker->query, "", TEXTBOX_SIZE, QUERY_COLUMNS);
    if (load_list(ui, picker))
        picker->selected = map_list_find(list, request->current, 0);
}

static void map_picker_close(struct ui *ui, void *state)
{
    struct picker *picker = state;

    (void)ui;
    map_list_close(&picker->list);
    catalog_free(&picker->copy);
}

static const char *selected_id(const struct picker *picker)
{
    return picker->list.count ? map_list_id(&picker->list, picker->selected) : "";
}

/*
 * Maps come and go on a server while the picker is open. The search stays, and so does the selected
 * map or else its place.
 */
static void map_picker_message(struct ui *ui, void *state, const struct message *message)
{
    struct picker *picker = state;
    const struct map_list *list = &picker->list;
    char id[CATALOG_ID_SIZE];

    if (picker->request.drafts ||
        (message->type != MESSAGE_MAP && message->type != MESSAGE_REMOVED))
        return;
    text_copy(id, sizeof id, selected_id(picker));
    map_picker_close(ui, picker);
    if (!load_list(ui, picker))
        return;
    picker->selected = map_list_find(list, id, clamp_int(picker->selected, 0, list->count - 1));
    picker->typing |= list->count == 0;
}

static void move(struct ui *ui, struct picker *picker, int step)
{
    picker->selected = clamp_int(picker->selected + step, 0, picker->list.count - 1);
    ui_sound(ui, SOUND_MENU_MOVE);
}

static void pick(struct ui *ui, struct picker *picker)
{
    struct error error;
    const struct catalog_map *found = map_list_map(&picker->list, picker->selected, &error);

    if (!found) {
        ui_toast(ui, INK_BAD, "%s", error.text);
        return;
    }

    struct catalog_map map = *found;

    ui_sound(ui, SOUND_MENU_PICK);
    screen_close(ui, picker);
    picker->request.picked(ui, picker->request.owner, &map);
}

/* The map stays in its place until the list is next made, so that the page does not jump. */
static void toggle_favourite(struct ui *ui, struct picker *picker)
{
    bool *favourite = map_list_favourite(&picker->list, picker->selected);
    struct error error;

    if (!favourite)
        return;
    if (favourite_maps_set(map_list_id(&picker->list, picker->selected), !*favourite, ui->storage,
                           &error))
        *favourite = !*favourite;
    else
        ui_toast(ui, INK_BAD, "%s", error.text);
}

static void end_search(struct picker *picker)
{
    const char *id = selected_id(picker);

    picker->typing = false;
    textbox_begin(&picker->query, "", TEXTBOX_SIZE, QUERY_COLUMNS);
    map_list_search(&picker->list, "");
    picker->selected = map_list_find(&picker->list, id, 0);
}

/* Enter, Up and Down go from the query to what it found. */
static void take_typing(struct picker *picker, const struct input *input)
{
    const struct textbox before = picker->query;
    enum textbox_event event = textbox_input(&picker->query, input);

    if (event == TEXTBOX_CANCELLED) {
        end_search(picker);
    } else if (event == TEXTBOX_ENTERED || input_is(input, KEY_UP) || input_is(input, KEY_DOWN)) {
        picker->typing = picker->list.count == 0;
    } else if (strcmp(before.text, picker->query.text) != 0) {
        map_list_search(&picker->list, picker->query.text);
        picker->selected = 0;
    }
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
    if (index < picker->list.count) {
        picker->selected = index;
        pick(ui, picker);
    }
}

/* How many places a key moves the selection. */
static int step_of(const struct picker *picker, const struct input *input)
{
    enum nav nav = input_nav(input);
    int page = picker->columns * picker->rows;

    if (nav == NAV_LEFT || nav == NAV_RIGHT)
        return nav == NAV_LEFT ? -1 : 1;
    if (nav == NAV_UP || nav == NAV_DOWN)
        return nav == NAV_UP ? -picker->columns : picker->columns;
    if (input_is(input, KEY_PAGE_UP) || input_is(input, KEY_PAGE_DOWN))
        return input_is(input, KEY_PAGE_UP) ? -page : page;
    return picker->list.count * (input_is(input, KEY_END) - input_is(input, KEY_HOME));
}

static bool map_picker_input(struct ui *ui, void *state, const struct input *input)
{
    struct picker *picker = state;
    enum nav nav = input_nav(input);

    if (input->type == INPUT_MOUSE && picker->list.count > 0)
        take_mouse(ui, picker, input);
    else if (picker->typing)
        take_typing(picker, input);
    else if (input_is(input, SEARCH_KEY))
        picker->typing = true;
    else if (input_is(input, FAVOURITE_KEY))
        toggle_favourite(ui, picker);
    else if (step_of(picker, input) != 0)
        move(ui, picker, step_of(picker, input));
    else if (nav == NAV_PICK)
        pick(ui, picker);
    else if (nav == NAV_BACK && *picker->query.text)
        end_search(picker);
    else
        return false;
    return true;
}

static void draw_card(struct ui *ui, const struct picker *picker, int place, struct grid *grid,
                      struct rect area)
{
    struct error error;
    const struct catalog_map *entry = map_list_map(&picker->list, place, &error);
    const bool *favourite = map_list_favourite(&picker->list, place);
    bool selected = place == picker->selected;
    struct style label = STYLE(INK_ON_SELECTED, INK_SELECTED, ATTR_BOLD);
    int bottom = area.y + area.height - 1;
    char text[MAP_NAME_SIZE + 8];

    grid_box(grid, area, STYLE(selected ? INK_ACCENT : INK_LINE, INK_BACK), NULL);
    snprintf(text, sizeof text, " %s%s ", selected ? "▸ " : "",
             entry ? entry->map.name : map_list_id(&picker->list, place));
    grid_label(grid, area.x + 1, area.y, area.width - 2, ALIGN_CENTRE,
               selected ? label : STYLE(INK_BRIGHT), text);
    if (!entry || entry->map.width == 0) {
        grid_wrap(grid, rect_inset(area, 2, 2), ALIGN_CENTRE, STYLE(entry ? INK_TEXT : INK_BAD),
                  entry ? entry->map.about : "It cannot be used. Enter says why.");
        return;
    }
    map_preview(grid, rect_inset(area, 1, 1), &entry->map, &ui->display);
    snprintf(text, sizeof text, " for %d ", map_starts(&entry->map));
    grid_label(grid, area.x + 1, bottom, area.width - 3, ALIGN_RIGHT, STYLE(INK_DIM), text);
    if (favourite && *favourite)
        grid_text(grid, area.x + 1, bottom, STYLE(INK_GOLD, INK_NONE, ATTR_BOLD), " favourite ");
}

static void draw_cards(struct ui *ui, struct picker *picker, struct grid *grid, struct rect body)
{
    int count = picker->list.count;
    int zoom = body.width >= 6 * CARD_WIDTH && body.height >= 5 * CARD_HEIGHT ? 2 : 1;
    struct size card = {CARD_WIDTH * zoom, min_int(CARD_HEIGHT * zoom, body.height)};
    int columns = max_int(body.width / card.width, 1), row = picker->selected / columns;
    int rows = min_int(body.height / card.height, (count + columns - 1) / columns);

    picker->top = clamp_int(picker->top, row - rows + 1, row);
    picker->area = rect_centre(body, columns * card.width, rows * card.height);
    picker->card = card;
    picker->columns = columns;
    picker->rows = rows;
    for (int i = 0, place = picker->top * columns; i < rows * columns && place < count;
         i++, place++)
        draw_card(ui, picker, place, grid,
                  (struct rect){picker->area.x + i % columns * card.width,
                                picker->area.y + i / columns * card.height, card.width - 1,
                                card.height});
}

/* The row under the cards: the query while it is typed, and else the selected map's description. */
static void draw_caption(const struct picker *picker, struct grid *grid, int y)
{
    struct error error;

    if (picker->typing) {
        int x = grid_text(grid, 0, y, STYLE(INK_KEY, INK_PANEL, ATTR_BOLD), " Search: ");

        textbox_draw(&picker->query, grid, x, y, grid->width - x);
        return;
    }

    const struct catalog_map *entry = map_list_map(&picker->list, picker->selected, &error);

    if (entry)
        grid_label(grid, 0, y, grid->width, ALIGN_CENTRE, STYLE(INK_TEXT), entry->map.about);
}

static void draw_bars(struct ui *ui, const struct picker *picker, struct grid *grid)
{
    bool typing = picker->typing, searched = *picker->query.text != '\0';
    const struct hint hints[] = {
        {"Arrows", typing ? NULL : "choose", KEY_NONE},
        {"Enter", typing ? "done" : "pick", KEY_ENTER},
        {"/", typing ? NULL : "search", SEARCH_KEY},
        {"F", typing ? NULL : "favourite", FAVOURITE_KEY},
        {"Esc", typing || searched ? "all maps" : "back", KEY_ESCAPE},
    };
    char place[TEXTBOX_SIZE + 32];

    snprintf(place, sizeof place, "%s%s%d of %d", picker->query.text, searched ? ": " : "",
             min_int(picker->selected + 1, picker->list.count), picker->list.count);
    chrome_header(grid, picker->request.title, place);
    chrome_footer(ui, grid, hints, COUNT(hints));
}

static void map_picker_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct picker *picker = state;

    if (picker->list.count > 0)
        draw_cards(ui, picker, grid, (struct rect){0, 1, grid->width, grid->height - 3});
    else
        grid_label(grid, 0, grid->height / 2, grid->width, ALIGN_CENTRE, STYLE(INK_DIM),
                   "No map has those words.");
    draw_caption(picker, grid, grid->height - 2);
    draw_bars(ui, picker, grid);
}

static const struct screen_class map_picker_screen = {
    .size = sizeof(struct picker),
    .open = map_picker_begin,
    .close = map_picker_close,
    .input = map_picker_input,
    .message = map_picker_message,
    .draw = map_picker_draw,
};

void map_picker_open(struct ui *ui, const struct map_picker_request *request)
{
    screen_push(ui, &map_picker_screen, request);
}

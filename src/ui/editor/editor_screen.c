#include "ui/editor/editor_screen.h"

#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "base/xdg.h"
#include "ui/editor/editor_state.h"
#include "ui/match/match_screen.h"
#include "ui/widget/menu.h"
#include "view/tile_scale.h"

enum { RESCUE_DELAY_MS = 1000 };

bool desk_is_changed(const struct desk *desk)
{
    return !draft_same(&desk->draft.map, &desk->document.saved);
}

bool desk_is_playable(const struct desk *desk, struct map_fault *fault)
{
    return map_check_form(&desk->draft.map, fault) && map_check_play(&desk->draft.map, 1, fault);
}

/* A map saved among the player's own can be chosen at once, and not only after a restart. */
static void offer_if_own(struct ui *ui, const struct desk *desk)
{
    struct catalog_map entry = {.map = desk->draft.map};
    char folder[FILE_PATH_SIZE];
    struct error error;

    path_stem(desk->document.path, entry.id, sizeof entry.id);
    if (xdg_path(XDG_DATA, "maps/", folder, &error) &&
        strncmp(desk->document.path, folder, strlen(folder)) == 0 &&
        !catalog_add_map(ui->catalog, &entry, &error))
        ui_toast(ui, INK_BAD, "%s", error.text);
}

bool desk_save(struct ui *ui, struct desk *desk)
{
    struct map_fault fault;
    struct error error;

    if (!document_save(&desk->document, &desk->draft.map, &error)) {
        ui_toast(ui, INK_BAD, "Not saved: %s", error.text);
        return false;
    }
    desk->rescued = desk->draft.map;
    if (desk_is_playable(desk, &fault)) {
        ui_toast(ui, INK_GOOD, "Saved %s", desk->document.path);
        offer_if_own(ui, desk);
    } else {
        ui_toast(ui, INK_WARN, "Saved, but it cannot be played yet: %s", fault.what);
    }
    return true;
}

void desk_try(struct ui *ui, const struct desk *desk)
{
    struct catalog_map entry = {".trial", desk->draft.map};
    struct room_plan plan;
    struct map_fault fault;
    struct error error;

    if (!desk_is_playable(desk, &fault)) {
        ui_toast(ui, INK_BAD, "It cannot be played yet: %s", fault.what);
        return;
    }
    if (!catalog_add_map(ui->catalog, &entry, &error)) {
        ui_toast(ui, INK_BAD, "%s", error.text);
        return;
    }
    room_plan_default(&plan, MODE_BATTLE, ACCESS_CLOSED);
    text_copy(plan.setup.map, sizeof plan.setup.map, entry.id);
    plan.setup.seats = map_starts(&entry.map);
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        plan.seats[seat].kind = seat == 0 ? SEAT_PERSON : SEAT_BOT;
    match_play(ui, &plan);
}

static void fill_palette(char palette[DESK_PALETTE_SIZE])
{
    size_t length;

    text_copy(palette, DESK_PALETTE_SIZE, ".#+?@~i<>^vopq12345678");
    length = strlen(palette);
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        palette[length++] = item_kinds[item].letter;
        palette[length++] = (char)(item_kinds[item].letter - 'a' + 'A');
    }
}

static void editor_begin(struct ui *ui, void *state, const void *argument)
{
    struct desk *desk = state;
    struct map recovered;

    desk->document = *(const struct document *)argument;
    draft_begin(&desk->draft, &desk->document.saved);
    if (document_recover(&desk->document, &recovered)) {
        desk->draft.map = recovered;
        draft_commit(&desk->draft);
        ui_toast(ui, INK_WARN, "Your unsaved changes are back. U undoes them.");
    }
    desk->rescued = desk->draft.map;
    desk->cursor = point_at(desk->draft.map.width / 2, desk->draft.map.height / 2);
    desk->brush = MAP_WALL;
    fill_palette(desk->palette);
}

static void rescue(struct ui *ui, struct desk *desk)
{
    struct error error;

    if (draft_same(&desk->draft.map, &desk->rescued))
        return;
    desk->rescued = desk->draft.map;
    desk->rescue_at = ui->now + RESCUE_DELAY_MS;
    if (!document_rescue(&desk->document, &desk->draft.map, &error))
        ui_toast(ui, INK_WARN, "Save often, for no spare copy can be kept: %s", error.text);
}

static void editor_advance(struct ui *ui, void *state)
{
    struct desk *desk = state;

    if (ui->now >= desk->rescue_at)
        rescue(ui, desk);
}

static void editor_close(struct ui *ui, void *state)
{
    struct desk *desk = state;

    rescue(ui, desk);
    document_close(&desk->document);
}

/* The left button paints, the right erases and the middle takes a tile as the brush. */
static void take_mouse(struct desk *desk, const struct input *input)
{
    const struct map *map = &desk->draft.map;
    bool press = input->stroke == STROKE_PRESS;

    if (input->stroke == STROKE_RELEASE)
        desk->dragged = 0;
    if (input->stroke == STROKE_RELEASE || !rect_contains(desk->field, input->x, input->y))
        return;
    desk->cursor = scale_tile_at(desk->scale, input->x - desk->field.x, input->y - desk->field.y);
    desk->cursor =
        point_at(min_int(desk->cursor.x, map->width - 1), min_int(desk->cursor.y, map->height - 1));
    if (press && input->mouse == MOUSE_MIDDLE)
        desk->brush = map->grid[desk->cursor.y][desk->cursor.x];
    if (press && (input->mouse == MOUSE_LEFT || input->mouse == MOUSE_RIGHT))
        desk->dragged = (char)(input->mouse == MOUSE_LEFT ? desk->brush : MAP_FLOOR);
    if (desk->dragged)
        draft_paint(&desk->draft, desk->cursor, desk->dragged);
}

static void next_brush(struct desk *desk, int step)
{
    int index = (int)(strchr(desk->palette, desk->brush) - desk->palette);

    desk->brush = desk->palette[menu_cycle(index, step, (int)strlen(desk->palette))];
}

/* With Shift, the cursor paints as it goes. */
static void move_cursor(struct desk *desk, const struct input *input)
{
    struct point next = point_move(desk->cursor, DIR_UP + (input->key - KEY_UP), 1);

    if (next.x < 0 || next.y < 0 || next.x >= desk->draft.map.width ||
        next.y >= desk->draft.map.height)
        return;
    if (input->mods & MOD_SHIFT) {
        draft_paint(&desk->draft, desk->cursor, desk->brush);
        draft_paint(&desk->draft, next, desk->brush);
    }
    desk->cursor = next;
}

static bool take_drawing_key(struct desk *desk, const struct input *input)
{
    uint32_t typed = input->text;

    if (input->key >= KEY_UP && input->key <= KEY_RIGHT) {
        move_cursor(desk, input);
    } else if (input->key == KEY_SPACE || input->key == KEY_ENTER) {
        draft_paint(&desk->draft, desk->cursor, desk->brush);
    } else if (input->key == KEY_BACKSPACE || input->key == KEY_DELETE || input->key == KEY_PAD_B) {
        draft_paint(&desk->draft, desk->cursor, MAP_FLOOR);
    } else if (input->key == KEY_TAB || input->key == KEY_PAD_X || input->key == KEY_PAD_Y) {
        next_brush(desk, input->mods & MOD_SHIFT || input->key == KEY_PAD_Y ? -1 : 1);
    } else if (input->key > DESK_BRUSH_KEYS && input->key < DESK_BRUSH_KEYS + 0x80 &&
               strchr(desk->palette, (int)input->key - DESK_BRUSH_KEYS)) {
        desk->brush = (char)(input->key - DESK_BRUSH_KEYS);
    } else if (typed > ' ' && typed < 0x80 && strchr(desk->palette, (int)typed)) {
        desk->brush = (char)typed;
        draft_paint(&desk->draft, desk->cursor, desk->brush);
    } else {
        return false;
    }
    return true;
}

static bool take_command_key(struct ui *ui, struct desk *desk, const struct input *input)
{
    if (input_is(input, KEY_ESCAPE)) {
        screen_push(ui, &desk_menu_screen, &desk);
    } else if (input_is(input, DESK_SAVE_KEY) || input_is_ctrl(input, 's')) {
        desk_save(ui, desk);
    } else if (input_is(input, DESK_TRY_KEY)) {
        desk_try(ui, desk);
    } else if (input_is(input, DESK_MIRROR_KEY)) {
        desk->draft.mirror = menu_cycle(desk->draft.mirror, 1, MIRROR_COUNT);
    } else if (input_is(input, DESK_UNDO_KEY)) {
        if (!draft_undo(&desk->draft))
            ui_toast(ui, INK_TEXT, "Nothing to undo.");
    } else if (input_is(input, DESK_REDO_KEY) || input_is_ctrl(input, 'r')) {
        if (!draft_redo(&desk->draft))
            ui_toast(ui, INK_TEXT, "Nothing to redo.");
    } else {
        return false;
    }
    return true;
}

/* Undoing and resizing can leave the cursor off the map. */
static void settle(struct ui *ui, void *state)
{
    struct desk *desk = state;

    (void)ui;
    desk->cursor = point_at(min_int(desk->cursor.x, desk->draft.map.width - 1),
                            min_int(desk->cursor.y, desk->draft.map.height - 1));
    if (!desk->dragged)
        draft_commit(&desk->draft);
}

static bool editor_input(struct ui *ui, void *state, const struct input *input)
{
    struct desk *desk = state;
    bool used = true;

    if (input->type != INPUT_MOUSE)
        desk->dragged = 0;
    if (input->type != INPUT_MOUSE)
        used = take_command_key(ui, desk, input) ||
               (input_is(input, input->key) && take_drawing_key(desk, input));
    else if (input->mouse == MOUSE_WHEEL_UP || input->mouse == MOUSE_WHEEL_DOWN)
        next_brush(desk, input->mouse == MOUSE_WHEEL_UP ? -1 : 1);
    else
        take_mouse(desk, input);
    settle(ui, desk);
    return used;
}

static const struct screen_class editor_screen = {
    .size = sizeof(struct desk),
    .least = {60, MAP_MAX_HEIGHT + 3},
    .open = editor_begin,
    .close = editor_close,
    .uncover = settle,
    .input = editor_input,
    .advance = editor_advance,
    .draw = desk_draw,
};

bool editor_open(struct ui *ui, const char *path, struct error *error)
{
    struct document document;

    if (!document_open(&document, path, error))
        return false;
    if (screen_push(ui, &editor_screen, &document))
        return true;
    document_close(&document);
    return error_set(error, "out of memory");
}

#include "ui/editor/screens.h"

#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "base/xdg.h"
#include "proto/hub_client.h"
#include "ui/editor/editor_state.h"
#include "ui/match/match_screen.h"
#include "ui/widget/menu.h"

enum { AUTOSAVE_DELAY_MS = 1000 };

bool editor_is_changed(const struct editor_state *editor)
{
    return !map_edits_same_map(&editor->edits.map, &editor->file.saved);
}

bool editor_is_playable(const struct editor_state *editor, struct map_fault *fault)
{
    return map_check_form(&editor->edits.map, fault) &&
           map_check_play(&editor->edits.map, 1, fault);
}

/* One of the player's own maps can be chosen at once. Online, the catalog is the server's. */
static void add_to_catalog_if_own(struct ui *ui, const struct editor_state *editor)
{
    struct catalog_map entry = {.map = editor->edits.map};
    char folder[FILE_PATH_SIZE];
    struct error error;

    path_stem(editor->file.path, entry.id, sizeof entry.id);
    if (!ui_may(ui, UI_MAY_ONLINE) && xdg_path(XDG_DATA, "maps/", folder, &error) &&
        strncmp(editor->file.path, folder, strlen(folder)) == 0 &&
        !catalog_add_map(ui->catalog, &entry, &error))
        ui_toast(ui, INK_BAD, "%s", error.text);
}

bool editor_save(struct ui *ui, struct editor_state *editor)
{
    struct map_fault fault;
    struct error error;

    if (!edited_file_save(&editor->file, &editor->edits.map, &error)) {
        ui_toast(ui, INK_BAD, "Not saved: %s", error.text);
        return false;
    }
    editor->autosaved = editor->edits.map;
    if (editor_is_playable(editor, &fault)) {
        ui_toast(ui, INK_GOOD, "Saved %s", editor->file.path);
        add_to_catalog_if_own(ui, editor);
    } else {
        ui_toast(ui, INK_WARN, "Saved, but it cannot be played yet: %s", fault.what);
    }
    return true;
}

void editor_upload(struct ui *ui, const struct editor_state *editor)
{
    struct request request = {REQUEST_PUT_MAP, .map.map = editor->edits.map};
    struct map_fault fault;

    path_stem(editor->file.path, request.map.id, sizeof request.map.id);
    if (editor_is_playable(editor, &fault))
        hub_client_send(ui->link, &request);
    else
        ui_toast(ui, INK_BAD, "It cannot be played yet: %s", fault.what);
}

/* A server plays only its own copy of a map. Gives `entry` that copy's id, if it is up to date. */
static bool find_on_server(const struct ui *ui, const struct editor_state *editor,
                           struct catalog_map *entry, struct error *error)
{
    path_stem(editor->file.path, entry->id, sizeof entry->id);

    const struct catalog_map *copy = catalog_find_map(ui->catalog, entry->id, error);

    return (copy && map_edits_same_map(&copy->map, &entry->map)) ||
           error_set(error, "To try it here, first pick Put on the server in the menu.");
}

void editor_try(struct ui *ui, const struct editor_state *editor)
{
    struct catalog_map entry = {".trial", .map = editor->edits.map};
    struct room_config config;
    struct map_fault fault;
    struct error error;

    if (!editor_is_playable(editor, &fault)) {
        ui_toast(ui, INK_BAD, "It cannot be played yet: %s", fault.what);
        return;
    }
    if (ui_may(ui, UI_MAY_ONLINE) ? !find_on_server(ui, editor, &entry, &error)
                                  : !catalog_add_map(ui->catalog, &entry, &error)) {
        ui_toast(ui, INK_BAD, "%s", error.text);
        return;
    }
    room_config_default(&config, MODE_BATTLE, ACCESS_CLOSED);
    text_copy(config.setup.map, sizeof config.setup.map, entry.id);
    config.setup.seats = map_starts(&entry.map);
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        config.seats[seat].kind = seat == 0 ? SEAT_PERSON : SEAT_BOT;
    match_play(ui, &config);
}

static void fill_palette(char palette[EDITOR_PALETTE_SIZE])
{
    size_t length;

    text_copy(palette, EDITOR_PALETTE_SIZE, ".#+?@~i<>^vopq%12345678");
    length = strlen(palette);
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        palette[length++] = item_kinds[item].letter;
        palette[length++] = (char)(item_kinds[item].letter - 'a' + 'A');
    }
}

static void editor_begin(struct ui *ui, void *state, const void *argument)
{
    struct editor_state *editor = state;
    struct map recovered;

    editor->file = *(const struct edited_file *)argument;
    map_edits_begin(&editor->edits, &editor->file.saved);
    if (edited_file_recover(&editor->file, &recovered)) {
        editor->edits.map = recovered;
        map_edits_commit(&editor->edits);
        ui_toast(ui, INK_WARN, "Your unsaved changes are back. U undoes them.");
    }
    editor->autosaved = editor->edits.map;
    editor->cursor = point_at(editor->edits.map.width / 2, editor->edits.map.height / 2);
    editor->brush = MAP_WALL;
    fill_palette(editor->palette);
}

static void autosave(struct ui *ui, struct editor_state *editor)
{
    struct error error;

    if (map_edits_same_map(&editor->edits.map, &editor->autosaved))
        return;
    editor->autosaved = editor->edits.map;
    editor->autosave_at = ui->now + AUTOSAVE_DELAY_MS;
    if (!edited_file_autosave(&editor->file, &editor->edits.map, &error))
        ui_toast(ui, INK_WARN, "Save often, for no spare copy can be kept: %s", error.text);
}

static void editor_advance(struct ui *ui, void *state)
{
    struct editor_state *editor = state;

    if (ui->now >= editor->autosave_at)
        autosave(ui, editor);
}

static void editor_close(struct ui *ui, void *state)
{
    struct editor_state *editor = state;

    autosave(ui, editor);
    edited_file_close(&editor->file);
}

/* The left button paints, the right erases and the middle takes a tile as the brush. */
static void take_mouse(struct editor_state *editor, const struct input *input)
{
    const struct map *map = &editor->edits.map;
    bool press = input->stroke == STROKE_PRESS;

    if (input->stroke == STROKE_RELEASE)
        editor->dragged = 0;
    if (input->stroke == STROKE_RELEASE || !rect_contains(editor->field, input->x, input->y))
        return;
    editor->cursor = board_layout_tile_at(&editor->layout, input->x - editor->field.x,
                                          input->y - editor->field.y);
    editor->cursor = point_at(min_int(editor->cursor.x, map->width - 1),
                              min_int(editor->cursor.y, map->height - 1));
    if (press && input->mouse == MOUSE_MIDDLE)
        editor->brush = map->grid[editor->cursor.y][editor->cursor.x];
    if (press && (input->mouse == MOUSE_LEFT || input->mouse == MOUSE_RIGHT))
        editor->dragged = (char)(input->mouse == MOUSE_LEFT ? editor->brush : MAP_FLOOR);
    if (editor->dragged)
        map_edits_paint(&editor->edits, editor->cursor, editor->dragged);
}

static void next_brush(struct editor_state *editor, int step)
{
    int index = (int)(strchr(editor->palette, editor->brush) - editor->palette);

    editor->brush = editor->palette[menu_cycle(index, step, (int)strlen(editor->palette))];
}

/* With Shift, the cursor paints as it goes. */
static void move_cursor(struct editor_state *editor, const struct input *input)
{
    struct point next = point_move(editor->cursor, DIR_UP + (input->key - KEY_UP), 1);

    if (next.x < 0 || next.y < 0 || next.x >= editor->edits.map.width ||
        next.y >= editor->edits.map.height)
        return;
    if (input->mods & MOD_SHIFT) {
        map_edits_paint(&editor->edits, editor->cursor, editor->brush);
        map_edits_paint(&editor->edits, next, editor->brush);
    }
    editor->cursor = next;
}

static bool take_drawing_key(struct editor_state *editor, const struct input *input)
{
    uint32_t typed = input->text;

    if (input->key >= KEY_UP && input->key <= KEY_RIGHT) {
        move_cursor(editor, input);
    } else if (input->key == KEY_SPACE || input->key == KEY_ENTER) {
        map_edits_paint(&editor->edits, editor->cursor, editor->brush);
    } else if (input->key == KEY_BACKSPACE || input->key == KEY_DELETE || input->key == KEY_PAD_B) {
        map_edits_paint(&editor->edits, editor->cursor, MAP_FLOOR);
    } else if (input->key == KEY_TAB || input->key == KEY_PAD_X || input->key == KEY_PAD_Y) {
        next_brush(editor, input->mods & MOD_SHIFT || input->key == KEY_PAD_Y ? -1 : 1);
    } else if (input->key > EDITOR_BRUSH_KEYS && input->key < EDITOR_BRUSH_KEYS + 0x80 &&
               strchr(editor->palette, (int)input->key - EDITOR_BRUSH_KEYS)) {
        editor->brush = (char)(input->key - EDITOR_BRUSH_KEYS);
    } else if (typed > ' ' && typed < 0x80 && strchr(editor->palette, (int)typed)) {
        editor->brush = (char)typed;
        map_edits_paint(&editor->edits, editor->cursor, editor->brush);
    } else {
        return false;
    }
    return true;
}

static bool take_command_key(struct ui *ui, struct editor_state *editor, const struct input *input)
{
    if (input_is(input, KEY_ESCAPE)) {
        screen_push(ui, &editor_menu_screen, &editor);
    } else if (input_is(input, EDITOR_SAVE_KEY) || input_is_ctrl(input, 's')) {
        editor_save(ui, editor);
    } else if (input_is(input, EDITOR_TRY_KEY)) {
        editor_try(ui, editor);
    } else if (input_is(input, EDITOR_MIRROR_KEY)) {
        editor->edits.mirror = menu_cycle(editor->edits.mirror, 1, MIRROR_COUNT);
    } else if (input_is(input, EDITOR_UNDO_KEY)) {
        if (!map_edits_undo(&editor->edits))
            ui_toast(ui, INK_TEXT, "Nothing to undo.");
    } else if (input_is(input, EDITOR_REDO_KEY) || input_is_ctrl(input, 'r')) {
        if (!map_edits_redo(&editor->edits))
            ui_toast(ui, INK_TEXT, "Nothing to redo.");
    } else {
        return false;
    }
    return true;
}

/* Undoing and resizing can leave the cursor off the map. */
static void finish_edit(struct ui *ui, void *state)
{
    struct editor_state *editor = state;

    (void)ui;
    editor->cursor = point_at(min_int(editor->cursor.x, editor->edits.map.width - 1),
                              min_int(editor->cursor.y, editor->edits.map.height - 1));
    if (!editor->dragged)
        map_edits_commit(&editor->edits);
}

static bool editor_input(struct ui *ui, void *state, const struct input *input)
{
    struct editor_state *editor = state;
    bool used = true;

    if (input->type != INPUT_MOUSE) {
        editor->dragged = 0;
        used = take_command_key(ui, editor, input) ||
               (input_is(input, input->key) && take_drawing_key(editor, input));
    } else if (input->mouse == MOUSE_WHEEL_UP || input->mouse == MOUSE_WHEEL_DOWN) {
        next_brush(editor, input->mouse == MOUSE_WHEEL_UP ? -1 : 1);
    } else {
        take_mouse(editor, input);
    }
    finish_edit(ui, editor);
    return used;
}

static const struct screen_class editor_screen = {
    .size = sizeof(struct editor_state),
    .min_size = {60, MAP_MAX_HEIGHT + 3},
    .open = editor_begin,
    .close = editor_close,
    .uncover = finish_edit,
    .input = editor_input,
    .advance = editor_advance,
    .draw = editor_draw,
};

static bool show(struct ui *ui, struct edited_file *file, struct error *error)
{
    if (screen_push(ui, &editor_screen, file))
        return true;
    edited_file_close(file);
    return error_set(error, "out of memory");
}

bool editor_open(struct ui *ui, const char *path, struct error *error)
{
    struct edited_file file;

    return edited_file_open(&file, path, error) && show(ui, &file, error);
}

bool editor_open_new(struct ui *ui, const char *path, const struct map *map, struct error *error)
{
    struct edited_file file = {.saved = *map};

    text_copy(file.path, sizeof file.path, path);
    return show(ui, &file, error);
}

/* The editor's menu: the map's name, size and theme; saving and leaving. */
#include <string.h>

#include "base/text.h"
#include "ui/editor/editor_state.h"
#include "ui/widget/dialog.h"
#include "ui/widget/menu.h"

enum { RESUME, SAVE, SAVE_AS, UPLOAD, TRY, NAME, ABOUT, THEME, WIDTH, HEIGHT, CRATES, LEAVE };
enum { NAME_COLUMNS = 24, PATH_COLUMNS = 250, CRATE_STEP = 10 };

struct editor_menu {
    struct editor_state *editor;
    struct menu menu;
};

static void menu_open(struct ui *ui, void *state, const void *argument)
{
    struct editor_menu *screen = state;

    (void)ui;
    screen->editor = *(struct editor_state *const *)argument;
}

static void fill_menu(const struct ui *ui, struct menu *menu, const struct map *map)
{
    static const char size_help[] = "Two lines are added or cut in the middle.";
    static const char crates_help[] = "How many of the ? tiles get a crate.";

    menu_clear(menu);
    menu_add(menu, RESUME, "Resume", "Go on drawing.");
    menu_add(menu, TRY, "Try against bots", "Play it as it is now, saved or not.");
    menu_add(menu, SAVE, "Save", "Write the file.");
    menu_add(menu, SAVE_AS, "Save as", "Write another file, and go on in that.");
    if (ui_may(ui, UI_MAY_UPLOAD))
        menu_add(menu, UPLOAD, "Put on the server", "Any host there can then pick it.");
    menu_add_heading(menu, NULL);
    text_clean(menu_add(menu, NAME, "Name", "Shown in menus and over the arena.")->value,
               MENU_TEXT_SIZE, map->name, NAME_COLUMNS);
    text_clean(menu_add(menu, ABOUT, "About", "A line for the map picker.")->value, MENU_TEXT_SIZE,
               map->about, NAME_COLUMNS);
    menu_add_choice(menu, THEME, "Theme", "How it looks.", "%s",
                    names_at(&theme_names, map->theme));
    menu_add_choice(menu, WIDTH, "Width", size_help, "%d", map->width);
    menu_add_choice(menu, HEIGHT, "Height", size_help, "%d", map->height);
    if (map->crates < 0)
        menu_add_choice(menu, CRATES, "Crates", crates_help, "as the rules say");
    else
        menu_add_choice(menu, CRATES, "Crates", crates_help, "%d%%", map->crates);
    menu_add_heading(menu, NULL);
    menu_add(menu, LEAVE, "Leave the editor", "It asks first if there are changes.");
}

static void set_text(struct ui *ui, struct map_edits *edits, char *text, size_t size,
                     const char *line)
{
    if (strchr(line, ';')) {
        ui_toast(ui, INK_BAD, "Not changed: in a map's file a semicolon begins a comment.");
        return;
    }
    text_copy(text, size, line);
    map_edits_commit(edits);
}

static void take_name(struct ui *ui, void *owner, const char *line)
{
    struct editor_state *editor = owner;

    if (*line != '\0')
        set_text(ui, &editor->edits, editor->edits.map.name, MAP_NAME_SIZE, line);
}

static void take_about(struct ui *ui, void *owner, const char *line)
{
    struct editor_state *editor = owner;

    set_text(ui, &editor->edits, editor->edits.map.about, MAP_ABOUT_SIZE, line);
}

static void take_path(struct ui *ui, void *owner, const char *line)
{
    struct editor_state *editor = owner;
    const struct edited_file old = editor->file;
    struct error ignored;

    if (*line == '\0' || file_exists(line)) {
        ui_toast(ui, INK_BAD, "Not saved: give the name of a file that is not there yet.");
        return;
    }
    text_copy(editor->file.path, FILE_PATH_SIZE, line);
    if (editor_save(ui, editor))
        edited_file_autosave(&old, &old.saved, &ignored);
    else
        editor->file = old;
}

static void leave(struct ui *ui, void *owner, int answer)
{
    enum { SAVE_FIRST, DISCARD, CANCEL };
    struct editor_state *editor = owner;

    if (answer == DISCARD)
        editor->edits.map = editor->file.saved;
    if (answer == DISCARD || (answer == SAVE_FIRST && editor_save(ui, editor)))
        screen_close(ui, editor);
}

static void change(struct map_edits *edits, int row, int step)
{
    struct map *map = &edits->map;
    int tenths = map->crates < 0 ? -1 : map->crates / CRATE_STEP;

    if (row == THEME) {
        map->theme = menu_cycle(map->theme, step, THEME_COUNT);
    } else if (row == CRATES) {
        tenths = menu_cycle(tenths + 1, step, 100 / CRATE_STEP + 2) - 1;
        map->crates = tenths < 0 ? -1 : tenths * CRATE_STEP;
    } else {
        map_edits_resize(edits, row == HEIGHT, step);
    }
    map_edits_commit(edits);
}

static void pick(struct ui *ui, struct editor_state *editor, int row)
{
    const struct map *map = &editor->edits.map;

    if (row == SAVE)
        editor_save(ui, editor);
    else if (row == UPLOAD)
        editor_upload(ui, editor);
    else if (row == TRY)
        editor_try(ui, editor);
    else if (row == SAVE_AS)
        dialog_prompt(ui, &(struct prompt){"Save as", NULL, editor->file.path, FILE_PATH_SIZE,
                                           PATH_COLUMNS, take_path, editor});
    else if (row == NAME)
        dialog_prompt(ui, &(struct prompt){"Name", NULL, map->name, MAP_NAME_SIZE,
                                           MAP_NAME_SIZE - 1, take_name, editor});
    else if (row == ABOUT)
        dialog_prompt(ui, &(struct prompt){"About", NULL, map->about, MAP_ABOUT_SIZE,
                                           MAP_ABOUT_SIZE - 1, take_about, editor});
    else if (row == LEAVE && (editor_is_changed(editor) || !editor->file.exists))
        dialog_ask(ui, &(struct question){"Leave the editor",
                                          "The map is not saved.",
                                          {"Save and leave", "Leave without saving", "Cancel"},
                                          leave,
                                          editor});
    else if (row == LEAVE)
        screen_close(ui, editor);
}

static bool editor_menu_input(struct ui *ui, void *state, const struct input *input)
{
    struct editor_menu *screen = state;
    struct menu_event event;

    fill_menu(ui, &screen->menu, &screen->editor->edits.map);
    event = menu_input(ui, &screen->menu, input);
    if (event.id == MENU_NOTHING)
        return event.used;
    if (event.id <= TRY)
        screen_close(ui, screen);
    if (event.step != 0)
        change(&screen->editor->edits, event.id, event.step);
    else
        pick(ui, screen->editor, event.id);
    return true;
}

static void editor_menu_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct editor_menu *screen = state;

    fill_menu(ui, &screen->menu, &screen->editor->edits.map);
    menu_draw_card(&screen->menu, grid, grid_rect(grid), "Map");
    ui->output.pointer = true;
}

const struct screen_class editor_menu_screen = {
    .size = sizeof(struct editor_menu),
    .overlay = true,
    .open = menu_open,
    .input = editor_menu_input,
    .draw = editor_menu_draw,
};

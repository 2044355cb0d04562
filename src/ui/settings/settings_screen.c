#include "ui/settings/screens.h"

#include <ctype.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "ui/settings/character_gallery.h"
#include "ui/settings/preview.h"
#include "ui/widget/chrome.h"
#include "ui/widget/dialog.h"
#include "ui/widget/menu.h"

enum {
    MENU_WIDTH = 38,
    PAGE_WIDTH = 116,
    PAGE_HEIGHT = 32,
    HELP_ROWS = 2,
    VOLUME_STEP = 10,
    SAVE_DELAY_MS = 400, /* so that running through a row's values is one save */
};

enum shown { ALWAYS, LOCAL_ONLY, ONLINE_ONLY, LOCAL_OR_WITH_SOUND, WITHOUT_SOUND };

/* A row with no field is a heading, or else the way to the keys. */
static const struct row {
    const char *label;
    const char *field;
    enum shown shown;
    bool heading;
} rows[] = {
    {.label = "Playing", .heading = true},
    {.label = "Name", .field = "name", .shown = LOCAL_ONLY},
    {.label = "Keys"},
    {.label = "Character", .field = "character"},
    {.label = "Movement", .field = "movement"},
    {.label = "Mouse", .field = "mouse"},
    {.label = "Draw ahead", .field = "draw-ahead", .shown = ONLINE_ONLY},
    {.label = "Picture", .heading = true},
    {.label = "Theme", .field = "theme"},
    {.label = "Colours", .field = "colours"},
    {.label = "Graphics", .field = "glyphs"},
    {.label = "Reduced motion", .field = "reduced-motion"},
    {.label = "Kill replay", .field = "kill-replay"},
    {.label = "Blast marks", .field = "blast-marks"},
    {.label = "Sound", .heading = true},
    {.label = "Volume", .field = "volume", .shown = LOCAL_OR_WITH_SOUND},
    {.label = "Mute", .field = "mute", .shown = LOCAL_OR_WITH_SOUND},
    {.label = "Title tune", .field = "music", .shown = LOCAL_ONLY},
    {.label = "Bell", .field = "bell", .shown = WITHOUT_SOUND},
};

struct page {
    struct menu menu;
    struct settings saved; /* as they were before the changes that are not yet stored */
    bool unsaved;
    int64_t save_at;
};

static const struct field *field_of(const struct row *row)
{
    for (int i = 0; row->field && i < settings_field_count; i++)
        if (strcmp(settings_fields[i].name, row->field) == 0)
            return &settings_fields[i];
    return NULL;
}

/* A server manages names itself. Online, only `boom join` has sound. */
static bool is_shown(const struct ui *ui, const struct row *row)
{
    if (row->shown == LOCAL_ONLY)
        return !ui_may(ui, UI_MAY_ONLINE);
    if (row->shown == ONLINE_ONLY)
        return ui_may(ui, UI_MAY_ONLINE);
    if (row->shown == LOCAL_OR_WITH_SOUND)
        return !ui_may(ui, UI_MAY_ONLINE) || ui_may(ui, UI_MAY_SOUND);
    return row->shown == ALWAYS || !ui_may(ui, UI_MAY_SOUND);
}

static void add_field(const struct ui *ui, struct menu *menu, int id, const struct field *field)
{
    const char *label = rows[id].label;
    char value[MENU_TEXT_SIZE];

    field_format(field, ui->settings, value, sizeof value);
    if (field->type == FIELD_TEXT) {
        text_copy(menu_add(menu, id, label, field->help)->value, MENU_TEXT_SIZE,
                  value[0] ? value : "(login name)");
        return;
    }
    value[0] = (char)toupper((unsigned char)value[0]);
    menu_add_choice(menu, id, label, field->help, "%s%s", strcmp(value, "Ascii") ? value : "ASCII",
                    field->type == FIELD_INT ? "%" : "");
}

static void fill(const struct ui *ui, struct menu *menu)
{
    menu_clear(menu);
    for (int id = 0; id < COUNT(rows); id++) {
        const struct field *field = field_of(&rows[id]);

        if (!is_shown(ui, &rows[id]))
            continue;
        if (rows[id].heading)
            menu_add_heading(menu, rows[id].label);
        else if (field)
            add_field(ui, menu, id, field);
        else
            text_copy(menu_add(menu, id, rows[id].label, "Choose the keys of both players.")->value,
                      MENU_TEXT_SIZE, "change");
    }
}

static void settings_open(struct ui *ui, void *state, const void *argument)
{
    struct page *page = state;

    (void)argument;
    page->saved = *ui->settings;
}

static void save(struct ui *ui, void *state)
{
    struct page *page = state;
    struct error error;

    if (!page->unsaved || !ui->storage ||
        settings_save(&page->saved, ui->settings, ui->storage, &error))
        page->saved = *ui->settings;
    else
        ui_toast(ui, INK_BAD, "The settings are not saved: %s", error.text);
    page->unsaved = false;
}

static void note_change(struct ui *ui, struct page *page)
{
    page->unsaved = true;
    page->save_at = ui->now + SAVE_DELAY_MS;
}

static void name_entered(struct ui *ui, void *owner, const char *line)
{
    if (strchr(line, ';')) { /* in the file it would begin a comment */
        ui_toast(ui, INK_BAD, "A name cannot have a semicolon in it.");
        return;
    }
    text_copy(ui->settings->name, sizeof ui->settings->name, line);
    note_change(ui, owner);
    ui_toast(ui, INK_GOOD, "The name will be used from the next time that you start boom.");
}

static void ask_name(struct ui *ui, struct page *page, const struct field *field)
{
    dialog_prompt(ui, &(struct prompt){.title = "Name",
                                       .text = field->help,
                                       .initial = ui->settings->name,
                                       .size = sizeof ui->settings->name,
                                       .columns = PLAYER_NAME_COLUMNS,
                                       .entered = name_entered,
                                       .owner = page});
}

static void step_field(struct settings *settings, const struct field *field, int step)
{
    void *value = (char *)settings + field->offset;
    bool *flag = value;
    int *number = value;

    if (field->type == FIELD_BOOL)
        *flag = !*flag;
    else if (field->type == FIELD_CHOICE)
        *number = menu_cycle(*number, step, field->choices->count);
    else
        *number = clamp_int(*number + step * VOLUME_STEP, field->min, field->max);
}

static bool take_input(struct ui *ui, void *state, const struct input *input)
{
    struct page *page = state;

    fill(ui, &page->menu);

    struct menu_event event = menu_input(ui, &page->menu, input);

    if (event.id == MENU_NOTHING)
        return event.used;

    const struct field *field = field_of(&rows[event.id]);

    if (!field) {
        page->unsaved = true; /* saved when the keys screen closes, or on exit */
        page->save_at = TIME_NEVER;
        screen_push(ui, &keys_screen, NULL);
    } else if (field->type == FIELD_TEXT) {
        ask_name(ui, page, field);
    } else {
        step_field(ui->settings, field, event.step);
        note_change(ui, page);
    }
    return true;
}

static void advance(struct ui *ui, void *state)
{
    const struct page *page = state;

    if (page->unsaved && ui->now >= page->save_at)
        save(ui, state);
}

static const char *graphics_in_use(const struct display_mode *display)
{
    static const char *const images[] = {NULL, "kitty images", "sixel images"};
    static const char *const blocks[] = {"blocks", "sextants", "octants"};

    if (!display_has_pixels(display))
        return "text";
    return display->images != IMAGES_NONE ? images[display->images] : blocks[display->blocks];
}

/* Shows what the automatic settings have resolved to. */
static void draw_resolved_settings(const struct ui *ui, struct grid *grid, struct rect area)
{
    static const char *const depths[] = {"256 colours", "16 colours", "8 colours", "no colours"};
    const char *sound = ui_may(ui, UI_MAY_SOUND) ? "sound" : "no sound";
    struct buffer text = {0};

    buffer_printf(&text, "%s, %s, %s\n%s", depths[ui->display.depth], graphics_in_use(&ui->display),
                  sound,
                  !ui_is_hold_to_move(ui) ? "sticky movement"
                  : ui->releases          ? "hold to move"
                                          : "hold to move, guessed from repeats");
    if (!text.failed)
        grid_wrap(grid, area, ALIGN_CENTRE, STYLE(INK_DIM), text.data);
    buffer_free(&text);
}

static bool is_choosing_character(const struct menu *menu)
{
    const struct field *field = field_of(&rows[menu_current(menu)->id]);

    return field && field->choices == &character_choice_names;
}

static void draw(struct ui *ui, void *state, struct grid *grid)
{
    static const struct hint hints[] = {
        {"↑↓", "choose", KEY_NONE}, {"←→", "change", KEY_NONE}, {"Esc", "back", KEY_ESCAPE}};
    struct page *page = state;
    struct rect all = chrome_page(ui, grid, "Settings", hints, COUNT(hints));
    struct rect area =
        rect_centre(all, min_int(all.width, PAGE_WIDTH), min_int(all.height, PAGE_HEIGHT));
    int height = area.height - HELP_ROWS - 1;
    struct rect side = {area.x + MENU_WIDTH + 1, area.y, area.width - MENU_WIDTH - 1, height};

    fill(ui, &page->menu);
    menu_draw(&page->menu, grid,
              rect_centre((struct rect){area.x, area.y, min_int(MENU_WIDTH, area.width), height},
                          min_int(MENU_WIDTH, area.width), min_int(page->menu.count, height)));
    menu_draw_help(&page->menu, grid,
                   (struct rect){area.x, area.y + height + 1, area.width, HELP_ROWS});
    if (side.width >= MENU_WIDTH / 2 && is_choosing_character(&page->menu)) {
        character_gallery_draw(ui, grid, side);
    } else if (side.width >= MENU_WIDTH / 2) {
        settings_preview_draw(ui, grid, (struct rect){side.x, side.y, side.width, height - 2});
        draw_resolved_settings(ui, grid, (struct rect){side.x, side.y + height - 2, side.width, 2});
    }
    if (page->unsaved && page->save_at != TIME_NEVER)
        ui_wake_in(ui, (int)(page->save_at - ui->now));
}

const struct screen_class settings_screen = {
    .size = sizeof(struct page),
    .open = settings_open,
    .close = save,
    .uncover = save,
    .input = take_input,
    .advance = advance,
    .draw = draw,
};

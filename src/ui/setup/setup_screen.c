#include "ui/setup/setup_screen.h"

#include <stdio.h>

#include "base/text.h"
#include "match/map_rotation.h"
#include "ui/match/match_screen.h"
#include "ui/setup/form.h"
#include "ui/setup/map_picker.h"
#include "ui/setup/saved_setup.h"
#include "ui/widget/dialog.h"
#include "view/map_preview.h"

enum { FORM_WIDTH = 39, PREVIEW_MIN_WIDTH = 24, PREVIEW_MAX_WIDTH = 92, MAPS_KEY = 'm' };

struct setup_screen {
    struct setup_request request; /* with no `done`, it is a closed room's */
    struct saved_setup saved;
    bool changed;
    struct menu menu;
};

static void setup_open(struct ui *ui, void *state, const void *argument)
{
    struct setup_screen *screen = state;
    struct room_config *config = &screen->request.config;
    struct error error;

    screen->request = *(const struct setup_request *)argument;
    if (screen->request.done)
        return;
    if (!saved_setup_load(&screen->saved, ui->storage, &error))
        dialog_notice(ui, "The last set-up is lost", error.text);
    *config = screen->saved.configs[config->setup.mode];
    form_drop_missing(ui, config);
}

static void save_setup(struct ui *ui, void *state)
{
    const struct setup_screen *screen = state;
    const struct room_config *config = &screen->request.config;
    struct error error;

    if (screen->request.done || !screen->changed)
        return;
    if (!saved_setup_save(&screen->saved.configs[config->setup.mode], config, ui->storage, &error))
        ui_toast(ui, INK_WARN, "%s", error.text);
}

static void start(struct ui *ui, struct setup_screen *screen)
{
    const struct setup_request *request = &screen->request;
    struct error error;

    if (!setup_check(&request->config.setup, ui->catalog, &error)) {
        ui_toast(ui, INK_BAD, "Cannot start: %s.", error.text);
        return;
    }
    screen_close(ui, screen);
    if (request->done)
        request->done(ui, request->owner, &request->config);
    else
        match_play(ui, &request->config);
}

static void take_map(struct ui *ui, void *owner, const struct catalog_map *map)
{
    struct setup_screen *screen = owner;

    form_set_map(ui, &screen->request.config, map->id);
    screen->changed = true;
}

static void choose_map(struct ui *ui, struct setup_screen *screen)
{
    const struct setup *setup = &screen->request.config.setup;
    struct setup usual = *setup;
    struct catalog_map extras[ROTATION_COUNT] = {0};
    const struct catalog_map *found;
    struct error error;
    int count = 0;

    usual.map[0] = '\0';
    found = setup_map(&usual, ui->catalog, &error);
    if (found)
        extras[ROTATION_NONE].map = found->map;
    for (enum rotation rotation = ROTATION_NONE; rotation < ROTATION_COUNT; rotation++) {
        const struct rotation_kind *kind = &rotation_kinds[rotation];

        if (rotation_of(ui->catalog, kind->name) != rotation)
            continue;
        text_copy(extras[count].id, CATALOG_ID_SIZE, kind->name);
        text_copy(extras[count].map.name, MAP_NAME_SIZE, kind->title);
        text_copy(extras[count++].map.about, MAP_ABOUT_SIZE, kind->about);
    }
    map_picker_open(ui, &(struct map_picker_request){"Maps", extras, count, setup->map, false,
                                                     take_map, screen});
}

static void take_name(struct ui *ui, void *owner, const char *line)
{
    struct setup_screen *screen = owner;

    (void)ui;
    text_copy(screen->request.config.title, ROOM_TITLE_SIZE, line);
}

static void fill_menu(const struct ui *ui, struct setup_screen *screen)
{
    form_fill(ui, &screen->menu, &screen->request.config, screen->request.action);
}

static bool setup_input(struct ui *ui, void *state, const struct input *input)
{
    struct setup_screen *screen = state;
    struct room_config *config = &screen->request.config;
    struct menu_event event;

    fill_menu(ui, screen);
    event = menu_input(ui, &screen->menu, input);
    if ((input_is(input, MAPS_KEY) && mode_get(config->setup.mode)->custom_arena) ||
        (event.id == FORM_MAP && input_nav(input) == NAV_PICK)) {
        choose_map(ui, screen);
    } else if (event.id == FORM_START || input_is(input, 'g')) {
        start(ui, screen);
    } else if (event.id == FORM_NAME) {
        dialog_prompt(ui, &(struct prompt){"Name of the room", NULL, config->title, ROOM_TITLE_SIZE,
                                           ROOM_TITLE_COLUMNS, take_name, screen});
    } else if (event.id != MENU_NOTHING) {
        form_change(ui, config, event.id, event.step, screen->request.no_expert);
        screen->changed = true;
    }
    return event.used;
}

static void draw_preview(struct ui *ui, const struct setup *setup, struct grid *grid,
                         struct rect area)
{
    struct error error;
    const struct catalog_map *entry = setup_map(setup, ui->catalog, &error);
    enum rotation rotation = rotation_of(ui->catalog, setup->map);
    struct rect inside = rect_inset(area, 1, 1);
    char text[MAP_ABOUT_SIZE + 48];

    if (rotation) {
        ui_hotspot(ui, grid, area, MAPS_KEY);
        chrome_banner(ui, grid, area,
                      &(struct banner){rotation_kinds[rotation].title, SHADES_GOLD,
                                       .text = rotation_kinds[rotation].about});
    }
    if (rotation || !entry)
        return;
    grid_box(grid, area, STYLE(INK_LINE, INK_BACK), entry->map.name);
    ui_hotspot(ui, grid, area, MAPS_KEY);
    inside.height -= 3;
    map_preview(grid, inside, &entry->map, &ui->display);
    snprintf(text, sizeof text, " %d x %d, for up to %d ", entry->map.width, entry->map.height,
             map_starts(&entry->map));
    grid_label(grid, area.x + 1, area.y + area.height - 1, area.width - 3, ALIGN_RIGHT,
               STYLE(INK_DIM), text);
    grid_wrap(grid, (struct rect){inside.x + 1, inside.y + inside.height + 1, inside.width - 2, 2},
              ALIGN_CENTRE, STYLE(INK_TEXT), entry->map.about);
}

static void draw_stage(struct ui *ui, int stage, struct grid *grid, struct rect area)
{
    const struct catalog_stage *entry;

    if (stage >= ui->catalog->stage_count)
        return;
    entry = &ui->catalog->stages[stage];
    chrome_banner(
        ui, grid, area,
        &(struct banner){"Story", SHADES_FIRE, .text = *entry->story ? entry->story : entry->tip});
}

static void setup_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct setup_screen *screen = state;
    const struct setup *setup = &screen->request.config.setup;
    bool custom_arena = mode_get(setup->mode)->custom_arena;
    const struct hint hints[] = {
        {"↑↓", "choose", KEY_NONE},
        {"←→", "change", KEY_NONE},
        {"Enter", "pick", KEY_ENTER},
        {"M", custom_arena ? "maps" : NULL, MAPS_KEY},
        {"G", "go", 'g'},
        {"Esc", "back", KEY_ESCAPE},
    };
    struct rect area = {1, 2, grid->width - 2, grid->height - 5};
    char title[MATCH_TITLE_SIZE];

    snprintf(title, sizeof title, "%s set-up", mode_get(setup->mode)->title);
    chrome_page(ui, grid, title, hints, COUNT(hints));
    area = rect_centre(area, min_int(area.width, FORM_WIDTH + 2 + PREVIEW_MAX_WIDTH),
                       min_int(area.height, grid->width >= 136 ? 46 : 32));
    if (area.width >= FORM_WIDTH + 2 + PREVIEW_MIN_WIDTH) {
        struct rect side = {area.x + FORM_WIDTH + 2, area.y, area.width - FORM_WIDTH - 2,
                            area.height};

        if (custom_arena)
            draw_preview(ui, setup, grid, side);
        else
            draw_stage(ui, setup->progress.stage, grid, side);
        area.width = FORM_WIDTH;
    }
    fill_menu(ui, screen);
    menu_draw(&screen->menu, grid, area);
    menu_draw_help(&screen->menu, grid, (struct rect){0, grid->height - 2, grid->width, 1});
    ui->output.pointer = true;
}

static const struct screen_class setup_screen = {
    .size = sizeof(struct setup_screen),
    .open = setup_open,
    .close = save_setup,
    .input = setup_input,
    .draw = setup_draw,
};

void setup_screen_local(struct ui *ui, enum mode_id mode)
{
    screen_push(ui, &setup_screen,
                &(struct setup_request){.config.setup.mode = mode, .action = "Start"});
}

void setup_screen_shared(struct ui *ui, const struct setup_request *request)
{
    screen_push(ui, &setup_screen, request);
}

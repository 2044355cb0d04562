#include "support/ui_harness.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/path.h"
#include "base/text.h"
#include "content/catalog_load.h"
#include "hub/local_hub.h"
#include "storage/replay_files.h"
#include "support/screenshot.h"
#include "ui/screens.h"

struct ui_harness harness;

static void save_replay(void *context, const struct round_report *report)
{
    char path[FILE_PATH_SIZE];
    struct error error;

    (void)context;
    if (!replay_file_store(report->replay, REPLAYS_RECENT, path, &error))
        ck_abort_msg("%s", error.text);
    text_copy(harness.ui.last_replay, sizeof harness.ui.last_replay, path_name(path));
}

static void deliver(void)
{
    static struct message message;

    while (hub_client_receive(harness.ui.link, harness.ui.now, &message) == HUB_CLIENT_MESSAGE) {
        if (message.type == MESSAGE_SNAPSHOT)
            harness.state = message.snapshot.state;
        if (message.type == MESSAGE_ROOM)
            harness.room = message.room;
        ui_message(&harness.ui, &message);
    }
    harness.sounds |= harness.ui.output.sounds;
    harness.ui.output.sounds = 0;
}

/* Drawing may itself ask the hub for a pause. */
static void show(void)
{
    do {
        deliver();
        ui_draw(&harness.ui, &harness.grid);
        deliver();
    } while (harness.ui.stale);
}

static void tick(void)
{
    ui_advance(&harness.ui, harness.ui.now + TICK_MS);
    deliver();
}

void ui_harness_begin(void)
{
    struct local_hub hub = {
        .catalog = &harness.catalog, .name = "Ada", .seed = 1, .round_finished = save_replay};
    struct error error;

    harness = (struct ui_harness){.grid.sprites = &harness.sprites};
    setenv("XDG_CONFIG_HOME", scratch_folder(), 1);
    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    ck_assert_msg(catalog_load_shipped(&harness.catalog, &error), "%s", error.text);
    settings_default(&harness.settings);
    harness.ui = (struct ui){.link = local_hub_connect(&hub, &error),
                             .catalog = &harness.catalog,
                             .storage = storage_files_open(&harness.files, NULL),
                             .settings = &harness.settings,
                             .may = UI_MAY_LOCAL};
    screen_push(&harness.ui, &title_screen, NULL);
    tick();
    ui_harness_resize(80, 24);
}

void ui_harness_end(void)
{
    ui_free(&harness.ui);
    hub_client_close(harness.ui.link);
    catalog_free(&harness.catalog);
    grid_free(&harness.grid);
    sprite_list_free(&harness.sprites);
    buffer_free(&harness.text);
}

struct room_config ui_harness_plan(enum mode_id mode, const char *seats)
{
    struct room_config config;

    room_config_default(&config, mode, ACCESS_CLOSED);
    config.seeded = true;
    config.setup.seed = 1;
    config.setup.seats = (int)strlen(seats);
    for (int i = 0; i < config.setup.seats; i++)
        config.seats[i] = (struct seat_config){seats[i] == 'p' ? SEAT_PERSON : SEAT_BOT, BOT_IDLE};
    return config;
}

void ui_harness_play(const struct room_config *config)
{
    match_play(&harness.ui, config);
    ui_harness_wait(TICK_MS);
}

void ui_harness_resize(int width, int height)
{
    ck_assert(grid_resize(&harness.grid, width, height));
    show();
}

void ui_harness_input(struct input input)
{
    ui_input(&harness.ui, &input);
    show();
}

void ui_harness_press(uint32_t key)
{
    ui_harness_input(
        (struct input){.key = key, .text = key >= ' ' && key < KEY_BACKSPACE ? key : 0});
}

void ui_harness_type(const char *text)
{
    for (uint32_t code; (code = text_next(&text)) != 0;)
        ui_harness_input((struct input){.key = code, .text = code});
}

void ui_harness_click(const char *text)
{
    struct input click = {.type = INPUT_MOUSE, .mouse = MOUSE_LEFT};
    const char *at = ui_harness_text(), *found = strstr(at, text);

    assert_shows(text);
    while (at < found) {
        uint32_t code = text_next(&at);

        click.x = code == '\n' ? 0 : click.x + text_char_width(code);
        click.y += code == '\n' ? 1 : 0;
    }
    ui_harness_input(click);
    click.stroke = STROKE_RELEASE;
    ui_harness_input(click);
}

void ui_harness_wait(int ms)
{
    for (; ms > 0; ms -= TICK_MS)
        tick();
    show();
}

void ui_harness_await(enum phase phase)
{
    for (int ticks = 0; harness.state.phase != (int)phase && ticks < LAST_TICK; ticks++)
        tick();
    ck_assert_int_eq(harness.state.phase, phase);
    show();
}

void ui_harness_choose(const char *label)
{
    char marked[128];

    snprintf(marked, sizeof marked, "▸ %s", label);
    for (int rows = 0; rows < 40 && !strstr(ui_harness_text(), marked); rows++)
        ui_harness_press(KEY_DOWN);
    assert_shows(marked);
}

const char *ui_harness_text(void)
{
    buffer_consume(&harness.text, harness.text.length);
    screenshot_text(&harness.grid, &harness.text);
    return harness.text.data;
}

bool ui_harness_is_still(void)
{
    return ui_next_wake(&harness.ui) == TIME_NEVER && hub_client_due(harness.ui.link) == TIME_NEVER;
}

static bool is_blank(const struct grid *grid)
{
    for (int i = 0; i < grid->width * grid->height; i++)
        if (grid->cells[i].code != ' ')
            return false;
    return true;
}

void ui_harness_draw_everywhere(void)
{
    static const struct size sizes[] = {{1, 1},   {2, 30},  {90, 1},  {5, 3},    {20, 8},
                                        {39, 11}, {40, 12}, {42, 17}, {47, 21},  {60, 18},
                                        {64, 23}, {79, 23}, {80, 24}, {120, 30}, {200, 60}};
    static const struct display_mode displays[] = {{.ascii = true},
                                                   {.depth = DEPTH_NONE},
                                                   {.depth = DEPTH_8},
                                                   {.blocks = BLOCKS_SEXTANTS},
                                                   {.images = IMAGES_KITTY, .cell = {10, 19}},
                                                   {.depth = DEPTH_256}};

    for (int i = 0; i < COUNT(displays) * COUNT(sizes); i++) {
        struct size size = sizes[i % COUNT(sizes)];

        harness.ui.display = displays[i / COUNT(sizes)];
        ui_harness_resize(size.width, size.height);
        ck_assert_msg(!is_blank(&harness.grid), "blank at %dx%d", size.width, size.height);
        if (size.width >= 80 && size.height >= 24)
            assert_hides("too small");
        if (size.width == 20)
            assert_shows("too small");
    }
    ui_harness_resize(80, 24);
}

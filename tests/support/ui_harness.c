#include "support/ui_harness.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "content/catalog_load.h"
#include "hub/local_hub.h"
#include "storage/replay_files.h"
#include "support/screenshot.h"
#include "ui/title_screen.h"

struct arcade arcade;

static void shelve(void *context, const struct round_report *report)
{
    char path[FILE_PATH_SIZE];
    struct error error;

    (void)context;
    if (!replayfile_shelve(report->replay, SHELF_RECENT, path, &error))
        ck_abort_msg("%s", error.text);
}

static void deliver(void)
{
    static struct message message;

    while (link_receive(arcade.ui.link, arcade.ui.now, &message) == LINK_MESSAGE) {
        if (message.type == MESSAGE_SNAPSHOT)
            arcade.scene = message.snapshot.scene;
        if (message.type == MESSAGE_ROOM)
            arcade.room = message.room;
        ui_message(&arcade.ui, &message);
    }
    arcade.sounds |= arcade.ui.asks.sounds;
    arcade.ui.asks.sounds = 0;
}

/* Drawing may itself ask the hub for a pause. */
static void show(void)
{
    do {
        deliver();
        ui_draw(&arcade.ui, &arcade.grid);
        deliver();
    } while (arcade.ui.stale);
}

static void tick(void)
{
    ui_advance(&arcade.ui, arcade.ui.now + TICK_MS);
    deliver();
}

void arcade_begin(void)
{
    struct local_hub hub = {
        .catalog = &arcade.catalog, .name = "Ada", .seed = 1, .round_finished = shelve};
    struct error error;

    arcade = (struct arcade){0};
    setenv("XDG_CONFIG_HOME", scratch_folder(), 1);
    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    ck_assert_msg(library_load_shipped(&arcade.catalog, &error), "%s", error.text);
    settings_default(&arcade.settings);
    arcade.ui = (struct ui){.link = local_link(&hub, &error),
                            .catalog = &arcade.catalog,
                            .keeper = keeper_files_open(&arcade.files, NULL),
                            .settings = &arcade.settings,
                            .may = UI_MAY_LOCAL};
    screen_push(&arcade.ui, &title_screen, NULL);
    tick();
    arcade_resize(80, 24);
}

void arcade_end(void)
{
    ui_free(&arcade.ui);
    link_close(arcade.ui.link);
    catalog_free(&arcade.catalog);
    grid_free(&arcade.grid);
    buffer_free(&arcade.text);
}

struct room_plan arcade_plan(enum mode_id mode, const char *seats)
{
    struct room_plan plan;

    room_plan_default(&plan, mode, ACCESS_CLOSED);
    plan.seeded = true;
    plan.setup.seed = 1;
    plan.setup.seats = (int)strlen(seats);
    for (int i = 0; i < plan.setup.seats; i++)
        plan.seats[i] = (struct seat_plan){seats[i] == 'p' ? SEAT_PERSON : SEAT_BOT, LEVEL_IDLE};
    return plan;
}

void arcade_play(const struct room_plan *plan)
{
    match_play(&arcade.ui, plan);
    arcade_wait(TICK_MS);
}

void arcade_resize(int width, int height)
{
    ck_assert(grid_resize(&arcade.grid, width, height));
    show();
}

void arcade_input(struct input input)
{
    ui_input(&arcade.ui, &input);
    show();
}

void arcade_press(uint32_t key)
{
    arcade_input((struct input){.key = key, .text = key >= ' ' && key < KEY_BACKSPACE ? key : 0});
}

void arcade_type(const char *text)
{
    for (uint32_t code; (code = text_next(&text)) != 0;)
        arcade_input((struct input){.key = code, .text = code});
}

void arcade_click(const char *text)
{
    struct input click = {.type = INPUT_MOUSE, .mouse = MOUSE_LEFT};
    const char *at = arcade_text(), *found = strstr(at, text);

    assert_shows(text);
    while (at < found) {
        uint32_t code = text_next(&at);

        click.x = code == '\n' ? 0 : click.x + text_char_width(code);
        click.y += code == '\n' ? 1 : 0;
    }
    arcade_input(click);
    click.stroke = STROKE_RELEASE;
    arcade_input(click);
}

void arcade_wait(int ms)
{
    for (; ms > 0; ms -= TICK_MS)
        tick();
    show();
}

void arcade_await(enum phase phase)
{
    for (int ticks = 0; arcade.scene.phase != (int)phase && ticks < LAST_TICK; ticks++)
        tick();
    ck_assert_int_eq(arcade.scene.phase, phase);
    show();
}

void arcade_choose(const char *label)
{
    char marked[128];

    snprintf(marked, sizeof marked, "▸ %s", label);
    for (int rows = 0; rows < 40 && !strstr(arcade_text(), marked); rows++)
        arcade_press(KEY_DOWN);
    assert_shows(marked);
}

const char *arcade_text(void)
{
    buffer_consume(&arcade.text, arcade.text.length);
    photo_text(&arcade.grid, &arcade.text);
    return arcade.text.data;
}

bool arcade_is_still(void)
{
    return ui_next_wake(&arcade.ui) == UI_NEVER && link_due(arcade.ui.link) == LINK_NEVER;
}

static bool is_blank(const struct grid *grid)
{
    for (int i = 0; i < grid->width * grid->height; i++)
        if (grid->cells[i].code != ' ')
            return false;
    return true;
}

void arcade_draw_everywhere(void)
{
    static const struct size sizes[] = {{1, 1},   {2, 30},  {90, 1},  {5, 3},    {20, 8},
                                        {39, 11}, {40, 12}, {42, 17}, {47, 21},  {60, 18},
                                        {64, 23}, {79, 23}, {80, 24}, {120, 30}, {200, 60}};
    static const struct look looks[] = {
        {.ascii = true}, {.depth = DEPTH_NONE}, {.depth = DEPTH_8}, {.depth = DEPTH_256}};

    for (int i = 0; i < COUNT(looks) * COUNT(sizes); i++) {
        struct size size = sizes[i % COUNT(sizes)];

        arcade.ui.look = looks[i / COUNT(sizes)];
        arcade_resize(size.width, size.height);
        ck_assert_msg(!is_blank(&arcade.grid), "blank at %dx%d", size.width, size.height);
        if (size.width >= 80 && size.height >= 24)
            assert_hides("too small");
        if (size.width == 20)
            assert_shows("too small");
    }
    arcade_resize(80, 24);
}

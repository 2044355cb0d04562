/*
 * usage: picture
 *
 * Measures the processor time of a frame. Four hard bots play classic rounds, and every tick's
 * arena is drawn and then turned into a terminal's bytes. traffic.py counts the bytes.
 */
#include <stdio.h>
#include <time.h>

#include "content/catalog_load.h"
#include "game/arena/visibility.h"
#include "game/bot/bot.h"
#include "gfx/sprite_list.h"
#include "term/frame_output.h"
#include "view/arena.h"

enum { ROUNDS = 2, PLAYERS = 4, PANEL_COLUMNS = 17 };

static const struct trial {
    const char *name;
    struct size window;
    struct display_mode display;
} trials[] = {
    {"ascii", {80, 24}, {.ascii = true}},
    {"blocks", {80, 24}, {0}},
    {"sextants", {80, 24}, {.blocks = BLOCKS_SEXTANTS}},
    {"octants", {80, 24}, {.blocks = BLOCKS_OCTANTS}},
    {"sextants", {150, 38}, {.blocks = BLOCKS_SEXTANTS}},
    {"blocks", {200, 56}, {0}},
    {"kitty", {80, 24}, {.images = IMAGES_KITTY, .cell = {10, 20}}},
    {"kitty", {200, 56}, {.images = IMAGES_KITTY, .cell = {10, 20}}},
    {"sixel", {80, 24}, {.images = IMAGES_SIXEL, .cell = {10, 20}}},
};

struct meter {
    struct grid screen;
    struct sprite_list sprites;
    struct effects effects;
    struct frame_output *output;
    struct buffer bytes;
    double play, draw, encode; /* microseconds */
    int frames;
};

/* Microseconds of processor time since the last call. */
static double cpu_since_last_call(void)
{
    static double before;
    struct timespec time;

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);

    double now = (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3, since = now - before;

    before = now;
    return since;
}

static void show(struct meter *meter, const struct trial *trial, const struct world *world)
{
    struct size room = {trial->window.width - PANEL_COLUMNS, trial->window.height - 1};
    struct arena_view view = {&trial->display, arena_fit(&trial->display, world, room), .you = 1,
                              .effects = &meter->effects};
    struct world seen;

    world_visible(&seen, world, 1);
    cpu_since_last_call();
    grid_clear(&meter->screen);
    arena_draw(&meter->screen, 0, 0, &seen, &view);
    meter->draw += cpu_since_last_call();
    frame_output_show(meter->output, &meter->screen, &trial->display, &meter->bytes);
    meter->encode += cpu_since_last_call();
    meter->frames++;
    buffer_consume(&meter->bytes, meter->bytes.length);
}

static void play(struct meter *meter, const struct trial *trial, const struct plan *plan)
{
    struct world world;
    struct bot bots[PLAYERS];
    struct command commands[PLAYERS];
    struct events events;

    world_begin(&world, plan);
    meter->effects.count = 0;
    for (int i = 0; i < PLAYERS; i++)
        bot_begin(&bots[i], BOT_HARD, i, plan->seed);
    while (!world.over) {
        cpu_since_last_call();
        for (int i = 0; i < PLAYERS; i++)
            commands[i] = bot_decide(&bots[i], &world);
        world_step(&world, commands, &events);
        meter->play += cpu_since_last_call();
        effects_advance(&meter->effects, 1);
        effects_add(&meter->effects, events.list, events.count);
        show(meter, trial, &world);
    }
}

static void measure(const struct trial *trial, const struct rules *rules,
                    struct frame_output *output)
{
    struct plan plan = {*rules, .player_count = PLAYERS, .teams = {0, 1, 2, 3}};
    struct meter meter = {.output = output};

    map_generate(&plan.map, 15, 13);
    meter.screen.sprites = &meter.sprites;
    grid_resize(&meter.screen, trial->window.width, trial->window.height);
    for (plan.seed = 1; plan.seed <= ROUNDS; plan.seed++)
        play(&meter, trial, &plan);
    printf("%-9s %3dx%-3d %8.0f %10.0f %11.1f\n", trial->name, trial->window.width,
           trial->window.height, meter.draw / meter.frames, meter.encode / meter.frames,
           (meter.draw + meter.encode) / meter.play);
    grid_free(&meter.screen);
    sprite_list_free(&meter.sprites);
    buffer_free(&meter.bytes);
}

static bool measure_all(const struct catalog *catalog, struct error *error)
{
    const struct catalog_rules *classic = catalog_find_rules(catalog, "classic", error);
    struct frame_output output = {.curses = classic ? curses_output_open(false, error) : NULL};

    if (!output.curses)
        return false;
    printf("graphics   window  draw, us encode, us  frame/tick\n");
    for (int i = 0; i < COUNT(trials); i++)
        measure(&trials[i], &classic->rules, &output);
    frame_output_free(&output);
    return true;
}

int main(void)
{
    struct catalog catalog = {0};
    struct error error;
    bool ok = catalog_load_shipped(&catalog, &error) && measure_all(&catalog, &error);

    catalog_free(&catalog);
    return ok ? STATUS_OK : error_report(&error, "picture", STATUS_FAILED);
}

/*
 * usage: picture Measures the cost of drawing. Four hard bots play classic rounds; every tick is
 * drawn on a screen, converted to the terminal's display mode and encoded as changes. Prints the
 * bytes sent for each second of play, and the processor time of a frame beside that of the tick it
 * shows, bots included.
 */
#include <stdio.h>
#include <time.h>

#include "content/catalog_load.h"
#include "game/arena/visibility.h"
#include "game/bot/bot.h"
#include "gfx/ansi_encoder.h"
#include "view/arena.h"

enum { ROUNDS = 4, PLAYERS = 4 };

static const struct trial {
    const char *name;
    struct size window;
    struct display_mode display;
} trials[] = {
    {"80x24", {80, 24}, {0}},
    {"80x24 thin", {80, 24}, {.effect_level = EFFECTS_FEW}},
    {"80x24 no sparkle", {80, 24}, {.effect_level = EFFECTS_OFF}},
    {"80x24 16 colours", {80, 24}, {.depth = DEPTH_16}},
    {"80x24 plain ASCII", {80, 24}, {.depth = DEPTH_NONE, .ascii = true}},
    {"120x30", {120, 30}, {0}},
    {"130x44", {130, 44}, {0}},
    {"200x56", {200, 56}, {0}},
};

struct meter {
    struct grid screen, shown;
    struct effects effects;
    struct buffer output;
    double play, draw; /* microseconds */
    size_t bytes;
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
    struct board_layout layout = arena_fit(
        &trial->display, world, (struct size){trial->window.width - 26, trial->window.height - 2});
    struct world seen;

    world_visible(&seen, world, 1);
    grid_clear(&meter->screen);
    cpu_since_last_call();
    arena_draw(&meter->screen, 0, 0, &seen,
               &(struct arena_view){&trial->display, layout, .you = 1, .effects = &meter->effects});
    meter->draw += cpu_since_last_call();
    display_convert_grid(&trial->display, &meter->screen);
    ansi_update(&meter->output, &meter->shown, &meter->screen, trial->display.depth);
    meter->bytes += meter->output.length;
    meter->frames++;
    buffer_consume(&meter->output, meter->output.length);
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

static void measure(const struct trial *trial, const struct rules *rules)
{
    struct plan plan = {*rules, .player_count = PLAYERS, .teams = {0, 1, 2, 3}};
    struct meter meter = {0};

    map_generate(&plan.map, 15, 13);
    grid_resize(&meter.screen, trial->window.width, trial->window.height);
    for (plan.seed = 1; plan.seed <= ROUNDS; plan.seed++)
        play(&meter, trial, &plan);
    printf("%-18s %6.1f %8.1f %11.2f\n", trial->name,
           (double)meter.bytes * TICKS_PER_SECOND / meter.frames / 1000, meter.draw / meter.frames,
           meter.draw / meter.play);
    grid_free(&meter.screen);
    grid_free(&meter.shown);
    buffer_free(&meter.output);
}

int main(void)
{
    struct catalog catalog = {0};
    struct error error;
    const struct catalog_rules *classic = catalog_load_shipped(&catalog, &error)
                                              ? catalog_find_rules(&catalog, "classic", &error)
                                              : NULL;

    if (classic)
        printf("%-18s %6s %8s %11s\n", "window", "KB/s", "draw us", "frame/tick");
    for (int i = 0; classic && i < COUNT(trials); i++)
        measure(&trials[i], &classic->rules);
    catalog_free(&catalog);
    return classic ? STATUS_OK : error_report(&error, "picture", STATUS_FAILED);
}

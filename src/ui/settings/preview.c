#include "ui/settings/preview.h"

#include "content/map_file.h"
#include "match/setup.h"
#include "view/arena.h"

enum { SAMPLE_TICK = 100, SAMPLE_SCALE_MAX = 8 };

static const char map_text[] = "#########\n"
                               "#1..+f.2#\n"
                               "#.#.#+#.#\n"
                               "#+.....+#\n"
                               "#s#.#b#.#\n"
                               "#3.++..4#\n"
                               "#########\n";

static bool make_world(const struct ui *ui, struct world *world)
{
    struct setup setup;
    struct plan plan;
    struct error ignored;

    setup_default(&setup, MODE_BATTLE);
    setup.seats = 4;
    if (!ui->catalog || !setup_plan(&setup, ui->catalog, &plan, &ignored) ||
        !map_file_parse(&plan.map, "sample", map_text, sizeof map_text - 1, MAP_FORMED, &ignored))
        return false;
    world_begin(world, &plan);
    world->tick = SAMPLE_TICK;
    world->bombs[world->bomb_count++] = (struct bomb){
        .at = {7, 4}, .born = SAMPLE_TICK - 5, .due = SAMPLE_TICK + 35, .owner = 3, .range = 1};
    world->blasts[world->blast_count++] =
        (struct blast){.at = {3, 3}, .lit = SAMPLE_TICK - 3, .reach = {0, 1, 1, 1, 2}};
    return true;
}

void settings_preview_draw(const struct ui *ui, struct grid *grid, struct rect area)
{
    struct world world;
    struct display_mode display = ui->display;

    if (!make_world(ui, &world))
        return;
    if (display.max_tile == 0)
        display.max_tile = SAMPLE_SCALE_MAX;

    struct arena_view view = {.display = &display,
                              .layout = arena_fit(&display, &world, rect_size(area))};
    struct rect place = rect_centre(area, view.layout.cells.width, view.layout.cells.height);

    arena_draw(grid, place.x, place.y, &world, &view);
}

/* The island's map: each stage's medals, and playing a cleared one again. */
#include <stdio.h>

#include "storage/story_medals.h"
#include "storage/story_save.h"
#include "ui/match/arena_layout.h"
#include "ui/solo/coop_ui.h"
#include "ui/solo/solo.h"
#include "view/scene.h"

enum { CAPTION_ROWS = 4, CAPTION_WIDTH = 60 };

struct island {
    struct story_options options;
    struct stage_best bests[MAX_STAGES];
    int saved_stage, here;
};

static void load(struct ui *ui, void *state)
{
    struct island *island = state;
    struct error error;
    struct story_save save;

    story_save_load(&save, ui->storage, ui->catalog,
                    &error); /* the menu has reported any trouble */
    island->saved_stage = save.progress.stage;
    if (!medals_load(island->bests, ui->storage, ui->catalog, &error))
        ui_toast(ui, INK_WARN, "%s", error.text);
}

static void island_open(struct ui *ui, void *state, const void *argument)
{
    struct island *island = state;

    island->options = *(const struct story_options *)argument;
    load(ui, island);
    island->here = clamp_int(island->saved_stage - 1, 0, ISLAND_STAGES - 1);
}

static enum island_mark mark_of(const struct ui *ui, const struct island *island, int stage)
{
    struct stage_best best = island->bests[stage];

    if (best.ticks == 0 && stage >= island->saved_stage)
        return MARK_LOCKED;
    return MARK_CLEARED + medal_for_time(&ui->catalog->stages[stage], best) + best.no_deaths;
}

/* The kit depends only on the world, so that a medal does not depend on the save. */
static void revisit(struct ui *ui, const struct island *island)
{
    int world = story_number(ui->catalog, island->here).world;
    struct room_config config;
    struct progress *progress = &config.setup.progress;

    room_config_default(&config, MODE_STORY, ACCESS_CLOSED);
    config.unrated = true;
    *progress = progress_new(island->options.difficulty);
    progress->stage = island->here;
    for (struct kit *kit = progress->kits; kit < progress->kits + MAX_COOP_PLAYERS; kit++)
        kit->carried[ITEM_BOMB] = kit->carried[ITEM_FIRE] = kit->carried[ITEM_SPEED] =
            (uint8_t)world;
    coop_ui_play(ui, config, island->options.players);
}

static bool island_input(struct ui *ui, void *state, const struct input *input)
{
    struct island *island = state;
    enum nav nav = input_nav(input);
    int step = (nav == NAV_RIGHT || nav == NAV_DOWN) - (nav == NAV_LEFT || nav == NAV_UP);

    if (step) {
        ui_sound(ui, SOUND_MENU_MOVE);
        island->here = menu_cycle(island->here, step, ISLAND_STAGES);
    } else if (nav == NAV_PICK && mark_of(ui, island, island->here) != MARK_LOCKED) {
        ui_sound(ui, SOUND_MENU_PICK);
        revisit(ui, island);
    }
    return step || nav == NAV_PICK;
}

static void draw_medal(struct grid *grid, int y, bool won, const char *text)
{
    int x = grid_text(grid, 0, y, won ? STYLE(INK_GOLD, INK_NONE, ATTR_BOLD) : STYLE(INK_DIM),
                      won ? "Medal won    " : "Medal to win ");

    grid_text(grid, x + 1, y, STYLE(won ? INK_BRIGHT : INK_TEXT), text);
}

static void draw_caption(const struct ui *ui, const struct island *island, struct grid *grid)
{
    const struct catalog_stage *stage = &ui->catalog->stages[island->here];
    struct stage_number number = story_number(ui->catalog, island->here);
    struct stage_best best = island->bests[island->here];
    char text[COOP_TEXT_SIZE], target[TIME_TEXT_SIZE], time[TIME_TEXT_SIZE] = "";

    snprintf(text, sizeof text, "%d-%d  %s: %s", number.world, number.stage, stage->place,
             stage->map.name);
    chrome_rule(grid, 0, 1, grid->width, text);
    if (mark_of(ui, island, island->here) == MARK_LOCKED) {
        grid_text(grid, 0, 2, STYLE(INK_DIM), "Clear it in the story first.");
        return;
    }
    format_ticks(medal_ticks(stage), target);
    if (best.ticks)
        format_ticks(best.ticks, time);
    snprintf(text, sizeof text, "Clear it in %s%s%s", target, *time ? ". Your best is " : "", time);
    draw_medal(grid, 2, medal_for_time(stage, best), text);
    draw_medal(grid, 3, best.no_deaths, "Clear it without losing a life");
}

static void island_draw(struct ui *ui, void *state, struct grid *grid)
{
    const struct island *island = state;
    enum island_mark marks[ISLAND_STAGES];
    char count[MENU_TEXT_SIZE];
    int medals = 0;

    for (int stage = 0; stage < ISLAND_STAGES; stage++) {
        marks[stage] = mark_of(ui, island, stage);
        medals += max_int((int)marks[stage] - MARK_CLEARED, 0);
    }

    const struct hint hints[] = {{"←→", "walk", KEY_RIGHT},
                                 {"Enter", marks[island->here] ? "play it again" : NULL, KEY_ENTER},
                                 {"Esc", "back", KEY_ESCAPE}};
    struct rect body = chrome_page(ui, grid, "Cinder Rock", hints, COUNT(hints));
    struct rect picture = {0, body.y, grid->width, body.height - CAPTION_ROWS};
    struct rect below = {body.x, picture.y + picture.height, body.width, CAPTION_ROWS};
    struct grid caption =
        grid_part(grid, rect_centre(below, min_int(below.width, CAPTION_WIDTH), CAPTION_ROWS));

    snprintf(count, sizeof count, "%d of %d medals", medals, 2 * ISLAND_STAGES);
    chrome_header(grid, "Cinder Rock", count);
    scene_draw_map(grid, picture, &ui->display, marks, island->here,
                   max_int(ui->settings->character - 1, 0));
    draw_caption(ui, island, &caption);
}

const struct screen_class island_screen = {
    .size = sizeof(struct island),
    .open = island_open,
    .uncover = load,
    .input = island_input,
    .draw = island_draw,
};

#include "game/bot/bot.h"
#include "gfx/ansi_encoder.h"
#include "gfx/sprite_list.h"
#include "support/arena_fixture.h"
#include "support/screenshot.h"
#include "view/board.h"
#include "view/map_preview.h"
#include "view/player_colours.h"

static struct arena_fixture fixture;
static struct sprite_list sprites;
static struct grid grid = {.sprites = &sprites}, shown;
static struct buffer out;

static const char *text_of(const struct arena_view *view)
{
    buffer_free(&out);
    screenshot_text(screenshot_take(&fixture.world, view), &out);
    return out.data;
}

static const struct {
    struct display_mode display;
    struct size tiles, room;
    bool walled;
    struct size tile, cells;
} fits[] = {
    {{0}, {15, 13}, {54, 22}, true, {8, 4}, {54, 22}},
    {{0}, {15, 13}, {54, 22}, false, {6, 3}, {45, 20}},
    {{.blocks = BLOCKS_SEXTANTS}, {15, 13}, {54, 22}, true, {8, 6}, {54, 22}},
    {{.blocks = BLOCKS_OCTANTS}, {15, 13}, {120, 28}, true, {8, 8}, {60, 26}},
    {{.blocks = BLOCKS_OCTANTS}, {15, 13}, {120, 33}, true, {12, 12}, {90, 33}},
    {{0}, {21, 15}, {63, 23}, false, {6, 3}, {63, 23}},
    {{0}, {21, 15}, {63, 22}, false, {2, 1}, {42, 15}},
    {{.max_tile = 5}, {7, 7}, {99, 99}, false, {8, 4}, {28, 14}},
    {{.ascii = true}, {15, 13}, {99, 99}, true, {2, 1}, {30, 13}},
    {{.ascii = true}, {15, 13}, {29, 99}, true, {2, 1}, {0, 0}},
    {{.images = IMAGES_KITTY, .cell = {10, 19}}, {15, 13}, {54, 22}, true, {32, 32}, {48, 22}},
    {{.images = IMAGES_SIXEL, .cell = {8, 16}}, {15, 13}, {54, 23}, true, {32, 32}, {54, 23}},
};

START_TEST(a_tile_is_the_largest_that_fits)
{
    struct board_layout layout =
        board_layout_fit(&fits[_i].display, fits[_i].tiles, fits[_i].walled, fits[_i].room);
    struct size tile = layout.scale.tile, cell = layout.scale.cell;

    ck_assert_mem_eq(&tile, &fits[_i].tile, sizeof tile);
    ck_assert_mem_eq(&layout.cells, &fits[_i].cells, sizeof layout.cells);
    assert_point(board_layout_tile_at(&layout, (layout.origin.x + 9 * tile.width / 2) / cell.width,
                                      (layout.origin.y + 11 * tile.height / 2) / cell.height),
                 4, 5);
}
END_TEST

START_TEST(in_ascii_a_tile_is_two_characters)
{
    struct arena_view view = {.display = &(struct display_mode){.ascii = true}, .you = 1};

    fixture_begin(&fixture, "classic", "####### #1.+~@# #.#b>2# #.....#");
    fixture_plant(&fixture, 0, point_at(1, 3), 1, 60);
    fixture_plant(&fixture, 0, point_at(4, 3), 0, 19);
    assert_contains(text_of(&view), "# YOU #");
    fixture_run(&fixture, TICKS_PER_SECOND);
    assert_contains(text_of(&view), "##############\n"
                                    "##@1  []%%><##\n"
                                    "##  ##+B>>P2##\n"
                                    "##()    **  ##\n");
}
END_TEST

START_TEST(a_wall_casts_its_shadow_before_it_falls)
{
    struct arena_view view = {.display = &(struct display_mode){.ascii = true}};

    fixture_begin(&fixture, "classic", "....... ....... ....... ..1.2.. ....... ....... .......");
    fixture.plan.rules.clock = 5 * TICKS_PER_SECOND;
    fixture_restart(&fixture);
    fixture_run(&fixture, 3 * TICKS_PER_SECOND);
    ck_assert_ptr_null(strstr(text_of(&view), "!!"));
    fixture_run(&fixture, TICKS_PER_SECOND);
    assert_contains(text_of(&view), "!!");
    ck_assert_int_eq(fixture_count(&fixture, EVENT_WALL), 0);
}
END_TEST

/* The left edge of the one sprite that is in front of the scenery. */
static int walker_x(int tick_parts)
{
    const struct display_mode display = {.images = IMAGES_KITTY, .cell = {16, 32}, .smooth = true};
    const struct grid *shot = screenshot_take(
        &fixture.world, &(struct arena_view){.display = &display, .tick_parts = tick_parts});
    const struct placements *list = &shot->sprites->placements;
    const struct placement *last = placements_at(list, placements_count(list) - 2);

    ck_assert_int_ge(last->depth, LAYER_ACTORS);
    return last->x - last->part.x;
}

START_TEST(in_images_a_walker_moves_evenly_between_ticks)
{
    fixture_begin(&fixture, "classic", "2...... 1......");
    fixture.world.players[0].speed = _i;
    fixture_steer(&fixture, 0, STEER_HOLD, DIR_RIGHT);
    fixture_run(&fixture, 1);

    int x = walker_x(0);

    for (int frame = 1; frame < 30; frame++) {
        if (frame % 3 == 0)
            fixture_run(&fixture, 1);

        int step = walker_x(frame % 3 * TICK_PARTS / 3) - x;

        /* A tile is 64 pixels, and a frame is a ninetieth of one for each point of speed. */
        ck_assert_int_le(abs_int(90 * step - 64 * _i), 135);
        x += step;
    }
}
END_TEST

START_TEST(blast_marks_show_what_a_bomb_will_burn)
{
    const struct display_mode display = {.ascii = true};
    char marked[8] = "";

    fixture_begin(&fixture, "classic", "1#.....2");
    fixture_plant(&fixture, 0, point_at(3, 0), 2, 60);

    const struct grid *shot = screenshot_take(
        &fixture.world, &(struct arena_view){.display = &display, .blast_marks = true});

    for (int x = 2; x < 7; x++)
        marked[x - 2] = grid_cell(shot, 2 * x, 0)->bg == 52 ? 'x' : '.';
    ck_assert_str_eq(marked, "x.xx.");
}
END_TEST

static int cells_of_colour(const struct grid *shot, uint8_t colour)
{
    int count = 0;

    for (int i = 0; i < shot->width * shot->height; i++)
        count += shot->cells[i].fg == colour || shot->cells[i].bg == colour;
    return count;
}

START_TEST(two_who_stand_on_one_spot_both_show)
{
    const struct display_mode display = {.max_tile = 6};

    fixture_begin(&fixture, "classic", "..... ..1.2 .....");
    fixture.world.players[1].body = fixture.world.players[0].body;

    const struct grid *shot =
        screenshot_take(&fixture.world, &(struct arena_view){.display = &display});

    for (int player = 0; player < 2; player++)
        ck_assert_int_ge(cells_of_colour(shot, player_colour(&display, player, NO_TEAM)), 8);
}
END_TEST

/* Every event but a death, which shows a player, at and around a tile. */
static void add_everything(struct effects *effects, struct point at)
{
    for (int type = 0; type < EVENT_COUNT; type++) {
        for (int dir = DIR_NONE; dir < DIR_COUNT; dir += 2) {
            struct event event = {type, .kind = BLOCK_CRATE, .at = point_move(at, dir, 1)};

            if (type != EVENT_DEATH)
                effects_add(effects, &event, 1);
        }
    }
}

static void copy_grid(struct grid *to, const struct grid *from)
{
    grid_resize(to, from->width, from->height);
    memcpy(to->cells, from->cells, sizeof *to->cells * from->width * from->height);
}

/* The middle of a tile, where fire and bombs leave no floor showing. */
static struct cell middle_of(const struct grid *shot, const struct display_mode *display, int x,
                             int y)
{
    struct board_layout layout = screenshot_layout(display, &fixture.world);
    struct size tile = layout.scale.tile, cell = layout.scale.cell;

    return *grid_cell(shot, (x * tile.width + tile.width / 2) / cell.width,
                      (y * tile.height + tile.height / 2) / cell.height);
}

START_TEST(effects_never_cover_fire_or_bombs)
{
    static const struct display_mode displays[] = {
        {.ascii = true}, {.max_tile = 8}, {.max_tile = 12}};
    const struct display_mode *display = &displays[_i];
    struct arena_view view = {.display = display};
    struct effects effects = {0};
    int changed = 0;

    fixture_begin(&fixture, "classic", "1.....2 ....... ....... ....... ....... ....... .......");
    fixture_plant(&fixture, 0, point_at(3, 3), 1, 1);
    fixture_plant(&fixture, 0, point_at(2, 2), 1, 40);
    fixture_run(&fixture, 3);
    copy_grid(&grid, screenshot_take(&fixture.world, &view));
    view.effects = &effects;
    for (add_everything(&effects, point_at(3, 3)); effects.count > 0;
         effects_advance(&effects, 2)) {
        const struct grid *shot = screenshot_take(&fixture.world, &view);

        changed += screenshot_hash(shot) != screenshot_hash(&grid);
        for (int at = 2; at <= 3; at++) {
            struct cell before = middle_of(&grid, display, at, at),
                        after = middle_of(shot, display, at, at);

            ck_assert_mem_eq(&before, &after, sizeof before);
        }
    }
    ck_assert_int_gt(changed, 5);
}
END_TEST

START_TEST(a_death_shows_however_much_else_breaks)
{
    struct effects effects = {0};

    for (int i = 0; i < MAX_EVENTS; i++)
        effects_add(&effects, &(struct event){.type = EVENT_CRATE}, 1);
    effects_add(&effects, &(struct event){.type = EVENT_DEATH, .player = 1, .at = {2, 0}}, 1);
    fixture_begin(&fixture, "classic", "1...2");
    assert_contains(
        text_of(&(struct arena_view){
            .display = &(struct display_mode){.ascii = true, .effect_level = EFFECTS_OFF},
            .effects = &effects}),
        "P1  x2");
}
END_TEST

/* How often the picture changes in `ticks`, and the fewest ticks between two changes. */
static int count_changes(const struct arena_view *view, int ticks, int *shortest)
{
    uint64_t last = screenshot_hash(screenshot_take(&fixture.world, view));
    int changes = 0, since = ticks;

    *shortest = ticks;
    while (ticks-- > 0) {
        fixture_run(&fixture, 1);

        uint64_t now = screenshot_hash(screenshot_take(&fixture.world, view));

        since++;
        if (now != last) {
            *shortest = min_int(*shortest, since);
            changes++;
            since = 0;
        }
        last = now;
    }
    return changes;
}

START_TEST(with_reduced_motion_a_still_world_is_a_still_picture)
{
    struct display_mode display = display_cases[_i];
    int shortest;

    display.reduced_motion = true;
    fixture_begin(&fixture, "classic", "1.+~@b>2");
    fixture_run(&fixture, TICKS_PER_SECOND);
    ck_assert_int_eq(
        count_changes(&(struct arena_view){.display = &display, .you = 1}, 80, &shortest), 0);
}
END_TEST

START_TEST(a_bomb_pulses_faster_when_due_but_under_three_times_a_second)
{
    struct display_mode display = {.reduced_motion = _i, .effect_level = EFFECTS_FEW};
    struct arena_view view = {.display = &display};
    int early, late;

    fixture_begin(&fixture, "classic", "1.....2");
    fixture_plant(&fixture, 0, point_at(3, 0), 1, 60);

    int changes = count_changes(&view, 40, &early) + count_changes(&view, 19, &late);

    if (display.reduced_motion) {
        ck_assert_int_eq(changes, 1);
    } else {
        ck_assert_int_lt(late, early);
        ck_assert_int_ge(3 * 2 * late, TICKS_PER_SECOND);
    }
}
END_TEST

/* Bytes a second for the first half minute of a battle. */
static int traffic(enum effect_level effect_level)
{
    enum { SECONDS = 30, PLAYERS = 4 };
    struct effects effects = {0};
    struct arena_view view = {.display = &(struct display_mode){.effect_level = effect_level},
                              .you = 1,
                              .effects = &effects};
    struct bot bots[PLAYERS];
    struct events events;

    fixture_begin(&fixture, "classic", "12 34");
    map_generate(&fixture.plan.map, 15, 13);
    fixture_restart(&fixture);
    buffer_free(&out);
    for (int i = 0; i < PLAYERS; i++)
        bot_begin(&bots[i], BOT_NORMAL, i, 1);
    for (int tick = 0; tick < SECONDS * TICKS_PER_SECOND; tick++) {
        for (int i = 0; i < PLAYERS; i++)
            fixture.commands[i] = bot_decide(&bots[i], &fixture.world);
        world_step(&fixture.world, fixture.commands, &events);
        effects_advance(&effects, 1);
        effects_add(&effects, events.list, events.count);
        ansi_update(&out, &shown, screenshot_take(&fixture.world, &view), DEPTH_256);
    }
    return (int)out.length / SECONDS;
}

START_TEST(fewer_effects_take_fewer_bytes)
{
    int full = traffic(EFFECTS_FULL), thin = traffic(EFFECTS_FEW);

    ck_assert_int_lt(thin, full);
    ck_assert_int_lt(traffic(EFFECTS_OFF), thin);
}
END_TEST

static int cells_drawn(struct rect area)
{
    struct grid part = grid_part(&grid, area);
    int count = 0;

    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++)
            count += grid_cell(&part, x, y)->code != ' ' ||
                     grid_cell(&part, x, y)->bg != INK_BACK || grid_cell(&part, x, y)->attrs;
    return count;
}

START_TEST(every_map_previews_inside_any_area)
{
    const struct catalog *catalog = shipped_catalog();
    struct rng rng = {_i};

    for (int i = 0; i < catalog->map_count; i++) {
        struct rect area = {1, 1, 1 + rng_below(&rng, 90), 1 + rng_below(&rng, 32)};

        grid_resize(&grid, area.width + 2, area.height + 2);
        map_preview(&grid, area, &catalog->maps[i].map, &display_cases[_i]);
        ck_assert_int_gt(cells_drawn(area), 0);
        ck_assert_int_eq(cells_drawn(grid_rect(&grid)), cells_drawn(area));
    }
}
END_TEST

START_TEST(an_arena_cut_by_the_window_is_the_same_picture)
{
    struct arena_view view = {.display = &display_cases[_i], .you = 1};

    fixture_begin(&fixture, "classic", "1.+~@b2 .>B#...");
    view.layout = screenshot_layout(view.display, &fixture.world);
    grid_resize(&grid, 5, 2);
    arena_draw(&grid, -3, -1, &fixture.world, &view);
    display_convert_grid(view.display, &grid);

    const struct grid *whole = screenshot_take(&fixture.world, &view);

    for (int y = 0; y < grid.height; y++)
        ck_assert_mem_eq(grid_cell(&grid, 0, y), grid_cell(whole, 3, y + 1),
                         5 * sizeof(struct cell));
}
END_TEST

static void draw_on(struct grid *target, const struct world *world, const struct arena_view *view)
{
    struct arena_view whole = *view;

    whole.layout = screenshot_layout(view->display, world);
    grid_resize(target, 100, 16);
    arena_draw(target, 0, 0, world, &whole);
}

/* `grid` keeps its last picture, and `shown` does not. */
START_TEST(a_picture_does_not_depend_on_the_one_before)
{
    struct display_mode display = {.max_tile = 8 - _i % 2 * 2, .blocks = _i / 2};
    struct arena_view view = {.display = &display, .you = 1};
    struct world *world = &fixture.world;
    struct rng rng = {_i};
    const uint8_t blocks[] = {BLOCK_NONE,  BLOCK_WALL, BLOCK_WALL | TILE_FALLEN,
                              BLOCK_CRATE, BLOCK_BOX,  BLOCK_BUSH};

    fixture_begin(&fixture, "classic", "1.+~.b2");

    for (int step = 0; step < 200; step++) {
        struct tile *tile = &world->tiles[1][2];
        int change = rng_below(&rng, 8);

        fixture_steer(&fixture, 0, STEER_HOLD, DIR_UP + step / 9 % 4);
        fixture_run(&fixture, 1);
        tile->floor = change == 0 ? rng_below(&rng, FLOOR_COUNT) : tile->floor;
        tile->item = change == 1 ? rng_below(&rng, ITEM_COUNT) : tile->item;
        world->theme = change == 2 ? rng_below(&rng, THEME_COUNT) : world->theme;
        display.palette = change == 3 ? rng_below(&rng, PALETTE_COUNT) : display.palette;
        view.backdrop ^= change == 4;
        tile->flags = change == 5 ? blocks[rng_below(&rng, COUNT(blocks))] : tile->flags;
        display.max_tile = change == 6 ? 14 - display.max_tile : display.max_tile;
        draw_on(&grid, world, &view);

        draw_on(&shown, world, &view);
        ck_assert(memcmp(grid.cells, shown.cells, sizeof(struct cell[16][100])) == 0);
    }
}
END_TEST

static int confetti(const struct display_mode *display, int age)
{
    grid_resize(&grid, 40, 12);
    for (int y = 0; y < grid.height; y++)
        grid_text(&grid, 0, y, STYLE(INK_TEXT), "a b c d");
    effects_confetti(&grid, grid_rect(&grid), display, age);
    ck_assert_int_eq(cells_drawn((struct rect){0, 0, 8, 12}), 4 * 12);
    return cells_drawn(grid_rect(&grid)) - 4 * 12;
}

START_TEST(confetti_spares_words_and_comes_to_rest)
{
    for (int age = 60; age < 120; age += 7)
        ck_assert_int_gt(confetti(&(struct display_mode){0}, age), 0);
    ck_assert_int_eq(confetti(&(struct display_mode){0}, CONFETTI_TICKS), 0);
    ck_assert_int_eq(confetti(&(struct display_mode){.reduced_motion = true}, 100), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_tile_is_the_largest_that_fits, 0, COUNT(fits));
    tcase_add_test(tests, in_ascii_a_tile_is_two_characters);
    tcase_add_test(tests, a_wall_casts_its_shadow_before_it_falls);
    tcase_add_loop_test(tests, in_images_a_walker_moves_evenly_between_ticks, 5, MAX_SPEED + 1);
    tcase_add_test(tests, blast_marks_show_what_a_bomb_will_burn);
    tcase_add_test(tests, two_who_stand_on_one_spot_both_show);
    tcase_add_loop_test(tests, effects_never_cover_fire_or_bombs, 0, 3);
    tcase_add_test(tests, a_death_shows_however_much_else_breaks);
    tcase_add_loop_test(tests, with_reduced_motion_a_still_world_is_a_still_picture, 0,
                        DISPLAY_CASE_COUNT);
    tcase_add_loop_test(tests, a_bomb_pulses_faster_when_due_but_under_three_times_a_second, 0, 2);
    tcase_add_test(tests, fewer_effects_take_fewer_bytes);
    tcase_add_loop_test(tests, every_map_previews_inside_any_area, 0, DISPLAY_CASE_COUNT);
    tcase_add_loop_test(tests, an_arena_cut_by_the_window_is_the_same_picture, 0,
                        DISPLAY_CASE_COUNT);
    tcase_add_loop_test(tests, a_picture_does_not_depend_on_the_one_before, 0, 6);
    tcase_add_test(tests, confetti_spares_words_and_comes_to_rest);
}

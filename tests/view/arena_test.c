#include "game/bot/bot.h"
#include "gfx/ansi_encoder.h"
#include "support/arena_fixture.h"
#include "support/screenshot.h"
#include "view/board.h"

static struct arena_fixture fixture;
static struct grid grid, shown;
static struct buffer out;

static const char *text_of(const struct arena_view *view)
{
    buffer_free(&out);
    screenshot_text(screenshot_take(&fixture.world, view), &out);
    return out.data;
}

START_TEST(a_tile_is_the_largest_that_fits)
{
    const struct display_mode best = {0};

    ck_assert_int_eq(scale_fit(&best, 21, 15, (struct size){63, 23}), 3);
    ck_assert_int_eq(scale_fit(&best, 21, 15, (struct size){63, 22}), SCALE_TEXT);
    ck_assert_int_eq(scale_fit(&best, 15, 13, (struct size){120, 30}), 4);
    ck_assert_int_eq(scale_fit(&best, 15, 13, (struct size){130, 44}), 6);
    ck_assert_int_eq(scale_fit(&best, 21, 15, (struct size){65535, 65535}), SCALE_LARGEST);
    ck_assert_int_eq(scale_fit(&best, 15, 13, (struct size){29, 99}), SCALE_NONE);
    ck_assert_int_eq(scale_fit(&(struct display_mode){.max_tile = 5}, 7, 7, (struct size){99, 99}),
                     4);
    ck_assert_int_eq(scale_fit(&(struct display_mode){.ascii = true}, 7, 7, (struct size){99, 99}),
                     SCALE_TEXT);
    for (int scale = SCALE_TEXT; scale <= SCALE_LARGEST; scale++) {
        struct point cell = point_at(4 * scale, (5 * scale + 1) / 2);

        assert_point(scale_tile_at(scale, cell.x, cell.y), 4, 5);
    }
}
END_TEST

START_TEST(in_ascii_a_tile_is_two_characters)
{
    struct arena_view view = {&(struct display_mode){.ascii = true}, .scale = SCALE_TEXT, .you = 1};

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
    struct arena_view view = {&(struct display_mode){.ascii = true}, .scale = SCALE_TEXT};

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

START_TEST(at_six_pixels_a_walker_moves_one_every_tick)
{
    static struct board board;
    int x = 0;

    fixture_begin(&fixture, "classic", "1...... 2......");
    board_begin(&board, &grid, 0, 0, (struct size){7, 7}, &(struct display_mode){0}, 6,
                THEME_CASTLE, 0);
    fixture_steer(&fixture, 0, STEER_HOLD, DIR_RIGHT);
    for (int tick = 0; tick < 20; tick++) {
        fixture_run(&fixture, 1);
        assert_point(board_walker_spot(&board, &fixture.world.players[0].body), x + 1, 0);
        x++;
    }
}
END_TEST

/* Every event that there is, at and around a tile. */
static void add_everything(struct effects *effects, struct point at)
{
    for (int type = 0; type < EVENT_COUNT; type++) {
        for (int dir = DIR_NONE; dir < DIR_COUNT; dir += 2) {
            struct event event = {type, .kind = BLOCK_CRATE, .at = point_move(at, dir, 1)};

            effects_add(effects, &event, 1);
        }
    }
}

/* Whether `a` has all that `b` has and `bare` lacks. A cell is two pixels, or one character. */
static bool keeps(const struct cell *a, const struct cell *b, const struct cell *bare)
{
    uint8_t lower[] = {a->code == ' ' ? a->bg : a->fg, b->code == ' ' ? b->bg : b->fg};

    if (b->code != ' ' && b->code != U'▄')
        return memcmp(b, bare, sizeof *b) == 0 || memcmp(a, b, sizeof *a) == 0;
    return (b->bg == bare->bg || a->bg == b->bg) &&
           (lower[1] == (bare->code == U'▄' ? bare->fg : bare->bg) || lower[0] == lower[1]);
}

static void copy_photo(struct grid *to, const struct grid *from)
{
    grid_resize(to, from->width, from->height);
    memcpy(to->cells, from->cells, sizeof *to->cells * from->width * from->height);
}

START_TEST(effects_never_cover_fire_or_bombs)
{
    struct arena_view view = {&display_cases[_i].display, .scale = display_cases[_i].scale};
    struct effects effects = {0};
    struct world safe;
    int covered = 0, changed = 0;

    fixture_begin(&fixture, "classic", "1.....2 ....... ....... ....... ....... ....... .......");
    fixture_plant(&fixture, 0, point_at(3, 3), 1, 1);
    fixture_plant(&fixture, 0, point_at(2, 2), 1, 40);
    fixture_run(&fixture, 3);
    safe = fixture.world;
    safe.bomb_count = safe.blast_count = 0;
    copy_photo(&shown, screenshot_take(&safe, &view));
    copy_photo(&grid, screenshot_take(&fixture.world, &view));

    view.effects = &effects;
    for (add_everything(&effects, point_at(3, 3)); effects.count > 0;
         effects_advance(&effects, 2)) {
        const struct grid *shot = screenshot_take(&fixture.world, &view);

        changed += screenshot_hash(shot) != screenshot_hash(&grid);
        for (int i = 0; i < grid.width * grid.height; i++)
            covered += !keeps(&shot->cells[i], &grid.cells[i], &shown.cells[i]);
    }
    ck_assert_int_gt(changed, 5);
    ck_assert_int_eq(covered, 0);
}
END_TEST

START_TEST(a_death_shows_however_much_else_breaks)
{
    struct effects effects = {0};

    for (int i = 0; i < MAX_EVENTS; i++)
        effects_add(&effects, &(struct event){.type = EVENT_CRATE}, 1);
    effects_add(&effects, &(struct event){.type = EVENT_DEATH, .player = 1, .at = {2, 0}}, 1);
    fixture_begin(&fixture, "classic", "1...2");
    assert_contains(text_of(&(struct arena_view){
                        &(struct display_mode){.ascii = true, .effect_level = EFFECTS_OFF},
                        SCALE_TEXT, .effects = &effects}),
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

START_TEST(a_still_world_is_a_still_picture)
{
    int shortest;

    fixture_begin(&fixture, "classic", "1.+~@b2");
    fixture_run(&fixture, TICKS_PER_SECOND);
    ck_assert_int_eq(count_changes(&(struct arena_view){&display_cases[_i].display,
                                                        display_cases[_i].scale, .you = 1},
                                   20, &shortest),
                     0);
}
END_TEST

START_TEST(a_bomb_pulses_faster_when_due_but_under_three_times_a_second)
{
    struct display_mode display = {.reduced_motion = _i};
    struct arena_view view = {&display, .scale = 3};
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
    struct arena_view view = {&(struct display_mode){.effect_level = effect_level}, 3, .you = 1,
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

START_TEST(a_battle_fits_a_thin_link_and_thins_out_further)
{
    int full = traffic(EFFECTS_FULL), thin = traffic(EFFECTS_FEW);

    ck_assert_int_lt(full, 12000);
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
            count += grid_cell(&part, x, y)->code != ' ' || grid_cell(&part, x, y)->bg != INK_BACK;
    return count;
}

START_TEST(every_map_previews_inside_any_area)
{
    const struct catalog *catalog = shipped_catalog();
    struct rng rng = {_i};

    for (int i = 0; i < catalog->map_count; i++) {
        struct rect area = {1, 1, 1 + rng_below(&rng, 90), 1 + rng_below(&rng, 32)};

        grid_resize(&grid, area.width + 2, area.height + 2);
        arena_preview(&grid, area, &catalog->maps[i].map, &display_cases[_i].display);
        ck_assert_int_gt(cells_drawn(area), 0);
        ck_assert_int_eq(cells_drawn(grid_rect(&grid)), cells_drawn(area));
    }
}
END_TEST

START_TEST(an_arena_cut_by_the_window_is_the_same_picture)
{
    struct arena_view view = {&display_cases[_i].display, .scale = display_cases[_i].scale,
                              .you = 1};

    fixture_begin(&fixture, "classic", "1.+~@b2 .>B#...");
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
    grid_resize(target, 100, 16);
    arena_draw(target, 0, 0, world, view);
}

START_TEST(a_picture_does_not_depend_on_the_one_before)
{
    struct display_mode display = display_cases[_i].display;
    struct arena_view view = {&display, .scale = display_cases[_i].scale, .you = 1};
    struct world *world = &fixture.world;
    struct rng rng = {_i};

    fixture_begin(&fixture, "classic", "1.+~.b2");

    struct world other = *world;

    other.tiles[1][3].flags = BLOCK_CRATE;
    for (int step = 0; step < 200; step++) {
        struct tile *tile = &world->tiles[1][2];
        int change = rng_below(&rng, 8);

        world->tick++;
        tile->floor = change == 0 ? rng_below(&rng, FLOOR_COUNT) : tile->floor;
        tile->item = change == 1 ? rng_below(&rng, ITEM_COUNT) : tile->item;
        world->theme = change == 2 ? rng_below(&rng, THEME_COUNT) : world->theme;
        display.palette = change == 3 ? rng_below(&rng, PALETTE_COUNT) : display.palette;
        view.backdrop ^= change == 4;
        draw_on(&grid, world, &view);
        draw_on(&shown, &other, &view);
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
    tcase_add_test(tests, a_tile_is_the_largest_that_fits);
    tcase_add_test(tests, in_ascii_a_tile_is_two_characters);
    tcase_add_test(tests, a_wall_casts_its_shadow_before_it_falls);
    tcase_add_test(tests, at_six_pixels_a_walker_moves_one_every_tick);
    tcase_add_loop_test(tests, effects_never_cover_fire_or_bombs, 0, DISPLAY_CASE_COUNT);
    tcase_add_test(tests, a_death_shows_however_much_else_breaks);
    tcase_add_loop_test(tests, a_still_world_is_a_still_picture, 0, DISPLAY_CASE_COUNT);
    tcase_add_loop_test(tests, a_bomb_pulses_faster_when_due_but_under_three_times_a_second, 0, 2);
    tcase_add_test(tests, a_battle_fits_a_thin_link_and_thins_out_further);
    tcase_add_loop_test(tests, every_map_previews_inside_any_area, 0, DISPLAY_CASE_COUNT);
    tcase_add_loop_test(tests, an_arena_cut_by_the_window_is_the_same_picture, 0,
                        DISPLAY_CASE_COUNT);
    tcase_add_loop_test(tests, a_picture_does_not_depend_on_the_one_before, 0, DISPLAY_CASE_COUNT);
    tcase_add_test(tests, confetti_spares_words_and_comes_to_rest);
}

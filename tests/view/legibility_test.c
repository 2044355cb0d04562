/* Whatever matters in play can be told from all else, in every display mode and without its colour.
 */
#include "support/arena_fixture.h"
#include "support/screenshot.h"
#include "view/icon.h"

enum { TICK = 100, MOST_THINGS = 64 };

static const struct point middle = {1, 1};

struct comparison {
    const struct display_mode *display_case;
    bool teams;
    int count;
    uint64_t shapes[MOST_THINGS];
    const char *names[MOST_THINGS];
};

static struct world empty(int theme)
{
    return (struct world){
        .width = 3, .height = 3, .theme = theme, .tick = TICK, .closing_walls.begins = LAST_TICK};
}

static void compare(struct comparison *seen, const char *name, const struct world *world,
                    unsigned you)
{
    const struct display_mode *display_case = seen->display_case;
    struct arena_view view = {.display = display_case, .you = you, .teams = seen->teams};
    uint64_t shape = screenshot_shape(screenshot_take(world, &view));

    for (int i = 0; i < seen->count; i++)
        if (seen->shapes[i] == shape)
            ck_abort_msg("%s looks like %s in theme %d", name, seen->names[i], world->theme);
    seen->names[seen->count] = name;
    seen->shapes[seen->count++] = shape;
}

static void compare_tiles(struct comparison *seen, int theme)
{
    for (int symbol = '!'; symbol <= '~'; symbol++) {
        struct world world = empty(theme);

        if (!strchr("?12345678", symbol) && map_symbol_tile((char)symbol, &world.tiles[1][1]))
            compare(seen, map_symbol_title((char)symbol), &world, 0);
    }
}

static void compare_dangers(struct comparison *seen, int theme)
{
    struct world world = empty(theme);

    world.bomb_count = 1;
    world.bombs[0] = (struct bomb){middle, .due = TICK + 30};
    compare(seen, "a bomb", &world, 0);
    world.bombs[0].rubber = true;
    compare(seen, "a rubber bomb", &world, 0);
    world.bombs[0].spike = true;
    compare(seen, "a spike bomb", &world, 0);
    world.bombs[0].remote = true;
    compare(seen, "a remote bomb", &world, 0);
    world.bombs[0].due = TICK + 2;
    compare(seen, "a bomb that is due", &world, 0);

    world.bombs[0].slide = DIR_RIGHT;
    world.bombs[0].flight = (struct flight){.tiles = 1, .ticks = FLIGHT_PACE};
    compare(seen, "a bomb's shadow", &world, 0);

    world = empty(theme);
    world.objective = OBJECTIVE_CROWN;
    world.contest.crown = middle;
    compare(seen, "the crown", &world, 0);
    world.objective = OBJECTIVE_PAINT;
    world.contest.paint[middle.y][middle.x] = 1;
    compare(seen, "paint", &world, 0);

    world = empty(theme);
    world.blast_count = 1;
    world.blasts[0] = (struct blast){middle, .lit = TICK - 3};
    compare(seen, "fire", &world, 0);
}

static struct world with_player(int theme, int index, struct player player)
{
    struct world world = empty(theme);

    world.player_count = index + 1;
    for (int i = 0; i < index; i++)
        world.players[i].state = PLAYER_DEAD;
    player.body.at = centre_of(middle);
    world.players[index] = player;
    return world;
}

static void compare_states(struct comparison *seen, int theme)
{
    static const struct {
        const char *name;
        struct player player;
        unsigned you;
    } states[] = {
        {"a player", .you = 0},
        {"you", .you = 1},
        {"a shield", .player.carried[ITEM_SHIELD] = 1},
        {"a curse", .player.curse = CURSE_SLOW},
        {"a bubble", .player = {.state = PLAYER_TRAPPED, .trapped_ticks = 90}},
        {"a mount", .player.carried[ITEM_EGG] = 1},
        {"a daze", .player.dazed_ticks = DAZE_TICKS},
        {"a crown worn", .player.crowned = true},
        {"a ghost", .player.state = PLAYER_GHOST},
    };

    for (int i = 0; i < COUNT(states); i++) {
        struct world world = with_player(theme, 0, states[i].player);

        compare(seen, states[i].name, &world, states[i].you);
    }
}

START_TEST(every_thing_has_a_shape_of_its_own)
{
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        struct comparison seen = {.display_case = &display_cases[_i]};

        compare_tiles(&seen, theme);
        ck_assert_int_ge(seen.count, 2 * (ITEM_COUNT - 1) + FLOOR_COUNT + 4);
        compare_dangers(&seen, theme);
        compare_states(&seen, theme);
    }
}
END_TEST

START_TEST(players_and_teams_need_no_colour_where_it_is_doubtful)
{
    const struct display_mode *display = &display_cases[_i];
    bool doubtful = !display_has_pixels(display) || display->depth == DEPTH_8 ||
                    display->palette == PALETTE_COLOUR_BLIND;
    struct comparison players = {.display_case = &display_cases[_i]},
                      teams = {.display_case = &display_cases[_i], .teams = true};

    for (int i = 0; i < MAX_PLAYERS; i++) {
        struct world alone = with_player(THEME_CASTLE, i, (struct player){0});
        struct world in_team = with_player(THEME_CASTLE, 0, (struct player){.team = i});

        if (doubtful) {
            compare(&players, "a player", &alone, 0);
            compare(&teams, "a team", &in_team, 0);
        }
        for (int other = 0; other < i && display->depth <= DEPTH_16; other++) {
            ck_assert_int_ne(player_colour(display, i, NO_TEAM),
                             player_colour(display, other, NO_TEAM));
            ck_assert_int_ne(team_colour(display, i), team_colour(display, other));
        }
    }
}
END_TEST

START_TEST(a_character_faces_where_it_walks)
{
    struct comparison seen = {.display_case = &display_cases[_i]};

    for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
        struct world world = with_player(THEME_CASTLE, 0, (struct player){.body.facing = dir});

        compare(&seen, "a facing", &world, 0);
    }
}
END_TEST

START_TEST(every_theme_has_its_own_walls_and_crates)
{
    struct comparison seen = {.display_case = &display_cases[_i]};

    for (int theme = 0; theme < THEME_COUNT; theme++) {
        struct world world = empty(theme);

        world.width = 4;
        world.tiles[0][0].flags = world.tiles[1][1].flags = BLOCK_WALL;
        world.tiles[1][2].flags = BLOCK_CRATE;
        compare(&seen, names_at(&theme_names, theme), &world, 0);
    }
}
END_TEST

START_TEST(someone_unseen_leaves_no_trace)
{
    struct arena_view view = {.display = &display_cases[_i], .you = EVERYBODY};
    struct world nobody = empty(THEME_GARDEN);
    struct world hidden = with_player(THEME_GARDEN, 0, (struct player){.state = PLAYER_UNSEEN});
    uint64_t expected = screenshot_hash(screenshot_take(&nobody, &view));

    ck_assert(screenshot_hash(screenshot_take(&hidden, &view)) == expected);
}
END_TEST

void add_tests(TCase *tests)
{
    enum { SMALLEST_CASE_COUNT = 2 }; /* there themes differ only in colour */

    tcase_add_loop_test(tests, every_thing_has_a_shape_of_its_own, 0, DISPLAY_CASE_COUNT);
    tcase_add_loop_test(tests, players_and_teams_need_no_colour_where_it_is_doubtful, 0,
                        DISPLAY_CASE_COUNT);
    tcase_add_loop_test(tests, a_character_faces_where_it_walks, 0, FULL_COLOUR_CASE_COUNT);
    tcase_add_loop_test(tests, every_theme_has_its_own_walls_and_crates, 0,
                        FULL_COLOUR_CASE_COUNT - SMALLEST_CASE_COUNT);
    tcase_add_loop_test(tests, someone_unseen_leaves_no_trace, 0, DISPLAY_CASE_COUNT);
}

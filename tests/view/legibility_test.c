/* Whatever matters in play can be told from all else, on every rung and without its colour. */
#include "support/arena_fixture.h"
#include "support/screenshot.h"
#include "view/icon.h"

enum { TICK = 100, MOST_THINGS = 64 };

static const struct point middle = {1, 1};

struct monster_intro {
    const struct display_case *display_case;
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

static void line_up(struct monster_intro *lineup, const char *name, const struct world *world,
                    unsigned you)
{
    const struct display_case *display_case = lineup->display_case;
    struct arena_view view = {&display_case->display, display_case->scale, .you = you,
                              .teams = lineup->teams};
    uint64_t shape = screenshot_shape(screenshot_take(world, &view));

    for (int i = 0; i < lineup->count; i++)
        if (lineup->shapes[i] == shape)
            ck_abort_msg("%s looks like %s in theme %d", name, lineup->names[i], world->theme);
    lineup->names[lineup->count] = name;
    lineup->shapes[lineup->count++] = shape;
}

static void line_up_tiles(struct monster_intro *lineup, int theme)
{
    for (int symbol = '!'; symbol <= '~'; symbol++) {
        struct world world = empty(theme);

        if (!strchr("?12345678", symbol) && map_symbol_tile((char)symbol, &world.tiles[1][1]))
            line_up(lineup, map_symbol_title((char)symbol), &world, 0);
    }
}

static void line_up_dangers(struct monster_intro *lineup, int theme)
{
    struct world world = empty(theme);

    world.bomb_count = 1;
    world.bombs[0] = (struct bomb){middle, .due = TICK + 30};
    line_up(lineup, "a bomb", &world, 0);
    world.bombs[0].remote = true;
    line_up(lineup, "a remote bomb", &world, 0);
    world.bombs[0].due = TICK + 2;
    line_up(lineup, "a bomb that is due", &world, 0);

    world = empty(theme);
    world.blast_count = 1;
    world.blasts[0] = (struct blast){middle, .lit = TICK - 3};
    line_up(lineup, "fire", &world, 0);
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

static void line_up_states(struct monster_intro *lineup, int theme)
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
        {"a ghost", .player.state = PLAYER_GHOST},
    };

    for (int i = 0; i < COUNT(states); i++) {
        struct world world = with_player(theme, 0, states[i].player);

        line_up(lineup, states[i].name, &world, states[i].you);
    }
}

START_TEST(every_thing_has_a_shape_of_its_own)
{
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        struct monster_intro lineup = {.display_case = &display_cases[_i]};

        line_up_tiles(&lineup, theme);
        ck_assert_int_ge(lineup.count, 2 * (ITEM_COUNT - 1) + FLOOR_COUNT + 4);
        line_up_dangers(&lineup, theme);
        line_up_states(&lineup, theme);
    }
}
END_TEST

START_TEST(players_and_teams_need_no_colour_where_it_is_doubtful)
{
    const struct display_mode *display = &display_cases[_i].display;
    bool doubtful = !display_has_pixels(display) || display->depth == DEPTH_8 ||
                    display->palette == PALETTE_COLOUR_BLIND;
    struct monster_intro players = {.display_case = &display_cases[_i]},
                         teams = {.display_case = &display_cases[_i], .teams = true};

    for (int i = 0; i < MAX_PLAYERS; i++) {
        struct world alone = with_player(THEME_CASTLE, i, (struct player){0});
        struct world in_team = with_player(THEME_CASTLE, 0, (struct player){.team = i});

        if (doubtful) {
            line_up(&players, "a player", &alone, 0);
            line_up(&teams, "a team", &in_team, 0);
        }
        for (int other = 0; other < i && display->depth <= DEPTH_16; other++) {
            ck_assert_int_ne(icon_player_colour(display, i, NO_TEAM),
                             icon_player_colour(display, other, NO_TEAM));
            ck_assert_int_ne(icon_team_colour(display, i), icon_team_colour(display, other));
        }
    }
}
END_TEST

START_TEST(a_character_faces_where_it_walks)
{
    struct monster_intro lineup = {.display_case = &display_cases[_i]};

    for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
        struct world world = with_player(THEME_CASTLE, 0, (struct player){.body.facing = dir});

        line_up(&lineup, "a facing", &world, 0);
    }
}
END_TEST

START_TEST(every_theme_has_its_own_walls_and_crates)
{
    struct monster_intro lineup = {.display_case = &display_cases[_i]};

    for (int theme = 0; theme < THEME_COUNT; theme++) {
        struct world world = empty(theme);

        world.width = 4;
        world.tiles[0][0].flags = world.tiles[1][1].flags = BLOCK_WALL;
        world.tiles[1][2].flags = BLOCK_CRATE;
        line_up(&lineup, names_at(&theme_names, theme), &world, 0);
    }
}
END_TEST

START_TEST(someone_unseen_leaves_no_trace)
{
    struct arena_view view = {&display_cases[_i].display, .scale = display_cases[_i].scale,
                              .you = EVERYBODY};
    struct world nobody = empty(THEME_GARDEN);
    struct world hidden = with_player(THEME_GARDEN, 0, (struct player){.state = PLAYER_UNSEEN});
    uint64_t expected = screenshot_hash(screenshot_take(&nobody, &view));

    ck_assert(screenshot_hash(screenshot_take(&hidden, &view)) == expected);
}
END_TEST

void add_tests(TCase *tests)
{
    enum { FULL_COLOUR_RUNGS = 5 };

    tcase_add_loop_test(tests, every_thing_has_a_shape_of_its_own, 0, DISPLAY_CASE_COUNT);
    tcase_add_loop_test(tests, players_and_teams_need_no_colour_where_it_is_doubtful, 0,
                        DISPLAY_CASE_COUNT);
    tcase_add_loop_test(tests, a_character_faces_where_it_walks, 0, FULL_COLOUR_RUNGS);
    tcase_add_loop_test(tests, every_theme_has_its_own_walls_and_crates, 0, FULL_COLOUR_RUNGS);
    tcase_add_loop_test(tests, someone_unseen_leaves_no_trace, 0, DISPLAY_CASE_COUNT);
}

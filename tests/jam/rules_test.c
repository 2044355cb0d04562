/* The rules of Bomberjam, one at a time, on boards that start bare but for their pillars. */
#include "jam/rules/dotnet_rng.h"
#include "jam/rules/game.h"
#include "support/suite.h"

static struct jam_game game;
static struct jam_player *const players = game.players;

static void put(int id, int x, int y)
{
    players[id].cell = jam_cell(x, y);
}

/* Players 0 to 3 are top left, top right, bottom left and bottom right. */
static void begin_bare(void)
{
    struct jam_rules rules = jam_contest_rules;

    rules.shuffle_players = rules.bomb_bonuses = rules.fire_bonuses = 0;
    jam_begin(&game, &rules, 1);
    game.blocks = (struct jam_set){0};
}

static void bomb(int x, int y, int owner, int countdown, int range)
{
    jam_items_add(&game.bombs, (struct jam_item){.id = game.next_id++,
                                                 .cell = jam_cell(x, y),
                                                 .owner = owner,
                                                 .countdown = countdown,
                                                 .range = range});
}

static void bonus(int x, int y, enum jam_bonus kind)
{
    jam_items_add(&game.bonuses,
                  (struct jam_item){.id = game.next_id++, .cell = jam_cell(x, y), .kind = kind});
}

/* A letter for each player from 0: u, d, l, r, b, '.' to stay, '-' for no action. */
static void act(const char *letters)
{
    static const char known[] = "udlr.b-";
    enum jam_action actions[JAM_PLAYERS] = {JAM_STAY, JAM_STAY, JAM_STAY, JAM_STAY};

    for (int id = 0; letters[id]; id++)
        actions[id] = (enum jam_action)(strchr(known, letters[id]) - known);
    jam_step(&game, actions);
}

static void pass(int ticks)
{
    while (ticks-- > 0)
        act("");
}

static void skip_to(int tick)
{
    game.tick = tick;
    game.countdown = max_int(game.rules.sudden_death - tick, 0);
}

#define has(set, x, y)      jam_set_has(&game.set, jam_cell(x, y))
#define assert_at(id, x, y) ck_assert_int_eq(players[id].cell, jam_cell(x, y))

START_TEST(the_rng_matches_dotnet)
{
    static const int32_t rows[][4] = {
        {0, 1559595546, 1755192844, 1649316166},
        {42, 1434747710, 302596119, 269548474},
        {-5, 726643700, 610783965, 564707973},
        {2000000000, 224431583, 2141996799, 1553033465},
        {INT32_MAX, 1559595546, 1755192844, 1649316172},
        {INT32_MIN, 1559595546, 1755192844, 1649316172},
    };
    struct dotnet_rng rng;

    for (int i = 0; i < COUNT(rows); i++) {
        dotnet_rng_seed(&rng, rows[i][0]);
        for (int k = 1; k < 4; k++)
            ck_assert_int_eq(dotnet_rng_raw(&rng), rows[i][k]);
    }
}
END_TEST

START_TEST(a_board_has_80_blocks_free_corners_and_bonuses_only_at_the_top)
{
    for (int seed = -20; seed < 20; seed++) {
        jam_begin(&game, &jam_contest_rules, seed);
        ck_assert_int_eq(jam_set_count(game.blocks), 80);
        ck_assert_int_eq(jam_set_count(game.walls), 30);
        for (int id = 0; id < JAM_PLAYERS; id++) {
            ck_assert_int_eq(jam_player_at(&game, players[id].cell), id);
            ck_assert_int_ge(
                jam_set_count(jam_set_spread(jam_set_of(players[id].cell), jam_walkable(&game))),
                3);
        }

        struct jam_set hidden = jam_set_or(game.hidden[0], game.hidden[1]);

        ck_assert_int_eq(jam_set_count(hidden), 16);
        while (jam_set_any(hidden))
            ck_assert_int_lt(jam_set_take(&hidden), 80);
    }
    ck_assert_int_eq(game.tick, 1);
    ck_assert_int_eq(game.countdown, 239);
}
END_TEST

START_TEST(a_set_spreads_to_its_neighbours_without_wrapping)
{
    for (int cell = 0; cell < JAM_CELLS; cell++) {
        struct jam_set spread = jam_set_spread(jam_set_of(cell), jam_set_not((struct jam_set){0}));

        for (int other = 0; other < JAM_CELLS; other++)
            ck_assert(jam_set_has(&spread, other) == (jam_distance(cell, other) <= 1));
    }
}
END_TEST

START_TEST(edges_walls_blocks_and_bombs_refuse_a_move)
{
    begin_bare();
    put(1, 1, 0);
    jam_set_add(&game.blocks, jam_cell(0, 9));
    bomb(11, 10, 3, 8, 1);
    act("ldul");
    assert_at(0, 0, 0);
    assert_at(1, 1, 0);
    assert_at(2, 0, 10);
    assert_at(3, 12, 10);
}
END_TEST

START_TEST(lower_ids_move_first)
{
    begin_bare();
    put(1, 2, 0);
    act("rl"); /* a contested cell */
    assert_at(0, 1, 0);
    assert_at(1, 2, 0);
    act("rl"); /* no swapping */
    assert_at(0, 1, 0);
    act("rr"); /* 0 cannot follow 1 */
    assert_at(0, 1, 0);
    put(1, 2, 0);
    act("ll"); /* 1 can follow 0 */
    assert_at(1, 1, 0);
}
END_TEST

START_TEST(a_bomb_burns_for_one_state_and_comes_back_a_tick_later)
{
    begin_bare();
    act("b");
    ck_assert_int_eq(game.bombs.slot[0].countdown, 8);
    put(0, 6, 6);
    act("b");
    ck_assert_int_eq(jam_set_count(game.bombs.cells), 1);
    pass(6);
    ck_assert(!jam_set_any(game.flames));
    pass(1);
    ck_assert_int_eq(jam_set_count(game.flames), 5);
    ck_assert(has(flames, 2, 0) && has(flames, 0, 2) && !jam_set_any(game.bombs.cells));
    ck_assert_int_eq(players[0].bombs_left, 0);
    pass(1);
    ck_assert(!jam_set_any(game.flames));
    ck_assert_int_eq(players[0].bombs_left, 1);
}
END_TEST

START_TEST(a_cell_holds_one_bomb)
{
    begin_bare();
    players[0].max_bombs = 2;
    act("b");
    act("b");
    ck_assert_int_eq(players[0].bombs_left, 1);
}
END_TEST

START_TEST(a_block_stops_every_ray_and_pays_the_first_slot)
{
    begin_bare();
    jam_set_add(&game.blocks, jam_cell(5, 0));
    bomb(6, 0, 1, 1, 3);
    bomb(4, 0, 0, 1, 1);
    pass(1);
    ck_assert(has(flames, 5, 0) && !has(blocks, 5, 0) && !has(flames, 2, 0));
    ck_assert_int_eq(players[1].score, 5);
    ck_assert_int_eq(players[0].score, 0);
}
END_TEST

START_TEST(a_ray_sets_off_a_bomb_and_goes_on)
{
    begin_bare();
    bomb(2, 2, 0, 1, 4);
    bomb(4, 2, 1, 7, 1);
    jam_set_add(&game.blocks, jam_cell(4, 3));
    pass(1);
    ck_assert(has(flames, 6, 2) && has(flames, 4, 1) && !jam_set_any(game.bombs.cells));
    ck_assert_int_eq(players[1].score, 5);
}
END_TEST

START_TEST(a_bonus_outlives_only_the_flame_that_uncovers_it)
{
    begin_bare();
    jam_set_add(&game.blocks, jam_cell(5, 0));
    jam_set_add(&game.hidden[JAM_BONUS_FIRE], jam_cell(5, 0));
    bomb(4, 0, 0, 1, 1);
    bomb(6, 0, 0, 3, 1);
    pass(2);
    ck_assert(has(bonuses.cells, 5, 0));
    ck_assert_int_eq(game.bonuses.slot[0].id, 2);
    pass(1);
    ck_assert(!has(bonuses.cells, 5, 0));
}
END_TEST

START_TEST(a_bomb_spares_the_bonus_under_it)
{
    begin_bare();
    bonus(4, 0, JAM_BONUS_BOMB);
    bomb(4, 0, 0, 1, 2);
    pass(1);
    ck_assert(has(bonuses.cells, 4, 0));
}
END_TEST

START_TEST(bonuses_add_a_bomb_or_range_and_no_points)
{
    begin_bare();
    bonus(1, 0, JAM_BONUS_BOMB);
    bonus(2, 0, JAM_BONUS_FIRE);
    act("r");
    ck_assert(players[0].max_bombs == 2 && players[0].bombs_left == 1);
    act("r");
    ck_assert(players[0].range == 3 && players[0].bombs_left == 2 && players[0].score == 0);
    ck_assert(!jam_set_any(game.bonuses.cells));
}
END_TEST

START_TEST(a_new_item_takes_the_slot_freed_last)
{
    begin_bare();
    bomb(4, 4, 3, 1, 1);
    bomb(8, 4, 3, 1, 1);
    act("bbb");
    ck_assert_int_eq(game.bombs.slot[1].id, 2);
    ck_assert_int_eq(game.bombs.slot[0].id, 3);
    ck_assert_int_eq(game.bombs.slot[2].id, 4);
}
END_TEST

START_TEST(a_hit_costs_ten_pays_twenty_and_sends_home)
{
    begin_bare();
    put(0, 4, 4);
    players[0].score = 25;
    bomb(4, 3, 1, 1, 2);
    act("r");
    assert_at(0, 4, 4);
    ck_assert(players[0].score == 15 && players[0].respawning == 10 && players[1].score == 20);
    act("r");
    assert_at(0, 0, 0);
    act("r");
    assert_at(0, 1, 0);
}
END_TEST

START_TEST(a_respawning_player_neither_bombs_nor_is_hit)
{
    begin_bare();
    players[0].respawning = 3;
    bomb(1, 0, 1, 1, 2);
    act("b");
    act("b");
    ck_assert(players[1].score == 0 && !jam_set_any(game.bombs.cells));
    act("b");
    ck_assert(has(bombs.cells, 0, 0));
}
END_TEST

START_TEST(home_is_the_first_free_cell_by_rows_and_its_bonus_is_left)
{
    begin_bare();
    put(3, 4, 4);
    players[3].respawning = 10;
    bomb(12, 10, 0, 8, 1);
    put(0, 12, 9);
    bonus(11, 10, JAM_BONUS_FIRE);
    pass(1);
    assert_at(3, 11, 10);
    ck_assert(has(bonuses.cells, 11, 10) && players[3].range == 2);
}
END_TEST

START_TEST(a_suicide_pays_nobody_and_a_score_stops_at_zero)
{
    begin_bare();
    jam_set_add(&game.blocks, jam_cell(1, 0));
    act("b");
    pass(8);
    for (int id = 0; id < JAM_PLAYERS; id++)
        ck_assert_int_eq(players[id].score, 0);
    ck_assert_int_eq(players[0].respawning, 10);
}
END_TEST

START_TEST(blame_goes_by_countdown_then_distance_then_order)
{
    static const struct {
        int far_x, near_countdown, attacker;
    } cases[] = {{2, 5, 1}, {2, 1, 2}, {3, 1, 1}};

    for (int i = 0; i < COUNT(cases); i++) {
        begin_bare();
        put(0, 4, 4);
        bomb(cases[i].far_x, 4, 1, 1, 3);
        bomb(5, 4, 2, cases[i].near_countdown, 1);
        pass(1);
        ck_assert_int_eq(players[cases[i].attacker].score, 20);
        ck_assert_int_eq(players[3 - cases[i].attacker].score, 0);
    }
}
END_TEST

START_TEST(walking_into_flames_collects_first_and_then_hurts)
{
    begin_bare();
    bonus(1, 0, JAM_BONUS_FIRE);
    bomb(1, 0, 1, 1, 0);
    act("r");
    assert_at(0, 1, 0);
    ck_assert(players[0].range == 3 && players[0].respawning == 10 && players[1].score == 20);
}
END_TEST

START_TEST(only_the_living_time_out)
{
    begin_bare();
    jam_kill(&game, 1);
    act("--");
    ck_assert(players[0].timed_out && !players[1].timed_out && !players[2].timed_out);
    act("");
    ck_assert(!players[0].timed_out);
}
END_TEST

START_TEST(the_dead_do_not_block_or_burn_but_still_score)
{
    begin_bare();
    put(1, 1, 0);
    jam_kill(&game, 1);
    act("r");
    assert_at(0, 1, 0);
    bomb(2, 0, 1, 1, 1);
    pass(1);
    ck_assert(players[1].score == 20 && players[1].respawning == 0);
}
END_TEST

START_TEST(the_spiral_covers_the_board_clockwise)
{
    struct jam_set seen = {0};

    for (int i = 0; i < JAM_CELLS; i++) {
        jam_set_add(&seen, jam_spiral(i));
        ck_assert(i == 0 || jam_distance(jam_spiral(i - 1), jam_spiral(i)) == 1);
    }
    ck_assert_int_eq(jam_set_count(seen), JAM_CELLS);
    ck_assert_int_eq(jam_spiral(12), jam_cell(12, 0));
    ck_assert_int_eq(jam_spiral(142), jam_cell(7, 5));
    ck_assert_int_eq(jam_spiral(143), JAM_NOWHERE);
}
END_TEST

START_TEST(a_wall_kills_the_respawning_and_takes_bombs_unexploded)
{
    begin_bare();
    skip_to(238);
    players[0].respawning = 8;
    players[0].score = 15;
    bomb(1, 0, 1, 3, 5);
    bonus(2, 0, JAM_BONUS_BOMB);
    pass(1);
    ck_assert(players[0].alive && game.countdown == 1);
    pass(1);
    ck_assert(!players[0].alive && players[0].score == 15 && has(walls, 0, 0));
    pass(1);
    ck_assert(!jam_set_any(game.bombs.cells) && !jam_set_any(game.flames));
    pass(1);
    ck_assert(!jam_set_any(game.bonuses.cells));
}
END_TEST

START_TEST(a_hit_kills_in_sudden_death_and_the_survivor_gets_fifty)
{
    begin_bare();
    skip_to(300);
    jam_kill(&game, 0);
    put(1, 6, 5);
    put(2, 6, 3);
    bomb(6, 4, 3, 1, 1);
    pass(1);
    ck_assert(game.finished);
    ck_assert_int_eq(players[3].score, 90);
    /* The ray up is cast first, so 2 died before 1. */
    for (int id = 0; id < JAM_PLAYERS; id++)
        ck_assert_int_eq(jam_rank(&game, id), ((int[]){4, 2, 3, 1})[id]);
}
END_TEST

START_TEST(score_outranks_survival_and_nobody_need_survive)
{
    begin_bare();
    players[0].score = 5;
    for (int id = 0; id < JAM_PLAYERS; id++)
        jam_kill(&game, id);
    ck_assert(!game.finished);
    pass(1);
    ck_assert(game.finished && players[3].score == 0);
    ck_assert(jam_rank(&game, 0) == 1 && jam_rank(&game, 3) == 2);
}
END_TEST

START_TEST(configured_rules_are_played)
{
    struct jam_rules rules = {.range = 1,
                              .fuse = 2,
                              .sudden_death = 50,
                              .respawn_time = 4,
                              .points_tick = 1,
                              .points_death = 100};

    jam_begin(&game, &rules, 9);
    ck_assert(has(blocks, 2, 0) && !has(blocks, 2, 10) && !jam_set_any(game.hidden[0]));
    act("b");
    pass(2);
    ck_assert(players[0].respawning == 4 && players[0].score == 103 && game.countdown == 46);
    ck_assert(has(blocks, 2, 0));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_rng_matches_dotnet);
    tcase_add_test(tests, a_board_has_80_blocks_free_corners_and_bonuses_only_at_the_top);
    tcase_add_test(tests, a_set_spreads_to_its_neighbours_without_wrapping);
    tcase_add_test(tests, edges_walls_blocks_and_bombs_refuse_a_move);
    tcase_add_test(tests, lower_ids_move_first);
    tcase_add_test(tests, a_bomb_burns_for_one_state_and_comes_back_a_tick_later);
    tcase_add_test(tests, a_cell_holds_one_bomb);
    tcase_add_test(tests, a_block_stops_every_ray_and_pays_the_first_slot);
    tcase_add_test(tests, a_ray_sets_off_a_bomb_and_goes_on);
    tcase_add_test(tests, a_bonus_outlives_only_the_flame_that_uncovers_it);
    tcase_add_test(tests, a_bomb_spares_the_bonus_under_it);
    tcase_add_test(tests, bonuses_add_a_bomb_or_range_and_no_points);
    tcase_add_test(tests, a_new_item_takes_the_slot_freed_last);
    tcase_add_test(tests, a_hit_costs_ten_pays_twenty_and_sends_home);
    tcase_add_test(tests, a_respawning_player_neither_bombs_nor_is_hit);
    tcase_add_test(tests, home_is_the_first_free_cell_by_rows_and_its_bonus_is_left);
    tcase_add_test(tests, a_suicide_pays_nobody_and_a_score_stops_at_zero);
    tcase_add_test(tests, blame_goes_by_countdown_then_distance_then_order);
    tcase_add_test(tests, walking_into_flames_collects_first_and_then_hurts);
    tcase_add_test(tests, only_the_living_time_out);
    tcase_add_test(tests, the_dead_do_not_block_or_burn_but_still_score);
    tcase_add_test(tests, the_spiral_covers_the_board_clockwise);
    tcase_add_test(tests, a_wall_kills_the_respawning_and_takes_bombs_unexploded);
    tcase_add_test(tests, a_hit_kills_in_sudden_death_and_the_survivor_gets_fifty);
    tcase_add_test(tests, score_outranks_survival_and_nobody_need_survive);
    tcase_add_test(tests, configured_rules_are_played);
}

/* How each monster moves and dies, and each boss fights. */
#include "game/arena/monster_ai.h"
#include "support/quest_fixture.h"

static struct drill drill;
static struct quest *const quest = &drill.world.quest;

static void run_until_at(int x, int y, int most)
{
    for (int i = 0; i < most && !point_equal(quest_drill_monster(&drill), point_at(x, y)); i++)
        drill_run(&drill, 1);
    assert_point(quest_drill_monster(&drill), x, y);
}

START_TEST(a_wanderer_passes_openings_and_turns_only_when_it_meets_something)
{
    quest_drill_begin(&drill, MONSTER_WANDERER, "*....+ #.#.## ###### 1#####");
    while (quest_drill_monster(&drill).x < 4) {
        drill_run(&drill, 1);
        ck_assert_int_eq(quest->monsters[0].facing, DIR_RIGHT);
    }
    ck_assert_int_eq(drill.world.tick, 50); /* eleven sub-cells at a fifth of one a tick */
    run_until_at(0, 0, 70);
}
END_TEST

START_TEST(a_monster_turns_back_from_a_bomb_dropped_in_its_way)
{
    quest_drill_begin(&drill, MONSTER_WANDERER, "..*... ###### 1#####");
    drill_run(&drill, 1);
    drill_plant(&drill, 0, point_at(3, 0), 1, 200);
    for (int i = 0; i < 150; i++) {
        drill_run(&drill, 1);
        ck_assert_int_lt(quest_drill_monster(&drill).x, 3);
    }
}
END_TEST

START_TEST(a_hunter_comes_a_step_nearer_with_every_tile)
{
    struct trail trail;

    quest_drill_begin(&drill, MONSTER_HUNTER,
                      "1..+... .#.#.#. .+..... .#+#.#. ..+...* .#.#.#. .......");
    drill.world.dice.state = (uint64_t)_i;
    trail_lay(&trail, &drill.world, &drill.world.players[0].home, 1, TILE_SOLID);
    ck_assert_int_eq(trail_steps(&trail, point_at(6, 4)), 10);
    for (int steps = 10; drill_count(&drill, EVENT_DEATH) == 0; drill_run(&drill, 1)) {
        int now = trail_steps(&trail, quest_drill_monster(&drill));

        ck_assert(now == steps || now == steps - 1);
        steps = now;
    }
    ck_assert_int_le(drill.world.tick, 10 * 12);
    ck_assert_int_eq(drill_event(&drill, EVENT_DEATH, 0)->event.kind, CAUSE_MONSTER);
}
END_TEST

START_TEST(a_hunter_replans_when_a_bomb_shuts_its_way)
{
    quest_drill_begin(&drill, MONSTER_HUNTER, "1...* .###. .....");
    run_until_at(3, 0, 12);
    drill_plant(&drill, 0, point_at(1, 0), 1, 200);
    run_until_at(4, 2, 60);
}
END_TEST

START_TEST(a_hunter_with_no_path_prowls_and_sets_off_when_a_crate_opens_one)
{
    quest_drill_begin(&drill, MONSTER_HUNTER, "1..+.*..");
    run_until_at(7, 0, 100);
    drill_plant(&drill, NOBODY, point_at(2, 0), 1, 1);
    drill_run(&drill, 8 * 12);
    ck_assert_int_eq(drill_count(&drill, EVENT_DEATH), 1);
}
END_TEST

START_TEST(a_bush_hides_a_player_from_a_charger_and_a_hunter)
{
    struct point tiles[MAX_PLAYERS];

    quest_drill_begin(&drill, MONSTER_CHARGER, "1....*...");
    ck_assert_int_eq(quest_quarry(&drill.world, tiles), 1);
    drill.world.tiles[0][0].flags = BLOCK_BUSH;
    ck_assert_int_eq(quest_quarry(&drill.world, tiles), 0);
    run_until_at(8, 0, 60);
    ck_assert(!quest->monsters[0].roused);
}
END_TEST

START_TEST(a_charger_snorts_rushes_and_is_dazed)
{
    quest_drill_begin(&drill, MONSTER_CHARGER, "*.....1.. ######.##");
    drill_steer(&drill, 0, STEER_STEP, DIR_DOWN);
    drill_run(&drill, SNORT_TICKS + 1);
    assert_point(quest->monsters[0].at, 1, 1);
    run_until_at(8, 0, 35);
    drill_run(&drill, DAZED_TICKS);
    assert_point(quest_drill_monster(&drill), 8, 0);
    ck_assert(!quest->monsters[0].roused && drill_count(&drill, EVENT_DEATH) == 0);
}
END_TEST

START_TEST(a_skitter_keeps_away_from_a_bomb)
{
    quest_drill_begin(&drill, MONSTER_SKITTER, "*....... ######## 1#######");
    drill_plant(&drill, 0, point_at(6, 0), 1, 200);
    run_until_at(3, 0, 40);
    for (int i = 0; i < 150; i++) {
        drill_run(&drill, 1);
        ck_assert_int_lt(quest_drill_monster(&drill).x, 6 - SHY_TILES);
    }
}
END_TEST

START_TEST(a_drifter_floats_through_crates_but_not_walls)
{
    quest_drill_begin(&drill, MONSTER_DRIFTER, "*++@.#1");
    run_until_at(4, 0, 70);
    drill_run(&drill, 200);
    ck_assert_int_eq(drill_count(&drill, EVENT_DEATH), 0);
}
END_TEST

START_TEST(a_slime_takes_side_turnings_and_bursts_into_droplets_that_outlive_the_blast)
{
    quest_drill_begin(&drill, MONSTER_SLIME, "*... #.## #### 1###");
    run_until_at(1, 1, 2000);
    drill_plant(&drill, 0, point_at(1, 0), 2, 1);
    drill_run(&drill, FIRE_TICKS + 1);
    ck_assert_int_eq(quest->monster_count, 2);
    ck_assert_int_eq(quest->monsters[1].kind, MONSTER_DROPLET);
    run_until_at(3, 0, 2000);
}
END_TEST

START_TEST(a_crab_mostly_turns_left)
{
    int lefts = 0;

    for (int seed = 0; seed < 60; seed++) {
        quest_drill_begin(&drill, MONSTER_CRAB, "#.# .*. #.# 1##");
        drill.world.dice.state = (uint64_t)seed;
        drill_run(&drill, 1);
        lefts += quest->monsters[0].facing == DIR_UP;
    }
    ck_assert_int_gt(lefts, 45);
}
END_TEST

START_TEST(a_crab_takes_two_blasts)
{
    quest_drill_begin(&drill, MONSTER_CRAB, "* # 1");
    drill_plant(&drill, 0, point_at(0, 0), 1, 1);
    drill_run(&drill, FLINCH_TICKS + 1);
    ck_assert(drill_count(&drill, EVENT_WOUND) == 1 && quest->monster_count == 1);
    drill_plant(&drill, 0, point_at(0, 0), 1, 1);
    drill_run(&drill, 1);
    ck_assert(drill.world.over && drill.world.winners == 1);
}
END_TEST

START_TEST(two_at_a_stroke_score_double)
{
    quest_drill_begin(&drill, MONSTER_WANDERER, "*.* ### 1##");
    drill_plant(&drill, 0, point_at(1, 0), 1, 1);
    drill_run(&drill, 1);
    ck_assert_int_eq(quest->score, 400);
}
END_TEST

static void begin_boss(enum boss_id kind, int health)
{
    quest_drill_begin(&drill, 0,
                      "############# #...........# #...........# #1..........# #...........# "
                      "#...........# #...........# #...........# #...........# #...........# "
                      "#############");
    boss_begin(&drill.world, kind, boss_kinds[kind].health);
    quest->boss.health = health;
}

START_TEST(a_boss_marks_the_floor_for_a_second_before_every_strike_charge_and_dive)
{
    int marked[MAP_MAX_HEIGHT][MAP_MAX_WIDTH] = {0}, attacks = 0;

    begin_boss(_i, 1);
    for (int tick = 0; tick < 1500; tick++) {
        enum boss_action action = boss_move(&quest->boss)->action;
        int boss_ticks = boss_move(&quest->boss)->ticks;
        struct point before = quest->boss.at;

        for (int y = 0; y < drill.world.height; y++)
            for (int x = 0; x < drill.world.width; x++)
                marked[y][x] =
                    boss_warning(&drill.world, point_at(x, y)) < 0 ? 0 : marked[y][x] + 1;
        drill.world.players[0].safe_ticks = 2;
        drill.logged = 0;
        drill_run(&drill, 1);

        struct point middle = tile_of(quest->boss.at);

        if (action != BOSS_STALK && !point_equal(before, quest->boss.at)) {
            attacks++;
            ck_assert_int_ge(marked[middle.y][middle.x], TICKS_PER_SECOND);
        }
        for (int i = 0; i < drill.world.blast_count; i++) {
            const struct blast *blast = &drill.world.blasts[i];

            if (blast->lit == drill.world.tick && blast->lit - blast->born == boss_ticks) {
                attacks++;
                ck_assert_int_ge(marked[blast->at.y][blast->at.x], TICKS_PER_SECOND);
            }
        }
    }
    ck_assert_int_gt(attacks, 3);
    ck_assert_int_eq(quest->boss.health, 1);
}
END_TEST

START_TEST(a_boss_loses_one_health_a_blast_and_takes_its_minions_with_it)
{
    begin_boss(BOSS_WARDEN, 2);
    drill_plant(&drill, 0, point_at(8, 5), 1, 1);
    drill_run(&drill, FIRE_TICKS + 1);
    ck_assert_int_eq(quest->boss.health, 1);
    monster_add(&drill.world, MONSTER_WANDERER, point_at(11, 9));
    drill_run(&drill, FLINCH_TICKS);
    drill_plant(&drill, 0, tile_of(quest->boss.at), 1, 1);
    drill_run(&drill, 1);
    ck_assert(drill.world.winners == 1 && quest->monster_count == 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_wanderer_passes_openings_and_turns_only_when_it_meets_something);
    tcase_add_test(tests, a_monster_turns_back_from_a_bomb_dropped_in_its_way);
    tcase_add_loop_test(tests, a_hunter_comes_a_step_nearer_with_every_tile, 0, 4);
    tcase_add_test(tests, a_hunter_replans_when_a_bomb_shuts_its_way);
    tcase_add_test(tests, a_hunter_with_no_path_prowls_and_sets_off_when_a_crate_opens_one);
    tcase_add_test(tests, a_bush_hides_a_player_from_a_charger_and_a_hunter);
    tcase_add_test(tests, a_charger_snorts_rushes_and_is_dazed);
    tcase_add_test(tests, a_skitter_keeps_away_from_a_bomb);
    tcase_add_test(tests, a_drifter_floats_through_crates_but_not_walls);
    tcase_add_test(tests,
                   a_slime_takes_side_turnings_and_bursts_into_droplets_that_outlive_the_blast);
    tcase_add_test(tests, a_crab_mostly_turns_left);
    tcase_add_test(tests, a_crab_takes_two_blasts);
    tcase_add_test(tests, two_at_a_stroke_score_double);
    tcase_add_loop_test(tests,
                        a_boss_marks_the_floor_for_a_second_before_every_strike_charge_and_dive,
                        BOSS_WARDEN, BOSS_COUNT);
    tcase_add_test(tests, a_boss_loses_one_health_a_blast_and_takes_its_minions_with_it);
}

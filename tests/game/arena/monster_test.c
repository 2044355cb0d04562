/* How each monster moves and dies, and each boss fights. */
#include "game/arena/monster_ai.h"
#include "support/quest_fixture.h"

static struct arena_fixture fixture;
static struct quest *const quest = &fixture.world.quest;

static void run_until_at(int x, int y, int most)
{
    for (int i = 0; i < most && !point_equal(quest_fixture_monster(&fixture), point_at(x, y)); i++)
        fixture_run(&fixture, 1);
    assert_point(quest_fixture_monster(&fixture), x, y);
}

START_TEST(a_wanderer_passes_openings_and_turns_only_when_it_meets_something)
{
    quest_fixture_begin(&fixture, MONSTER_WANDERER, "*....+ #.#.## ###### 1#####");
    while (quest_fixture_monster(&fixture).x < 4) {
        fixture_run(&fixture, 1);
        ck_assert_int_eq(quest->monsters[0].facing, DIR_RIGHT);
    }
    ck_assert_int_eq(fixture.world.tick, 50); /* eleven sub-cells at a fifth of one a tick */
    run_until_at(0, 0, 70);
}
END_TEST

START_TEST(a_monster_turns_back_from_a_bomb_dropped_in_its_way)
{
    quest_fixture_begin(&fixture, MONSTER_WANDERER, "..*... ###### 1#####");
    fixture_run(&fixture, 1);
    fixture_plant(&fixture, 0, point_at(3, 0), 1, 200);
    for (int i = 0; i < 150; i++) {
        fixture_run(&fixture, 1);
        ck_assert_int_lt(quest_fixture_monster(&fixture).x, 3);
    }
}
END_TEST

START_TEST(a_hunter_comes_a_step_nearer_with_every_tile)
{
    struct distance_map trail;

    quest_fixture_begin(&fixture, MONSTER_HUNTER,
                        "1..+... .#.#.#. .+..... .#+#.#. ..+...* .#.#.#. .......");
    fixture.world.rng.state = (uint64_t)_i;
    distance_map_fill(&trail, &fixture.world, &fixture.world.players[0].home, 1, TILE_SOLID);
    ck_assert_int_eq(distance_map_at(&trail, point_at(6, 4)), 10);
    for (int steps = 10; fixture_count(&fixture, EVENT_DEATH) == 0; fixture_run(&fixture, 1)) {
        int now = distance_map_at(&trail, quest_fixture_monster(&fixture));

        ck_assert(now == steps || now == steps - 1);
        steps = now;
    }
    ck_assert_int_le(fixture.world.tick, 10 * 12);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_DEATH, 0)->event.kind, CAUSE_MONSTER);
}
END_TEST

START_TEST(a_hunter_replans_when_a_bomb_shuts_its_way)
{
    quest_fixture_begin(&fixture, MONSTER_HUNTER, "1...* .###. .....");
    run_until_at(3, 0, 12);
    fixture_plant(&fixture, 0, point_at(1, 0), 1, 200);
    run_until_at(4, 2, 60);
}
END_TEST

START_TEST(a_hunter_with_no_path_prowls_and_sets_off_when_a_crate_opens_one)
{
    quest_fixture_begin(&fixture, MONSTER_HUNTER, "1..+.*..");
    run_until_at(7, 0, 100);
    fixture_plant(&fixture, NOBODY, point_at(2, 0), 1, 1);
    fixture_run(&fixture, 8 * 12);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_DEATH), 1);
}
END_TEST

START_TEST(a_bush_hides_a_player_from_a_charger_and_a_hunter)
{
    struct point tiles[MAX_PLAYERS];

    quest_fixture_begin(&fixture, MONSTER_CHARGER, "1....*...");
    ck_assert_int_eq(quest_targets(&fixture.world, tiles), 1);
    fixture.world.tiles[0][0].flags = BLOCK_BUSH;
    ck_assert_int_eq(quest_targets(&fixture.world, tiles), 0);
    run_until_at(8, 0, 60);
    ck_assert(!quest->monsters[0].roused);
}
END_TEST

START_TEST(a_charger_snorts_rushes_and_is_dazed)
{
    quest_fixture_begin(&fixture, MONSTER_CHARGER, "*.....1.. ######.##");
    fixture_steer(&fixture, 0, STEER_STEP, DIR_DOWN);
    fixture_run(&fixture, CHARGE_WARNING_TICKS + 1);
    assert_point(quest->monsters[0].at, 1, 1);
    run_until_at(8, 0, 35);
    fixture_run(&fixture, DAZED_TICKS);
    assert_point(quest_fixture_monster(&fixture), 8, 0);
    ck_assert(!quest->monsters[0].roused && fixture_count(&fixture, EVENT_DEATH) == 0);
}
END_TEST

START_TEST(a_skitter_keeps_away_from_a_bomb)
{
    quest_fixture_begin(&fixture, MONSTER_SKITTER, "*....... ######## 1#######");
    fixture_plant(&fixture, 0, point_at(6, 0), 1, 200);
    run_until_at(3, 0, 40);
    for (int i = 0; i < 150; i++) {
        fixture_run(&fixture, 1);
        ck_assert_int_lt(quest_fixture_monster(&fixture).x, 6 - SHY_TILES);
    }
}
END_TEST

START_TEST(a_drifter_floats_through_crates_but_not_walls)
{
    quest_fixture_begin(&fixture, MONSTER_DRIFTER, "*++@.#1");
    run_until_at(4, 0, 70);
    fixture_run(&fixture, 200);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_DEATH), 0);
}
END_TEST

START_TEST(a_slime_takes_side_turnings_and_bursts_into_droplets_that_outlive_the_blast)
{
    quest_fixture_begin(&fixture, MONSTER_SLIME, "*... #.## #### 1###");
    run_until_at(1, 1, 2000);
    fixture_plant(&fixture, 0, point_at(1, 0), 2, 1);
    fixture_run(&fixture, FIRE_TICKS + 1);
    ck_assert_int_eq(quest->monster_count, 2);
    ck_assert_int_eq(quest->monsters[1].kind, MONSTER_DROPLET);
    run_until_at(3, 0, 2000);
}
END_TEST

START_TEST(a_crab_mostly_turns_left)
{
    int lefts = 0;

    for (int seed = 0; seed < 60; seed++) {
        quest_fixture_begin(&fixture, MONSTER_CRAB, "#.# .*. #.# 1##");
        fixture.world.rng.state = (uint64_t)seed;
        fixture_run(&fixture, 1);
        lefts += quest->monsters[0].facing == DIR_UP;
    }
    ck_assert_int_gt(lefts, 45);
}
END_TEST

START_TEST(a_crab_takes_two_blasts)
{
    quest_fixture_begin(&fixture, MONSTER_CRAB, "* # 1");
    fixture_plant(&fixture, 0, point_at(0, 0), 1, 1);
    fixture_run(&fixture, FLINCH_TICKS + 1);
    ck_assert(fixture_count(&fixture, EVENT_WOUND) == 1 && quest->monster_count == 1);
    fixture_plant(&fixture, 0, point_at(0, 0), 1, 1);
    fixture_run(&fixture, 1);
    ck_assert(fixture.world.over && fixture.world.winners == 1);
}
END_TEST

START_TEST(two_at_a_stroke_score_double)
{
    quest_fixture_begin(&fixture, MONSTER_WANDERER, "*.* ### 1##");
    fixture_plant(&fixture, 0, point_at(1, 0), 1, 1);
    fixture_run(&fixture, 1);
    ck_assert_int_eq(quest->score, 400);
}
END_TEST

static void begin_boss(enum boss_id kind, int health)
{
    quest_fixture_begin(&fixture, 0,
                        "############# #...........# #...........# #1..........# #...........# "
                        "#...........# #...........# #...........# #...........# #...........# "
                        "#############");
    boss_begin(&fixture.world, kind, boss_kinds[kind].health);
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

        for (int y = 0; y < fixture.world.height; y++)
            for (int x = 0; x < fixture.world.width; x++)
                marked[y][x] =
                    boss_warning(&fixture.world, point_at(x, y)) < 0 ? 0 : marked[y][x] + 1;
        fixture.world.players[0].safe_ticks = 2;
        fixture.logged = 0;
        fixture_run(&fixture, 1);

        struct point middle = tile_of(quest->boss.at);

        if (action != BOSS_STALK && !point_equal(before, quest->boss.at)) {
            attacks++;
            ck_assert_int_ge(marked[middle.y][middle.x], TICKS_PER_SECOND);
        }
        for (int i = 0; i < fixture.world.blast_count; i++) {
            const struct blast *blast = &fixture.world.blasts[i];

            if (blast->lit == fixture.world.tick && blast->lit - blast->born == boss_ticks) {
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
    fixture_plant(&fixture, 0, point_at(8, 5), 1, 1);
    fixture_run(&fixture, FIRE_TICKS + 1);
    ck_assert_int_eq(quest->boss.health, 1);
    monster_add(&fixture.world, MONSTER_WANDERER, point_at(11, 9));
    fixture_run(&fixture, FLINCH_TICKS);
    fixture_plant(&fixture, 0, tile_of(quest->boss.at), 1, 1);
    fixture_run(&fixture, 1);
    ck_assert(fixture.world.winners == 1 && quest->monster_count == 0);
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

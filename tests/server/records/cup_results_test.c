/* Cups, leagues, titles and kept rooms in the database. */
#include <stdio.h>

#include "base/text.h"
#include "hub/bracket.h"
#include "server/records/bans.h"
#include "server/records/chosen_codes.h"
#include "server/records/cup_results.h"
#include "server/records/players.h"
#include "support/database.h"
#include "support/files.h"
#include "support/suite.h"

static struct db *db;
static struct error error;
static struct cup cup;
static int64_t ann, bob;

static void set_up(void)
{
    db = test_database_begin();
    ck_assert(players_claim(db, "a", "a") && players_claim(db, "b", "b"));
    ann = players_by_key(db, "a");
    bob = players_by_key(db, "b");
}

static void tear_down(void)
{
    test_database_end(db);
}

/* A final between one-letter names and keys, who finish in that order. */
static void store_final(const char *code, const char *order, bool unlisted)
{
    cup = (struct cup){.champion = NO_ENTRANT};
    cup_config_default(&cup.config);
    cup.config.unlisted = unlisted;
    text_copy(cup.code, sizeof cup.code, code);
    text_copy(cup.config.title, sizeof cup.config.title, "It's a cup");
    text_copy(cup.config.league, sizeof cup.config.league, "friday");
    for (int i = 0; order[i]; i++)
        bracket_enter(&cup, &(struct identity){{order[i]}, {order[i]}, .rating = 100 - i}, &error);
    bracket_draw(&cup);
    bracket_begin_stage(&cup);
    bracket_finish_heat(&cup, 0, (struct standing[MAX_PLAYERS]){0}, 0);
    cup_results_store(db, &cup, 1000);
}

START_TEST(a_league_adds_up_its_weeks_and_a_retry_counts_once)
{
    struct league_table table;

    ck_assert(!leagues_claim(db, ann, "friday") && leagues_claim(db, bob, "friday"));
    store_final("cup-b", "axyb", false);
    store_final("cup-b", "axyb", false);
    store_final("cup-c", "bayx", false);
    ck_assert(cup_results_league(db, "Friday", &table) && table.league.cups == 2);
    ck_assert(table.count == 2 && table.rows[0].points == 12 + 9 && table.rows[1].points == 6 + 12);
    ck_assert(table.rows[1].rank == 2 && table.rows[1].titles == 1 && table.rows[1].cups == 2);
    players_forget(db, "a");
    ck_assert(cup_results_league(db, "friday", &table) && table.count == 1);
    ck_assert(!leagues_claim(db, bob, "friday") && !leagues_delete(db, bob, false, "friday"));
    ck_assert(cup_results_load(db, "cup-b", &cup) && !cup.entrants[0].key[0]);
    ck_assert_str_eq(cup.entrants[cup.champion].name, "a");
}
END_TEST

START_TEST(a_league_leaves_out_a_player_for_as_long_as_they_are_banned)
{
    struct league_table table;

    ck_assert(!leagues_claim(db, ann, "friday"));
    store_final("cup-b", "axyb", false);
    bans_store(db, &(struct ban){BAN_CHAT, .target = "b"}, true);
    bans_store(db, &(struct ban){BAN_LOGIN, .target = "a"}, true);
    ck_assert(cup_results_league(db, "friday", &table) && table.count == 1);
    ck_assert(table.rows[0].rank == 1 && strcmp(table.rows[0].name, "b") == 0);
    bans_store(db, &(struct ban){BAN_LOGIN, .target = "a", .expires_at = 1}, true);
    ck_assert(cup_results_league(db, "friday", &table) && table.count == 2);
}
END_TEST

START_TEST(a_private_cup_is_listed_only_for_its_players_and_its_title_has_no_name)
{
    struct cup_list own = {0}, others = {0};
    struct won_title tournament = {.name = "Den", .players = 4, .won_at = 2000};
    struct titles titles;

    store_final("cup-b", "axyz", true);
    cup_results_list(db, ann, "", &own);
    cup_results_list(db, bob, "", &others);
    ck_assert(own.cup_count == 1 && others.cup_count == 0);
    titles_store_tournament(db, "a", 7, &tournament);
    titles_store_tournament(db, "a", 7, &tournament);
    titles_read(db, ann, &titles);
    ck_assert(titles.cups == 1 && titles.tournaments == 1 && titles.count == 2);
    ck_assert(titles.list[1].cup && !titles.list[1].name[0]);
    ck_assert_str_eq(titles.list[0].name, "Den");
}
END_TEST

START_TEST(a_player_keeps_three_rooms_with_their_set_ups)
{
    struct kept_room kept = {0};
    struct kept_room_list list;

    room_config_default(&kept.config, MODE_TOURNAMENT, ACCESS_PUBLIC);
    kept.config.rotate = true;
    for (int i = 0; i <= KEPT_ROOMS_PER_PLAYER; i++) {
        snprintf(kept.name, sizeof kept.name, "room-%d", i);
        ck_assert_int_eq(!kept_rooms_store(db, ann, &kept, false), i < KEPT_ROOMS_PER_PLAYER);
    }
    ck_assert(kept_rooms_load(db, "room-0", &kept) && kept.config.rotate);
    ck_assert(kept.config.setup.mode == MODE_TOURNAMENT && strcmp(kept.owner, "a") == 0);
    ck_assert(kept_rooms_store(db, bob, &kept, true) && !kept_rooms_store(db, ann, &kept, true));
    ck_assert(leagues_claim(db, ann, "room-0") && kept_rooms_delete(db, bob, false, "room-0"));
    ck_assert(!kept_rooms_delete(db, bob, true, "room-0"));
    kept_rooms_list(db, ann, &list);
    ck_assert_int_eq(list.count, 2);
}
END_TEST

/* Keeps a room for ann, and loads it after its stored set-up has been replaced. */
static struct kept_room load_set_up(const void *bytes, size_t size)
{
    struct kept_room kept = {.name = "friday"};

    room_config_default(&kept.config, MODE_BATTLE, ACCESS_PRIVATE);
    ck_assert_ptr_null(kept_rooms_store(db, ann, &kept, true));
    db_run(db, "UPDATE kept_rooms SET config = ?", "b", bytes, size);
    ck_assert(kept_rooms_load(db, "friday", &kept));
    return kept;
}

START_TEST(a_kept_room_of_version_1_is_read_whole_or_called_damaged)
{
    const struct buffer *sample = contents_of(source_path("tests/released/kept-room-1.config"));
    struct kept_room kept = load_set_up(sample->data, sample->length);
    const struct setup *setup = &kept.config.setup;

    ck_assert(!kept.damaged && kept.config.access == ACCESS_PUBLIC);
    ck_assert(kept.config.unrated && kept.config.rotate && !kept.config.seeded);
    ck_assert_str_eq(kept.config.title, "Friday night");
    ck_assert(setup->mode == MODE_TOURNAMENT && setup->seats == 3 && setup->goal == 9);
    ck_assert_str_eq(setup->rules, "league");
    ck_assert_str_eq(setup->map, "colosseum");
    ck_assert(kept.config.seats[2].kind == SEAT_BOT && kept.config.seats[2].level == BOT_HARD);

    kept = load_set_up(sample->data, sample->length - 1);
    ck_assert(kept.damaged && kept.config.access == ACCESS_PRIVATE);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_league_adds_up_its_weeks_and_a_retry_counts_once);
    tcase_add_test(tests, a_league_leaves_out_a_player_for_as_long_as_they_are_banned);
    tcase_add_test(tests, a_private_cup_is_listed_only_for_its_players_and_its_title_has_no_name);
    tcase_add_test(tests, a_player_keeps_three_rooms_with_their_set_ups);
    tcase_add_test(tests, a_kept_room_of_version_1_is_read_whole_or_called_damaged);
}

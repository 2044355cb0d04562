/* Which node has a saved room: only that one may change it, and none is lost on the way to another.
 */
#include <string.h>

#include "base/text.h"
#include "server/records/saved_rooms.h"
#include "support/database.h"
#include "support/suite.h"

static struct db *db;
static char taken[100]; /* "code=value" for each, with a "!" if it was released */

static void set_up(void)
{
    db = test_database_begin();
    db_run(db, "INSERT INTO nodes VALUES (1, 'a', ?1, 0, 0, 0), (2, 'b', ?1, 0, 0, 0)", "b", "",
           (size_t)0);
    saved_rooms_put(db, 1, "room", "one", 3);
}

static void tear_down(void)
{
    test_database_end(db);
}

static void note(void *context, const struct saved_room *room)
{
    struct error entry;

    (void)context;
    error_set(&entry, "%s=%.*s%s", room->code, (int)room->size, (const char *)room->value,
              room->released ? "!" : "");
    text_list_add(taken, sizeof taken, entry.text);
}

static const char *rooms_of(int node)
{
    taken[0] = '\0';
    saved_rooms_each(db, node, note, NULL);
    return taken;
}

static const char *adopt(int node, int heartbeat)
{
    taken[0] = '\0';
    saved_rooms_adopt(db, node, heartbeat, note, NULL);
    return taken;
}

START_TEST(only_its_own_node_changes_a_room_and_each_has_a_lobby)
{
    saved_rooms_put(db, 2, "room", "two", 3);
    saved_rooms_put(db, 0, "room", NULL, 0);
    saved_rooms_put(db, 1, "", "a", 1);
    saved_rooms_put(db, 2, "", "b", 1);
    ck_assert_str_eq(adopt(2, 1), "");
    ck_assert_str_eq(rooms_of(1), "=a, room=one");
    ck_assert_str_eq(rooms_of(2), "=b");
    ck_assert_str_eq(rooms_of(0), "");
}
END_TEST

START_TEST(a_removed_node_saves_nothing)
{
    db_run(db, "DELETE FROM nodes WHERE id = 1", "");
    saved_rooms_put(db, 1, "room", "late", 4);
    saved_rooms_put(db, 1, "new", "late", 4);
    ck_assert(saved_rooms_are_moving(db));
    ck_assert_str_eq(adopt(2, 1), "room=one");
}
END_TEST

START_TEST(an_adopted_room_is_offered_again_until_it_is_settled)
{
    saved_rooms_release(db, 1);
    ck_assert_str_eq(adopt(2, 5), "room=one!");
    ck_assert_str_eq(adopt(1, 5), "");
    saved_rooms_settle(db, 2, 4);
    ck_assert(saved_rooms_are_moving(db));
    ck_assert_str_eq(adopt(2, 6), "room=one!");
    saved_rooms_settle(db, 2, 6);
    ck_assert(!saved_rooms_are_moving(db));
    ck_assert_str_eq(adopt(2, 7), "");
    ck_assert_str_eq(rooms_of(2), "room=one");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, only_its_own_node_changes_a_room_and_each_has_a_lobby);
    tcase_add_test(tests, a_removed_node_saves_nothing);
    tcase_add_test(tests, an_adopted_room_is_offered_again_until_it_is_settled);
}

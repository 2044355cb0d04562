#include "server/records/folded_names.h"

#include "server/records/players.h"
#include "support/database.h"
#include "support/suite.h"

static struct db *db;

static void begin(void)
{
    db = test_database_begin();
}

static void end(void)
{
    test_database_end(db);
}

/* A record as it was stored when only case was folded. */
static int64_t add_old(const char *key, const char *name, const char *folded)
{
    ck_assert(players_claim(db, key, key));
    db_run(db, "UPDATE players SET name = ?, folded_name = ? WHERE key = ?", "ttt", name, folded,
           key);
    return players_by_key(db, key);
}

START_TEST(an_accent_is_the_same_however_it_is_encoded)
{
    ck_assert(players_claim(db, "A", "José"));
    ck_assert(!players_claim(db, "B", "JOSE\u0301"));
    ck_assert(players_claim(db, "B", "Jose"));
}
END_TEST

START_TEST(records_that_already_collide_both_survive)
{
    int64_t first = add_old("A", "Jose\u0301", "jose\u0301"), second = add_old("B", "José", "josé");
    int64_t other = add_old("C", "Zoë", "zoë");

    folded_names_convert(db);
    ck_assert(players_by_name(db, "Jose\u0301") == first && players_by_name(db, "José") == second);
    ck_assert(players_by_name(db, "ZOE\u0308") == other);
    ck_assert(players_claim(db, "B", "José") && players_claim(db, "A", "Jose\u0301"));
    ck_assert(!players_claim(db, "D", "josé"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, begin, end);
    tcase_add_test(tests, an_accent_is_the_same_however_it_is_encoded);
    tcase_add_test(tests, records_that_already_collide_both_survive);
}

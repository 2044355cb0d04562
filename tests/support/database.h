/*
 * An empty database for a test. tests/e2e/test_postgresql.py runs each test program that includes
 * this a second time, with BOOM_TEST_DATABASE naming a PostgreSQL server.
 */
#ifndef BOOM_TESTS_SUPPORT_DATABASE_H
#define BOOM_TESTS_SUPPORT_DATABASE_H

#include <stdbool.h>

struct db;

bool testing_postgresql(void);

/* The location to give db_open(). It is emptied at each test's first call. */
const char *test_database(void);

/* Opens it, in a transaction that writes. */
struct db *test_database_begin(void);

/* Commits, and closes it. The test fails if the transaction has. */
void test_database_end(struct db *db);

#endif

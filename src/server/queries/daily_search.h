/*
 * Searches for a day's winnable seed. That takes a second or two, so it has a thread of its own,
 * and one search serves everyone who asks meanwhile.
 */
#ifndef BOOM_SERVER_QUERIES_DAILY_SEARCH_H
#define BOOM_SERVER_QUERIES_DAILY_SEARCH_H

#include "server/state.h"

/* The first member of a larger struct, which `done` frees. */
struct daily_waiter {
    struct daily_waiter *next;
    void (*done)(struct server *server, struct daily_waiter *waiter, bool found);
};

/* Gives the seed that was found for `day`, if a search for that day has succeeded. */
bool daily_search_result(const struct server *server, int day, uint64_t *seed);

/* Starts a search, unless one is running, and calls `done` when it ends. False if it cannot. */
bool daily_search_await(struct server *server, int day, struct daily_waiter *waiter);

/* Waits for a search that is running. */
void daily_search_free(struct server *server);

#endif

/* A round on a drawn map, for testing one rule at a time. */
#ifndef BOOM_TESTS_SUPPORT_ARENA_FIXTURE_H
#define BOOM_TESTS_SUPPORT_ARENA_FIXTURE_H

#include "content/catalog.h"
#include "game/arena/world.h"
#include "support/suite.h"

enum { FIXTURE_LOG_SIZE = 2048 };

struct arena_fixture {
    struct plan plan;
    struct world world;
    struct command commands[MAX_PLAYERS]; /* for the next tick only */
    int logged;
    struct logged_event {
        int tick;
        struct event event;
    } log[FIXTURE_LOG_SIZE];
};

/* All that ships with the game. */
const struct catalog *shipped_catalog(void);

/* A picture is the top left of a map, its rows parted by spaces; the rest is wall. */
void fixture_draw_map(struct map *map, const char *picture);

/* Begins all against all under a shipped rule set. After editing the plan, call fixture_restart().
 */
void fixture_begin(struct arena_fixture *fixture, const char *rules, const char *picture);
void fixture_restart(struct arena_fixture *fixture);

/* Commands for the next tick. Players count from 0. */
void fixture_steer(struct arena_fixture *fixture, int player, enum steer steer, enum direction dir);
void fixture_drop(struct arena_fixture *fixture, int player);

/* Lays a bomb that goes off in `fuse` ticks. */
void fixture_plant(struct arena_fixture *fixture, int owner, struct point at, int range, int fuse);

void fixture_run(struct arena_fixture *fixture, int ticks);

/* The first event of a type about a player (or about anyone: NOBODY). Fails if there was none. */
const struct logged_event *fixture_event(const struct arena_fixture *fixture, enum event_type type,
                                         int player);
int fixture_count(const struct arena_fixture *fixture, enum event_type type);

/* The tile at (x, y); and the arena's first `height` rows, with `*` for fire and `O` for a bomb. */
const struct tile *fixture_tile(const struct arena_fixture *fixture, int x, int y);
const char *fixture_picture(const struct arena_fixture *fixture, int width, int height);

#define assert_point(point, expected_x, expected_y)                                                \
    ck_assert_msg(point_equal((point), point_at(expected_x, expected_y)),                          \
                  "%s is (%d, %d), not (%d, %d)", #point, (point).x, (point).y, expected_x,        \
                  expected_y)

#endif

/* An arena fixture with monsters, for testing the rules of quests. */
#ifndef BOOM_TESTS_SUPPORT_QUEST_FIXTURE_H
#define BOOM_TESTS_SUPPORT_QUEST_FIXTURE_H

#include "support/arena_fixture.h"

/*
 * Begins under `league` with three lives each and no safety. In the picture, `*` is a monster of
 * `kind` that faces right, and `X` the exit's crate; without one, the objective is to burn them.
 */
void quest_fixture_begin(struct arena_fixture *fixture, enum monster_id kind, const char *picture);

/* The tile of the first monster. */
struct point quest_fixture_monster(const struct arena_fixture *fixture);

#endif

/*
 * Plays quests with ordinary commands, knowing only what its seat may see. It tries its choices out
 * on a copy of the world, with its own random numbers, so it cannot foresee a monster's random
 * moves.
 */
#ifndef BOOM_TESTS_SUPPORT_QUEST_SOLVER_H
#define BOOM_TESTS_SUPPORT_QUEST_SOLVER_H

#include "game/arena/distance_map.h"

/* Set the first three fields and zero the rest. */
struct quest_solver {
    int seat;
    int lapses; /* percent of its decisions after which it pauses for half a second */
    struct rng rng;

    int wait_ticks; /* ticks until it thinks again */
    struct distance_map route;
};

struct command quest_solver_decide(struct quest_solver *solver, const struct world *world);

#endif

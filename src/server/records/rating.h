/*
 * Ratings for games of several players: the Bayesian update of Weng and Lin, in its Bradley-Terry
 * form with every pair compared. A round counts as the average of a duel with each opponent, so
 * it weighs as much with eight seats as with two. bench/ratings.c shows how well it works.
 */
#ifndef BOOM_SERVER_RECORDS_RATING_H
#define BOOM_SERVER_RECORDS_RATING_H

#include <stdbool.h>

/* A belief about a player's strength. A newcomer's sigma is large, so it moves fast. */
struct strength {
    double mean, sigma;
};

extern const struct strength strength_of_newcomer;

struct contender {
    struct strength skill;
    int side;  /* those of one side are not compared */
    int place; /* lower is better; equal is a draw */
};

/* Updates the skills of at most MAX_PLAYERS. Returns false, doing nothing, if all are one side. */
bool rating_update(struct contender *contenders, int count);

/* The figure that players see, from 1 to RATING_MAX. */
int rating_of(struct strength skill);

#endif

/*
 * usage: ratings
 * Shows how well ratings recover true skill. Newcomers with hidden skills meet at random, and are
 * placed by their skill plus that round's luck. The seed is fixed, so every run prints the same.
 */
#include <math.h>
#include <stdio.h>

#include "base/rng.h"
#include "proto/records.h"
#include "server/records/rating.h"

enum { PLAYERS = 4000 };

/* Standard deviations, in rating points. A player 200 above another wins 67 duels in 100. */
static const double SKILL = 200, LUCK = 320;

static struct simulated_player {
    double skill;
    struct strength belief;
} players[PLAYERS];

static uint64_t random_bits(void)
{
    static uint64_t calls;

    return rng_mix(1, calls++);
}

static double uniform(void)
{
    return ((double)(random_bits() >> 12) + 0.5) / 0x1p52;
}

/* The transform of Box and Muller. */
static double normal(double deviation)
{
    double radius = sqrt(-2 * log(uniform()));

    return deviation * radius * cos(2 * M_PI * uniform());
}

/* Returns the largest change to a rating. */
static double play(struct simulated_player *table, int seats)
{
    struct contender contenders[MAX_PLAYERS];
    double form[MAX_PLAYERS];
    double largest = 0;

    for (int i = 0; i < seats; i++)
        form[i] = table[i].skill + normal(LUCK);
    for (int i = 0; i < seats; i++) {
        contenders[i] = (struct contender){table[i].belief, i, 1};
        for (int j = 0; j < seats; j++)
            contenders[i].place += form[j] > form[i];
    }
    rating_update(contenders, seats);
    for (int i = 0; i < seats; i++) {
        largest = fmax(largest, fabs(contenders[i].skill.mean - table[i].belief.mean));
        table[i].belief = contenders[i].skill;
    }
    return largest;
}

/* Everyone plays once. Returns the average of each table's largest change. */
static double play_all(int seats)
{
    double sum = 0;

    for (int i = PLAYERS - 1; i > 0; i--) {
        struct simulated_player *other = &players[random_bits() % (uint64_t)(i + 1)];
        struct simulated_player swapped = *other;

        *other = players[i];
        players[i] = swapped;
    }
    for (int i = 0; i < PLAYERS; i += seats)
        sum += play(&players[i], seats);
    return sum * seats / PLAYERS;
}

static void report(int seats, int rounds, double change)
{
    double product = 0, skills = 0, ratings = 0, errors = 0;

    for (int i = 0; i < PLAYERS; i++) {
        double skill = players[i].skill;
        double rating = players[i].belief.mean - strength_of_newcomer.mean;

        product += skill * rating;
        skills += skill * skill;
        ratings += rating * rating;
        errors += (rating - skill) * (rating - skill);
    }
    printf("%5d %6d %11.2f %13.0f %14.0f\n", seats, rounds, product / sqrt(skills * ratings),
           sqrt(errors / PLAYERS), change);
}

int main(void)
{
    puts("seats rounds correlation typical error largest change");
    for (int seats = 2; seats <= MAX_PLAYERS; seats *= 2) {
        for (int i = 0; i < PLAYERS; i++)
            players[i] = (struct simulated_player){normal(SKILL), strength_of_newcomer};
        for (int rounds = 1; rounds <= 200; rounds++) {
            double change = play_all(seats);

            if (rounds == 1 || rounds == 5 || rounds == PROVISIONAL_ROUNDS || rounds == 200)
                report(seats, rounds, change);
        }
    }
    return 0;
}

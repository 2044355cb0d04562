#include "server/records/rating.h"

#include <math.h>

#include "proto/room.h"

const struct strength strength_of_newcomer = {.mean = 1500, .sigma = 200};

/* How far one round's form strays from a player's strength: luck plays a large part. */
static const double LUCK = 200;
/* Sigma that is added before each round, so that a veteran who improves can still climb. */
static const double DRIFT = 6;

static double variance_of(const struct contender *contender)
{
    return contender->skill.sigma * contender->skill.sigma + DRIFT * DRIFT;
}

static struct strength revise(const struct contender *all, int count, const struct contender *me)
{
    double variance = variance_of(me);
    double gain = 0;
    double learnt = 0;
    int opponents = 0;

    for (const struct contender *other = all; other < all + count; other++) {
        if (other->side == me->side)
            continue;

        double spread = sqrt(variance + variance_of(other) + 2 * LUCK * LUCK);
        double expected = 1 / (1 + exp((other->skill.mean - me->skill.mean) / spread));
        double scored = me->place == other->place ? 0.5 : me->place < other->place;

        gain += variance / spread * (scored - expected);
        learnt += pow(sqrt(variance) / spread, 3) * expected * (1 - expected);
        opponents++;
    }
    gain /= max_int(opponents, 1);
    learnt /= max_int(opponents, 1);
    return (struct strength){me->skill.mean + gain, sqrt(variance * (1 - learnt))};
}

bool rating_update(struct contender *contenders, int count)
{
    struct strength revised[MAX_PLAYERS];
    bool opposed = false;

    for (int i = 0; i < count; i++) {
        opposed |= contenders[i].side != contenders[0].side;
        revised[i] = revise(contenders, count, &contenders[i]);
    }
    for (int i = 0; opposed && i < count; i++)
        contenders[i].skill = revised[i];
    return opposed;
}

int rating_of(struct strength skill)
{
    return (int)lround(fmin(fmax(skill.mean, 1), RATING_MAX));
}

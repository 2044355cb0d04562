#include "jam/rules/dotnet_rng.h"

enum { WORDS = 55 };

/* Large seeds overflow, and the games that they give depend on it. */
static int32_t wrapped_difference(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

static int32_t subtract(int32_t a, int32_t b)
{
    int32_t difference = wrapped_difference(a, b);

    return difference < 0 ? difference + INT32_MAX : difference;
}

void dotnet_rng_seed(struct dotnet_rng *rng, int32_t seed)
{
    int32_t size = seed == INT32_MIN ? INT32_MAX : seed < 0 ? -seed : seed;
    int32_t a = 161803398 - size;
    int32_t b = 1;

    *rng = (struct dotnet_rng){.table[WORDS] = a, .q = 21};
    for (int i = 1; i < WORDS; i++) {
        int32_t next = subtract(a, b);

        rng->table[21 * i % WORDS] = b;
        a = b;
        b = next;
    }
    for (int pass = 0; pass < 4; pass++)
        for (int i = 1; i <= WORDS; i++)
            rng->table[i] = subtract(rng->table[i], rng->table[1 + (i + 30) % WORDS]);
}

int32_t dotnet_rng_raw(struct dotnet_rng *rng)
{
    rng->p = rng->p % WORDS + 1;
    rng->q = rng->q % WORDS + 1;

    int32_t value = wrapped_difference(rng->table[rng->p], rng->table[rng->q]);

    if (value == INT32_MAX)
        value--;
    if (value < 0)
        value += INT32_MAX;
    rng->table[rng->p] = value;
    return value;
}

int dotnet_rng_below(struct dotnet_rng *rng, int limit)
{
    const double scale = 1.0 / INT32_MAX;
    double fraction = dotnet_rng_raw(rng) * scale;
    double scaled = fraction * limit;

    return (int)scaled;
}

void dotnet_rng_shuffle(struct dotnet_rng *rng, int *items, int count)
{
    for (int i = count - 1; i > 0; i--) {
        int other = dotnet_rng_below(rng, i + 1);
        int kept = items[i];

        items[i] = items[other];
        items[other] = kept;
    }
}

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

void jam_dice_seed(struct jam_dice *dice, int32_t seed)
{
    int32_t size = seed == INT32_MIN ? INT32_MAX : seed < 0 ? -seed : seed;
    int32_t a = 161803398 - size;
    int32_t b = 1;

    *dice = (struct jam_dice){.table[WORDS] = a, .q = 21};
    for (int i = 1; i < WORDS; i++) {
        int32_t next = subtract(a, b);

        dice->table[21 * i % WORDS] = b;
        a = b;
        b = next;
    }
    for (int pass = 0; pass < 4; pass++)
        for (int i = 1; i <= WORDS; i++)
            dice->table[i] = subtract(dice->table[i], dice->table[1 + (i + 30) % WORDS]);
}

int32_t jam_dice_raw(struct jam_dice *dice)
{
    dice->p = dice->p % WORDS + 1;
    dice->q = dice->q % WORDS + 1;

    int32_t value = wrapped_difference(dice->table[dice->p], dice->table[dice->q]);

    if (value == INT32_MAX)
        value--;
    if (value < 0)
        value += INT32_MAX;
    dice->table[dice->p] = value;
    return value;
}

int jam_dice_below(struct jam_dice *dice, int limit)
{
    const double scale = 1.0 / INT32_MAX;
    double fraction = jam_dice_raw(dice) * scale;
    double scaled = fraction * limit;

    return (int)scaled;
}

void jam_dice_shuffle(struct jam_dice *dice, int *items, int count)
{
    for (int i = count - 1; i > 0; i--) {
        int other = jam_dice_below(dice, i + 1);
        int kept = items[i];

        items[i] = items[other];
        items[other] = kept;
    }
}

/*
 * The 13 by 11 board of Bomberjam, and sets of its cells, one bit each. Moving a whole set one
 * step is a few shifts, which is what lets the bots follow every path at once.
 */
#ifndef BOOM_JAM_RULES_CELL_SET_H
#define BOOM_JAM_RULES_CELL_SET_H

#include <stdbool.h>
#include <stdint.h>

#include "base/util.h"

enum { JAM_WIDTH = 13, JAM_HEIGHT = 11, JAM_CELLS = JAM_WIDTH * JAM_HEIGHT, JAM_NOWHERE = -1 };

static inline int jam_x(int cell)
{
    return cell % JAM_WIDTH;
}

static inline int jam_y(int cell)
{
    return cell / JAM_WIDTH;
}

/* The cell in column x and row y, or JAM_NOWHERE off the board. */
static inline int jam_cell(int x, int y)
{
    return x < 0 || x >= JAM_WIDTH || y < 0 || y >= JAM_HEIGHT ? JAM_NOWHERE : y * JAM_WIDTH + x;
}

static inline int jam_distance(int a, int b)
{
    return abs_int(jam_x(a) - jam_x(b)) + abs_int(jam_y(a) - jam_y(b));
}

/* A zeroed set is empty. */
struct jam_set {
    uint64_t bits[3];
};

static inline bool jam_set_has(const struct jam_set *set, int cell)
{
    return set->bits[(unsigned)cell / 64] >> (unsigned)cell % 64 & 1;
}

static inline void jam_set_add(struct jam_set *set, int cell)
{
    set->bits[(unsigned)cell / 64] |= UINT64_C(1) << (unsigned)cell % 64;
}

static inline void jam_set_remove(struct jam_set *set, int cell)
{
    set->bits[(unsigned)cell / 64] &= ~(UINT64_C(1) << (unsigned)cell % 64);
}

static inline struct jam_set jam_set_of(int cell)
{
    uint64_t bit = UINT64_C(1) << (unsigned)cell % 64;
    int word = cell / 64;

    return (struct jam_set){{word == 0 ? bit : 0, word == 1 ? bit : 0, word == 2 ? bit : 0}};
}

static inline bool jam_set_any(struct jam_set a)
{
    return a.bits[0] | a.bits[1] | a.bits[2];
}

static inline struct jam_set jam_set_or(struct jam_set a, struct jam_set b)
{
    return (struct jam_set){{a.bits[0] | b.bits[0], a.bits[1] | b.bits[1], a.bits[2] | b.bits[2]}};
}

static inline struct jam_set jam_set_and(struct jam_set a, struct jam_set b)
{
    return (struct jam_set){{a.bits[0] & b.bits[0], a.bits[1] & b.bits[1], a.bits[2] & b.bits[2]}};
}

static inline struct jam_set jam_set_minus(struct jam_set a, struct jam_set b)
{
    return (struct jam_set){
        {a.bits[0] & ~b.bits[0], a.bits[1] & ~b.bits[1], a.bits[2] & ~b.bits[2]}};
}

/* Every cell that is not in `a`. */
static inline struct jam_set jam_set_not(struct jam_set a)
{
    const struct jam_set all = {{UINT64_MAX, UINT64_MAX, (1U << (JAM_CELLS - 128)) - 1}};

    return jam_set_minus(all, a);
}

static inline int jam_set_count(struct jam_set a)
{
    return __builtin_popcountll(a.bits[0]) + __builtin_popcountll(a.bits[1]) +
           __builtin_popcountll(a.bits[2]);
}

/* Takes the lowest cell out of a set and returns it, or JAM_NOWHERE once there is none. */
static inline int jam_set_take(struct jam_set *set)
{
    for (int word = 0; word < 3; word++) {
        uint64_t bits = set->bits[word];

        if (bits) {
            set->bits[word] = bits & (bits - 1);
            return word * 64 + __builtin_ctzll(bits);
        }
    }
    return JAM_NOWHERE;
}

static inline struct jam_set jam_shift_forward(struct jam_set a, int by)
{
    return (struct jam_set){{a.bits[0] << by, a.bits[1] << by | a.bits[0] >> (64 - by),
                             a.bits[2] << by | a.bits[1] >> (64 - by)}};
}

static inline struct jam_set jam_shift_back(struct jam_set a, int by)
{
    return (struct jam_set){{a.bits[0] >> by | a.bits[1] << (64 - by),
                             a.bits[1] >> by | a.bits[2] << (64 - by), a.bits[2] >> by}};
}

/* The cells of `from`, and those of `into` that are one step from one of them. */
static inline struct jam_set jam_set_spread(struct jam_set from, struct jam_set into)
{
    /* Cells 0, 13, 26 and so on: a sideways shift must not wrap into the next row. */
    const struct jam_set left_edge = {{0x0010008004002001, 0x0020010008004002, 0x4}};
    struct jam_set horizontal = jam_set_or(jam_set_minus(jam_shift_forward(from, 1), left_edge),
                                           jam_shift_back(jam_set_minus(from, left_edge), 1));
    struct jam_set vertical =
        jam_set_or(jam_shift_forward(from, JAM_WIDTH), jam_shift_back(from, JAM_WIDTH));

    return jam_set_or(from, jam_set_and(jam_set_or(horizontal, vertical), into));
}

#endif

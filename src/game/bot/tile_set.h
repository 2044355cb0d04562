/*
 * A set of tiles, one bit each, so that a search moves its whole frontier in a few instructions.
 * Three rows of the widest map fit in a word.
 */
#ifndef BOOM_GAME_BOT_TILE_SET_H
#define BOOM_GAME_BOT_TILE_SET_H

#include <stdbool.h>
#include <stdint.h>

#include "game/arena/geometry.h"

enum {
    TILE_SET_ROW = MAP_MAX_WIDTH, /* bits */
    TILE_SET_ROWS_IN_WORD = 3,
    TILE_SET_WORDS = MAP_MAX_HEIGHT / TILE_SET_ROWS_IN_WORD,
};

_Static_assert(TILE_SET_ROW == 21 && TILE_SET_WORDS == 5, "the masks below assume 21 x 15 tiles");

#define TILE_SET_WHOLE_WORD   (UINT64_MAX >> 1)
#define TILE_SET_FIRST_COLUMN (UINT64_C(1) | UINT64_C(1) << 21 | UINT64_C(1) << 42)
#define TILE_SET_LAST_COLUMN  (TILE_SET_FIRST_COLUMN << 20)

/* Unrolled, a set stays in registers. */
#define FOR_EACH_WORD(i) _Pragma("GCC unroll 5") for (int i = 0; (i) < TILE_SET_WORDS; (i)++)

/* A zeroed set is empty. Every point given to these functions must lie within the largest map. */
struct tile_set {
    uint64_t words[TILE_SET_WORDS];
};

static inline uint64_t tile_set_bit(struct point tile)
{
    return UINT64_C(1) << (tile.y % TILE_SET_ROWS_IN_WORD * TILE_SET_ROW + tile.x);
}

static inline bool tile_set_has(const struct tile_set *set, struct point tile)
{
    return (set->words[tile.y / TILE_SET_ROWS_IN_WORD] & tile_set_bit(tile)) != 0;
}

static inline void tile_set_add(struct tile_set *set, struct point tile)
{
    set->words[tile.y / TILE_SET_ROWS_IN_WORD] |= tile_set_bit(tile);
}

/* Adds the tiles of row `y` whose columns are the bits of `columns`. */
static inline void tile_set_add_row(struct tile_set *set, int y, uint32_t columns)
{
    uint64_t row = columns & ((1U << TILE_SET_ROW) - 1);

    set->words[y / TILE_SET_ROWS_IN_WORD] |= row << y % TILE_SET_ROWS_IN_WORD * TILE_SET_ROW;
}

static inline void tile_set_remove(struct tile_set *set, struct point tile)
{
    set->words[tile.y / TILE_SET_ROWS_IN_WORD] &= ~tile_set_bit(tile);
}

static inline struct tile_set tile_set_of(struct point tile)
{
    struct tile_set set = {0};

    tile_set_add(&set, tile);
    return set;
}

static inline struct tile_set tile_set_everywhere(void)
{
    struct tile_set set;

    FOR_EACH_WORD (i)
        set.words[i] = TILE_SET_WHOLE_WORD;
    return set;
}

static inline struct tile_set tile_set_or(struct tile_set a, struct tile_set b)
{
    FOR_EACH_WORD (i)
        a.words[i] |= b.words[i];
    return a;
}

static inline struct tile_set tile_set_and(struct tile_set a, struct tile_set b)
{
    FOR_EACH_WORD (i)
        a.words[i] &= b.words[i];
    return a;
}

static inline struct tile_set tile_set_minus(struct tile_set a, struct tile_set b)
{
    FOR_EACH_WORD (i)
        a.words[i] &= ~b.words[i];
    return a;
}

static inline bool tile_set_is_empty(struct tile_set set)
{
    uint64_t any = 0;

    FOR_EACH_WORD (i)
        any |= set.words[i];
    return any == 0;
}

static inline bool tile_set_meets(struct tile_set a, struct tile_set b)
{
    return !tile_set_is_empty(tile_set_and(a, b));
}

static inline int tile_set_count(struct tile_set set)
{
    int count = 0;

    FOR_EACH_WORD (i)
        count += __builtin_popcountll(set.words[i]);
    return count;
}

/* Takes the first tile in reading order out of `set`. False if there is none. */
static inline bool tile_set_take(struct tile_set *set, struct point *tile)
{
    for (int i = 0; i < TILE_SET_WORDS; i++) {
        if (set->words[i] != 0) {
            int bit = __builtin_ctzll(set->words[i]);

            set->words[i] &= set->words[i] - 1;
            *tile = point_at(bit % TILE_SET_ROW, i * TILE_SET_ROWS_IN_WORD + bit / TILE_SET_ROW);
            return true;
        }
    }
    return false;
}

/* Word `i` of a set that has been moved one tile in `dir`. */
static inline uint64_t tile_set_moved_word(const struct tile_set *set, int i, enum direction dir)
{
    uint64_t word = set->words[i];
    uint64_t above = i > 0 ? set->words[i - 1] : 0;
    uint64_t below = i < TILE_SET_WORDS - 1 ? set->words[i + 1] : 0;

    switch (dir) {
    case DIR_UP:
        return (word >> TILE_SET_ROW | below << 2 * TILE_SET_ROW) & TILE_SET_WHOLE_WORD;
    case DIR_DOWN:
        return (word << TILE_SET_ROW | above >> 2 * TILE_SET_ROW) & TILE_SET_WHOLE_WORD;
    case DIR_LEFT:
        return (word & ~TILE_SET_FIRST_COLUMN) >> 1;
    case DIR_RIGHT:
        return (word & ~TILE_SET_LAST_COLUMN) << 1;
    default:
        return word;
    }
}

static inline struct tile_set tile_set_move(struct tile_set set, enum direction dir)
{
    struct tile_set moved;

    FOR_EACH_WORD (i)
        moved.words[i] = tile_set_moved_word(&set, i, dir);
    return moved;
}

/* The tiles next to any of `set`. */
static inline struct tile_set tile_set_neighbours(struct tile_set set)
{
    struct tile_set next;

    FOR_EACH_WORD (i)
        next.words[i] =
            tile_set_moved_word(&set, i, DIR_UP) | tile_set_moved_word(&set, i, DIR_DOWN) |
            tile_set_moved_word(&set, i, DIR_LEFT) | tile_set_moved_word(&set, i, DIR_RIGHT);
    return next;
}

#endif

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
    TILESET_ROW = MAP_MAX_WIDTH, /* bits */
    TILESET_ROWS_IN_WORD = 3,
    TILESET_WORDS = MAP_MAX_HEIGHT / TILESET_ROWS_IN_WORD,
};

_Static_assert(TILESET_ROW == 21 && TILESET_WORDS == 5, "the masks below assume 21 x 15 tiles");

#define TILESET_WHOLE_WORD   (UINT64_MAX >> 1)
#define TILESET_FIRST_COLUMN (UINT64_C(1) | UINT64_C(1) << 21 | UINT64_C(1) << 42)
#define TILESET_LAST_COLUMN  (TILESET_FIRST_COLUMN << 20)

/* Unrolled, a set stays in registers. */
#define FOR_EACH_WORD(i) _Pragma("GCC unroll 5") for (int i = 0; (i) < TILESET_WORDS; (i)++)

/* A zeroed set is empty. Every point given to these functions must lie within the largest map. */
struct tileset {
    uint64_t words[TILESET_WORDS];
};

static inline uint64_t tileset_bit(struct point tile)
{
    return UINT64_C(1) << (tile.y % TILESET_ROWS_IN_WORD * TILESET_ROW + tile.x);
}

static inline bool tileset_has(const struct tileset *set, struct point tile)
{
    return (set->words[tile.y / TILESET_ROWS_IN_WORD] & tileset_bit(tile)) != 0;
}

static inline void tileset_add(struct tileset *set, struct point tile)
{
    set->words[tile.y / TILESET_ROWS_IN_WORD] |= tileset_bit(tile);
}

/* Adds the tiles of row `y` whose columns are the bits of `columns`. */
static inline void tileset_add_row(struct tileset *set, int y, uint32_t columns)
{
    uint64_t row = columns & ((1U << TILESET_ROW) - 1);

    set->words[y / TILESET_ROWS_IN_WORD] |= row << y % TILESET_ROWS_IN_WORD * TILESET_ROW;
}

static inline void tileset_remove(struct tileset *set, struct point tile)
{
    set->words[tile.y / TILESET_ROWS_IN_WORD] &= ~tileset_bit(tile);
}

static inline struct tileset tileset_of(struct point tile)
{
    struct tileset set = {0};

    tileset_add(&set, tile);
    return set;
}

static inline struct tileset tileset_everywhere(void)
{
    struct tileset set;

    FOR_EACH_WORD (i)
        set.words[i] = TILESET_WHOLE_WORD;
    return set;
}

static inline struct tileset tileset_or(struct tileset a, struct tileset b)
{
    FOR_EACH_WORD (i)
        a.words[i] |= b.words[i];
    return a;
}

static inline struct tileset tileset_and(struct tileset a, struct tileset b)
{
    FOR_EACH_WORD (i)
        a.words[i] &= b.words[i];
    return a;
}

static inline struct tileset tileset_minus(struct tileset a, struct tileset b)
{
    FOR_EACH_WORD (i)
        a.words[i] &= ~b.words[i];
    return a;
}

static inline bool tileset_is_empty(struct tileset set)
{
    uint64_t any = 0;

    FOR_EACH_WORD (i)
        any |= set.words[i];
    return any == 0;
}

static inline bool tileset_meets(struct tileset a, struct tileset b)
{
    return !tileset_is_empty(tileset_and(a, b));
}

static inline int tileset_count(struct tileset set)
{
    int count = 0;

    FOR_EACH_WORD (i)
        count += __builtin_popcountll(set.words[i]);
    return count;
}

/* Takes the first tile in reading order out of `set`. False if there is none. */
static inline bool tileset_take(struct tileset *set, struct point *tile)
{
    for (int i = 0; i < TILESET_WORDS; i++) {
        if (set->words[i] != 0) {
            int bit = __builtin_ctzll(set->words[i]);

            set->words[i] &= set->words[i] - 1;
            *tile = point_at(bit % TILESET_ROW, i * TILESET_ROWS_IN_WORD + bit / TILESET_ROW);
            return true;
        }
    }
    return false;
}

/* Word `i` of a set that has been moved one tile in `dir`. */
static inline uint64_t tileset_moved_word(const struct tileset *set, int i, enum direction dir)
{
    uint64_t word = set->words[i];
    uint64_t above = i > 0 ? set->words[i - 1] : 0;
    uint64_t below = i < TILESET_WORDS - 1 ? set->words[i + 1] : 0;

    switch (dir) {
    case DIR_UP:
        return (word >> TILESET_ROW | below << 2 * TILESET_ROW) & TILESET_WHOLE_WORD;
    case DIR_DOWN:
        return (word << TILESET_ROW | above >> 2 * TILESET_ROW) & TILESET_WHOLE_WORD;
    case DIR_LEFT:
        return (word & ~TILESET_FIRST_COLUMN) >> 1;
    case DIR_RIGHT:
        return (word & ~TILESET_LAST_COLUMN) << 1;
    default:
        return word;
    }
}

static inline struct tileset tileset_move(struct tileset set, enum direction dir)
{
    struct tileset moved;

    FOR_EACH_WORD (i)
        moved.words[i] = tileset_moved_word(&set, i, dir);
    return moved;
}

/* The tiles next to any of `set`. */
static inline struct tileset tileset_neighbours(struct tileset set)
{
    struct tileset next;

    FOR_EACH_WORD (i)
        next.words[i] =
            tileset_moved_word(&set, i, DIR_UP) | tileset_moved_word(&set, i, DIR_DOWN) |
            tileset_moved_word(&set, i, DIR_LEFT) | tileset_moved_word(&set, i, DIR_RIGHT);
    return next;
}

#endif

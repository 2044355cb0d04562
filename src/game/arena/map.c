#include "game/arena/map.h"

#include <assert.h>

#include "game/arena/item.h"
#include "game/arena/map_check.h"

static const char *const themes[THEME_COUNT] = {
    [THEME_CASTLE] = "castle",   [THEME_GARDEN] = "garden", [THEME_FACTORY] = "factory",
    [THEME_GLACIER] = "glacier", [THEME_DESERT] = "desert", [THEME_VOLCANO] = "volcano",
    [THEME_NEON] = "neon",       [THEME_CELLS] = "cells",   [THEME_YARD] = "yard",
    [THEME_SEWER] = "sewer",     [THEME_DOCKS] = "docks",
};

const struct names theme_names = NAMES_OF_LIST(themes);

struct legend {
    struct tile tile;
    const char *title;
};

/* By symbol. The starts and the power-ups are not here: they go by number and by item_kinds[]. */
static const struct legend legends[] = {
    [MAP_FLOOR] = {{0}, "floor"},
    [MAP_WALL] = {{.flags = BLOCK_WALL}, "wall"},
    [MAP_CHANCE] = {{0}, "crate by chance"},
    ['+'] = {{.flags = BLOCK_CRATE}, "crate"},
    ['@'] = {{.flags = BLOCK_BOX}, "box"},
    ['~'] = {{.flags = BLOCK_BUSH}, "bush"},
    ['^'] = {{.floor = FLOOR_BELT_UP}, "belt up"},
    ['v'] = {{.floor = FLOOR_BELT_DOWN}, "belt down"},
    ['<'] = {{.floor = FLOOR_BELT_LEFT}, "belt left"},
    ['>'] = {{.floor = FLOOR_BELT_RIGHT}, "belt right"},
    ['i'] = {{.floor = FLOOR_ICE}, "ice"},
    ['o'] = {{.floor = FLOOR_PORTAL_A}, "first portal"},
    ['p'] = {{.floor = FLOOR_PORTAL_B}, "second portal"},
    ['q'] = {{.floor = FLOOR_PORTAL_C}, "third portal"},
    [MAP_SPRING] = {{.floor = FLOOR_SPRING}, "spring"},
};

/* The title is NULL for an unknown symbol. */
static struct legend find_legend(char symbol)
{
    unsigned char index = (unsigned char)symbol;

    if (index < COUNT(legends) && legends[index].title)
        return legends[index];
    if (symbol >= '1' && symbol < '1' + MAX_PLAYERS)
        return (struct legend){{0}, "start"};
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        const struct item_kind *kind = &item_kinds[item];

        if (symbol == kind->letter)
            return (struct legend){{.item = item}, kind->title};
        if (symbol == kind->letter - 'a' + 'A')
            return (struct legend){{.flags = BLOCK_CRATE, .item = item}, kind->title};
    }
    return (struct legend){{0}, NULL};
}

bool map_symbol_tile(char symbol, struct tile *tile)
{
    struct legend legend = find_legend(symbol);

    *tile = legend.tile;
    return legend.title != NULL;
}

const char *map_symbol_title(char symbol)
{
    return find_legend(symbol).title;
}

bool map_find(const struct map *map, char symbol, struct point *at)
{
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            if (map->grid[y][x] == symbol) {
                *at = point_at(x, y);
                return true;
            }
        }
    }
    return false;
}

int map_starts(const struct map *map)
{
    unsigned found = 0;
    int count = 0;

    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (map->grid[y][x] >= '1' && map->grid[y][x] < '1' + MAX_PLAYERS)
                found |= 1U << (map->grid[y][x] - '1');
    while (found >> count & 1)
        count++;
    return count;
}

static char classic_symbol(const struct map *map, int x, int y)
{
    int from_side = min_int(x, map->width - 1 - x);
    int from_end = min_int(y, map->height - 1 - y);

    if (from_side == 0 || from_end == 0)
        return MAP_WALL;
    /* A corner and its two neighbours: room to drop a bomb and hide. */
    if (from_side + from_end <= 3)
        return MAP_FLOOR;
    return x % 2 == 0 && y % 2 == 0 ? MAP_WALL : MAP_CHANCE;
}

void map_generate(struct map *map, int width, int height)
{
    assert(width >= MAP_MIN_SIDE && width <= MAP_MAX_WIDTH);
    assert(height >= MAP_MIN_SIDE && height <= MAP_MAX_HEIGHT);
    *map = (struct map){.crates = -1, .width = width, .height = height};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            map->grid[y][x] = classic_symbol(map, x, y);
    /* Two players start across from each other; odd against even is top against bottom. */
    map->grid[1][1] = '1';
    map->grid[height - 2][width - 2] = '2';
    map->grid[1][width - 2] = '3';
    map->grid[height - 2][1] = '4';
}

/*
 * Which old line becomes line `index` of `size`, once two are cut at `cut` and two at its mirror
 * image. Cutting in pairs keeps the pillars on their even lines, and mirroring keeps the map fair.
 */
static int line_before_cut(int index, int size, int cut)
{
    return index < cut ? index : index < size - cut ? index + 2 : index + 4;
}

static struct map cut_lines(const struct map *map, bool rows, int cut)
{
    struct map small = *map;

    *(rows ? &small.height : &small.width) -= 4;
    for (int y = 0; y < small.height; y++)
        for (int x = 0; x < small.width; x++)
            small.grid[y][x] = (char)(rows ? map->grid[line_before_cut(y, small.height, cut)][x]
                                           : map->grid[y][line_before_cut(x, small.width, cut)]);
    return small;
}

/* Tries cuts from the middle outwards, and keeps the first that loses nothing vital. */
static void shrink_one_way(struct map *map, bool rows)
{
    int size = (rows ? map->height : map->width) - 4;
    struct map_fault fault;
    int range = map_check_play(map, MAX_RANGE, &fault) ? MAX_RANGE : 1;

    for (int cut = size / 2; size >= MAP_MIN_SIDE && cut > 0; cut--) {
        struct map small = cut_lines(map, rows, cut);

        if (map_starts(&small) == map_starts(map) && map_check_form(&small, &fault) &&
            map_check_play(&small, range, &fault)) {
            *map = small;
            return;
        }
    }
}

void map_shrink(struct map *map)
{
    shrink_one_way(map, false);
    shrink_one_way(map, true);
}

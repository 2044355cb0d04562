#include "game/arena/map_check.h"

#include <limits.h>

#include "game/arena/rules.h"

/* How many tiles one can be sure to run before a first bomb goes off. */
enum { ESCAPE_TILES = 5 };

static bool set_fault(struct map_fault *fault, struct point at, const char *what)
{
    *fault = (struct map_fault){at, what};
    return false;
}

static char symbol_at(const struct map *map, struct point at)
{
    if (at.x < 0 || at.y < 0 || at.x >= map->width || at.y >= map->height)
        return MAP_WALL;
    return map->grid[at.y][at.x];
}

/* How many tiles have the symbol of `at`. `other` gets one that is not `at`, if there is one. */
static int count_same_symbol(const struct map *map, struct point at, struct point *other)
{
    int count = 0;

    *other = at;
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            if (map->grid[y][x] != symbol_at(map, at))
                continue;
            count++;
            if (!point_equal(point_at(x, y), at))
                *other = point_at(x, y);
        }
    }
    return count;
}

static bool check_tile(const struct map *map, struct point at, struct map_fault *fault)
{
    char symbol = symbol_at(map, at);
    struct tile tile;
    struct point other;

    if (!map_symbol_tile(symbol, &tile))
        return set_fault(fault, at, "this character means nothing in a map");
    if (tile_is_portal(&tile) && count_same_symbol(map, at, &other) != 2)
        return set_fault(fault, at, "a portal needs exactly one partner with the same letter");
    if (symbol < '1' || symbol >= '1' + MAX_PLAYERS)
        return true;
    if (count_same_symbol(map, at, &other) > 1)
        return set_fault(fault, other, "another start has this number");
    if (symbol - '1' >= map_starts(map))
        return set_fault(fault, at, "a start with a lower number is missing");
    return true;
}

bool map_check_form(const struct map *map, struct map_fault *fault)
{
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (!check_tile(map, point_at(x, y), fault))
                return false;
    return map_starts(map) > 0 ||
           set_fault(fault, point_at(0, 0), "the map has no start: mark them 1, 2, ...");
}

/* A breadth-first search over a map. */
struct reach {
    bool digging; /* through crates and portals, rather than on foot as the round begins */
    int count;
    struct point found[MAP_MAX_TILES];
    int steps[MAP_MAX_HEIGHT][MAP_MAX_WIDTH]; /* 1 where it began; 0 where it never came */
};

/* Whether the search may enter a tile. */
static bool reach_allows(const struct reach *reach, char symbol)
{
    struct tile tile;

    map_symbol_tile(symbol, &tile);
    return symbol != MAP_WALL &&
           (reach->digging || (symbol != MAP_CHANCE && !(tile.flags & TILE_SOLID)));
}

/* Where a step from `from` ends: on the next tile, or where a spring there throws one. */
static struct point step_end(const struct reach *reach, const struct map *map, struct point from,
                             enum direction dir)
{
    struct point at = point_move(from, dir, 1);

    if (symbol_at(map, at) != MAP_SPRING)
        return at;
    for (int tiles = 0; tiles < SPRING_TILES || !reach_allows(reach, symbol_at(map, at)); tiles++)
        at = point_wrap(point_move(at, dir, 1), map->width, map->height);
    return at;
}

static void reach_visit(struct reach *reach, const struct map *map, struct point at, int steps)
{
    if (!reach_allows(reach, symbol_at(map, at)) || reach->steps[at.y][at.x])
        return;
    reach->steps[at.y][at.x] = steps;
    reach->found[reach->count++] = at;
}

static void reach_from(struct reach *reach, const struct map *map, struct point from, int limit)
{
    reach_visit(reach, map, from, 1);
    for (int i = 0; i < reach->count; i++) {
        struct point at = reach->found[i];
        int steps = reach->steps[at.y][at.x];
        struct tile tile;

        if (steps > limit)
            break;
        for (int dir = DIR_UP; dir < DIR_COUNT; dir++)
            reach_visit(reach, map, step_end(reach, map, at, dir), steps + 1);
        map_symbol_tile(symbol_at(map, at), &tile);
        if (reach->digging && tile_is_portal(&tile)) {
            struct point other;

            count_same_symbol(map, at, &other);
            reach_visit(reach, map, other, steps + 1);
        }
    }
}

/* Crates are not counted on as cover, for some rules pierce them. */
static bool is_in_blast(const struct map *map, struct point bomb, int range, struct point at)
{
    for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
        for (int i = 0; i <= range && symbol_at(map, point_move(bomb, dir, i)) != MAP_WALL; i++)
            if (point_equal(point_move(bomb, dir, i), at))
                return true;
    }
    return false;
}

static bool can_hide_from(const struct map *map, struct point bomb, int range)
{
    struct reach escape = {0};

    reach_from(&escape, map, bomb, ESCAPE_TILES);
    for (int i = 0; i < escape.count; i++)
        if (!is_in_blast(map, bomb, range, escape.found[i]))
            return true;
    return false;
}

static bool can_survive(const struct map *map, struct point start, int range)
{
    struct reach room = {0};

    reach_from(&room, map, start, INT_MAX);
    for (int i = 0; i < room.count; i++)
        if (can_hide_from(map, room.found[i], range))
            return true;
    return false;
}

bool map_check_play(const struct map *map, int range, struct map_fault *fault)
{
    struct reach reach = {.digging = true};
    struct point start = {0};
    int starts = map_starts(map);

    map_find(map, '1', &start);
    if (starts < 2)
        return set_fault(fault, start, "a battle needs at least two starts");
    reach_from(&reach, map, start, INT_MAX);
    for (int i = 0; i < starts; i++) {
        map_find(map, (char)('1' + i), &start);
        if (!can_survive(map, start, range))
            return set_fault(fault, start,
                             "this start cannot survive its first bomb: it has nowhere to hide");
        if (!reach.steps[start.y][start.x])
            return set_fault(fault, start, "this start can never meet start 1: walls part them");
    }
    return true;
}

bool map_check_reach(const struct map *map, const struct point *tiles, int count,
                     struct map_fault *fault)
{
    struct reach reach = {.digging = true};
    struct point start = {0};

    map_find(map, '1', &start);
    reach_from(&reach, map, start, INT_MAX);
    for (int i = 0; i < count; i++)
        if (!reach.steps[tiles[i].y][tiles[i].x])
            return set_fault(fault, tiles[i], "walls cut this off from the starts");
    return true;
}

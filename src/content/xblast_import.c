#include "content/xblast_import.h"

#include <stdio.h>
#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "game/arena/map_check.h"

enum {
    CRATE = '+',
    MAX_CLEARING = 3, /* tiles from a start */
    MIN_DISTANCE = 3, /* between a start that we place and the others */
    MAX_DISTANCE = XBLAST_WIDTH + XBLAST_HEIGHT,
    NOTE_SIZE = XBLAST_TEXT_SIZE + 32,
};

/* Our power-up for an XBlast special extra, or floor. */
static char special_symbol(const char *extra)
{
    static const struct {
        const char *name;
        char symbol;
    } specials[] = {{"kick", 'k'},  {"rc", 'd'},     {"life", 'h'},   {"invincible", 'h'},
                    {"speed", 's'}, {"speed2", 's'}, {"poison", 'c'}, {"junkie", 'c'}};

    for (int i = 0; i < COUNT(specials); i++)
        if (parse_same_name(extra, specials[i].name))
            return specials[i].symbol;
    return MAP_FLOOR;
}

static char symbol_for(const struct xblast_level *level, char letter)
{
    switch (letter) {
    case 'B': /* a wall */
    case 'R': /* a wall that is rising */
    case 'v': /* a pit */
    case 'V': /* background */
        return MAP_WALL;
    case 'X':
        return CRATE;
    case 'b':
        return 'b';
    case 'r': /* range */
        return 'f';
    case 's': /* sickness */
        return 'c';
    case 'q':
        return special_symbol(level->extra);
    default: /* floor, or `e`: floor with a lit bomb */
        return MAP_FLOOR;
    }
}

static int theme_for(const char *floor)
{
    static const struct {
        const char *word;
        int theme;
    } themes[] = {{"iron", THEME_FACTORY}, {"rock", THEME_VOLCANO}, {"karo", THEME_GARDEN},
                  {"button", THEME_NEON},  {"hex", THEME_DESERT},   {"sphere", THEME_GLACIER}};

    for (int i = 0; i < COUNT(themes); i++)
        if (strstr(floor, themes[i].word))
            return themes[i].theme;
    return THEME_CASTLE;
}

/* The map without its starts. With `opened`, the walls that would vanish are crates. */
static struct map lay_out(const struct xblast_level *level, bool opened)
{
    struct map map = {.crates = -1, .width = XBLAST_WIDTH, .height = XBLAST_HEIGHT};

    for (int y = 0; y < map.height; y++) {
        for (int x = 0; x < map.width; x++) {
            map.grid[y][x] = symbol_for(level, level->rows[y][x]);
            if (opened && level->vanishes[y][x] && map.grid[y][x] == MAP_WALL)
                map.grid[y][x] = CRATE;
        }
    }
    return map;
}

static void clear_crates(struct map *map, struct point centre, int distance)
{
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (map->grid[y][x] == CRATE && point_distance(point_at(x, y), centre) <= distance)
                map->grid[y][x] = MAP_FLOOR;
}

/* XBlast's players may start boxed in, with a spare life or a kick. Ours need room to hide. */
static bool make_playable(struct map *map, struct map_fault *fault)
{
    int cleared[XBLAST_STARTS] = {0};

    while (!map_check_play(map, 1, fault)) {
        int *distance = &cleared[map->grid[fault->at.y][fault->at.x] - '1'];

        if (*distance == MAX_CLEARING)
            return false;
        clear_crates(map, fault->at, ++*distance);
    }
    return true;
}

static bool is_start(char symbol)
{
    return symbol >= '1' && symbol < '1' + XBLAST_STARTS;
}

/* Adds a start, unless it could not play against those that are there. */
static bool try_start(struct map *map, struct point at, struct map_fault *fault)
{
    struct map trial = *map;
    int count = map_starts(map);

    trial.grid[at.y][at.x] = (char)('1' + count);
    if (count > 0 && !make_playable(&trial, fault))
        return false;
    *map = trial;
    return true;
}

static int distance_to_starts(const struct map *map, struct point at)
{
    int distance = MAX_DISTANCE;
    struct point start;

    for (char symbol = '1'; map_find(map, symbol, &start); symbol++)
        distance = min_int(distance, point_distance(at, start));
    return distance;
}

/* Adds a start on the floor, as far from the others as it can play from. */
static void add_distant_start(struct map *map, struct map_fault *fault)
{
    int distances[XBLAST_WIDTH * XBLAST_HEIGHT];

    for (int i = 0; i < COUNT(distances); i++) {
        struct point at = point_at(i % XBLAST_WIDTH, i / XBLAST_WIDTH);

        distances[i] = map->grid[at.y][at.x] == MAP_FLOOR ? distance_to_starts(map, at) : 0;
    }
    for (int distance = MAX_DISTANCE; distance >= MIN_DISTANCE; distance--)
        for (int i = 0; i < COUNT(distances); i++)
            if (distances[i] == distance &&
                try_start(map, point_at(i % XBLAST_WIDTH, i / XBLAST_WIDTH), fault))
                return;
}

/* Adds the starts from `first` on. Those that share a tile, or have none, are placed last. */
static void add_starts(struct map *map, const struct xblast_level *level, int first,
                       struct map_fault *fault)
{
    int unplaced = 0;

    for (int i = 0; i < XBLAST_STARTS; i++) {
        int start = (first + i) % XBLAST_STARTS;
        struct point at = level->starts[start];

        if (!level->has_start[start])
            continue;
        if (level->anywhere[start] || is_start(map->grid[at.y][at.x]))
            unplaced++;
        else
            try_start(map, at, fault);
    }
    for (int count = -1; unplaced-- > 0 && map_starts(map) > count;) {
        count = map_starts(map);
        add_distant_start(map, fault);
    }
}

/* The layout with as many starts as can play together. */
static struct map best_map(const struct xblast_level *level, bool opened, struct map_fault *fault)
{
    const struct map bare = lay_out(level, opened);
    struct map best = bare;

    for (int first = 0; first < XBLAST_STARTS && map_starts(&best) < XBLAST_STARTS; first++) {
        struct map map = bare;

        add_starts(&map, level, first, fault);
        if (map_starts(&map) > map_starts(&best))
            best = map;
    }
    return best;
}

/* How many of the level's tiles with one of `letters` are now `symbol`. */
static int count_turned(const struct xblast_level *level, const struct map *map,
                        const char *letters, char symbol)
{
    int count = 0;

    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            count += strchr(letters, level->rows[y][x]) && map->grid[y][x] == symbol;
    return count;
}

static int count_placed_by_us(const struct xblast_level *level, const struct map *map)
{
    struct point at;
    int count = 0;

    for (char symbol = '1'; map_find(map, symbol, &at); symbol++) {
        bool given = false;

        for (int i = 0; i < XBLAST_STARTS; i++)
            given |=
                level->has_start[i] && !level->anywhere[i] && point_equal(level->starts[i], at);
        count += !given;
    }
    return count;
}

static void note_count(char list[XBLAST_LIST_SIZE], const char *what, int count)
{
    char note[NOTE_SIZE];

    snprintf(note, sizeof note, "%s (%d)", what, count);
    if (count > 0)
        text_list_add(list, XBLAST_LIST_SIZE, note);
}

static void list_differences(struct xblast_import *result, const struct xblast_level *level)
{
    const struct map *map = &result->map;
    char special = special_symbol(level->extra), note[NOTE_SIZE];
    int starts = 0;

    for (int i = 0; i < XBLAST_STARTS; i++)
        starts += level->has_start[i];
    note_count(result->changed, "pits made walls", count_turned(level, map, "v", MAP_WALL));
    note_count(result->changed, "walls made crates", count_turned(level, map, "BRvV", CRATE));
    note_count(result->changed, "tiles cleared near starts",
               count_turned(level, map, "XBRvV", MAP_FLOOR));
    note_count(result->changed, "starts given a tile of their own", count_placed_by_us(level, map));
    note_count(result->lost, "starts", starts - map_starts(map));
    note_count(result->lost, "lit bombs", count_turned(level, map, "e", MAP_FLOOR));
    if (special != MAP_FLOOR && count_turned(level, map, "q", special) > 0) {
        snprintf(note, sizeof note, "'%s' made %s", level->extra, map_symbol_title(special));
        text_list_add(result->changed, XBLAST_LIST_SIZE, note);
    } else if (*level->extra) {
        snprintf(note, sizeof note, "the extra '%s'", level->extra);
        text_list_add(result->lost, XBLAST_LIST_SIZE, note);
    }
    xblast_level_list_rules(level, result->lost);
}

static void describe(struct xblast_import *result, const struct xblast_level *level,
                     const char *path)
{
    struct map *map = &result->map;
    char about[NOTE_SIZE];

    snprintf(about, sizeof about, "An XBlast level%s%s", *level->author ? " by " : "",
             level->author);
    if (!text_copy(map->about, sizeof map->about, about))
        text_list_add(result->lost, XBLAST_LIST_SIZE, "the end of the author");
    if (!text_copy(map->name, sizeof map->name, level->name))
        text_list_add(result->lost, XBLAST_LIST_SIZE, "the end of the name");
    if (!*map->name)
        path_stem(path, map->name, sizeof map->name);
    map->theme = theme_for(level->floor);
}

bool xblast_import(struct xblast_import *result, const char *path, const char *text, size_t length,
                   struct error *error)
{
    struct xblast_level level;
    struct map_fault fault = {.what = NULL};

    if (!xblast_level_parse(&level, path, text, length, error))
        return false;

    struct map closed = best_map(&level, false, &fault), opened = best_map(&level, true, &fault);

    *result =
        (struct xblast_import){.map = map_starts(&opened) > map_starts(&closed) ? opened : closed};
    if (map_starts(&result->map) < 2 && !fault.what)
        return error_set(error, "%s: it cannot be played: it has fewer than two starts", path);
    if (map_starts(&result->map) < 2)
        return error_set(error, "%s: it cannot be played: no two starts can fight (at %d %d, %s)",
                         path, fault.at.x, fault.at.y, fault.what);
    describe(result, &level, path);
    list_differences(result, &level);
    return true;
}

/* A map: an arena's layout, kept as the characters of its file. */
#ifndef BOOM_GAME_ARENA_MAP_H
#define BOOM_GAME_ARENA_MAP_H

#include <stdbool.h>

#include "base/parse.h"
#include "game/arena/geometry.h"
#include "game/arena/tile.h"

enum {
    MAP_NAME_SIZE = 64,
    MAP_ABOUT_SIZE = 160,
    MAP_CHANCE = '?', /* a crate by chance */
    MAP_FLOOR = '.',
    MAP_WALL = '#',
    MAP_SPRING = '%',
};

/* How a map looks; the simulation only carries it. The last four are the story's worlds. */
enum theme {
    THEME_CASTLE,
    THEME_GARDEN,
    THEME_FACTORY,
    THEME_GLACIER,
    THEME_DESERT,
    THEME_VOLCANO,
    THEME_NEON,
    THEME_CELLS,
    THEME_YARD,
    THEME_SEWER,
    THEME_DOCKS,
    THEME_COUNT
};

extern const struct names theme_names;

struct map {
    char name[MAP_NAME_SIZE]; /* as shown */
    char about[MAP_ABOUT_SIZE];
    int theme;
    int crates; /* percent of `?` tiles that get a crate; -1 leaves it to the rules */
    int width, height;
    char grid[MAP_MAX_HEIGHT][MAP_MAX_WIDTH];
};

/* What a map character stands for. A start and a `?` give floor. False if it is unknown. */
bool map_symbol_tile(char symbol, struct tile *tile);

/* A few words for a map character, such as "crate", or NULL if it is unknown. */
const char *map_symbol_title(char symbol);

/* Finds the first `symbol` in reading order. */
bool map_find(const struct map *map, char symbol, struct point *at);

/* How many starts the map has, counting from 1 until one is missing. */
int map_starts(const struct map *map);

/* The classic layout at any size: border, pillars, four safe corners and `?` on all else. */
void map_generate(struct map *map, int width, int height);

/* For Small Arena: cuts up to four columns and four rows, where that leaves the map playable. */
void map_shrink(struct map *map);

#endif

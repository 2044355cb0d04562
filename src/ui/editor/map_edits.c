#include "ui/editor/map_edits.h"

#include <string.h>

enum { FLIP_X = 1, FLIP_Y = 2, MAX_IMAGES = 4 };

const char *const mirror_titles[MIRROR_COUNT] = {"off", "four ways", "left-right", "top-bottom",
                                                 "half turn"};

/* In the order of the classic starts: each is followed by the one across from it. */
static const struct {
    int count;
    int flips[MAX_IMAGES];
} images[MIRROR_COUNT] = {
    [MIRROR_OFF] = {1, {0}},
    [MIRROR_FOUR] = {4, {0, FLIP_X | FLIP_Y, FLIP_X, FLIP_Y}},
    [MIRROR_ACROSS] = {2, {0, FLIP_X}},
    [MIRROR_DOWN] = {2, {0, FLIP_Y}},
    [MIRROR_TURN] = {2, {0, FLIP_X | FLIP_Y}},
};

static bool is_start(char symbol)
{
    return symbol >= '1' && symbol < '1' + MAX_PLAYERS;
}

static bool is_portal(char symbol)
{
    struct tile tile;

    return map_symbol_tile(symbol, &tile) && tile_is_portal(&tile);
}

void map_edits_begin(struct map_edits *edits, const struct map *map)
{
    edits->map = edits->history[0] = *map;
    edits->oldest = edits->current = edits->newest = 0;
}

static char image_of(char symbol, int index, int flips)
{
    if (is_start(symbol))
        return (char)('1' + ((symbol - '1') ^ index));
    if (flips & FLIP_X && (symbol == '<' || symbol == '>'))
        return symbol == '<' ? '>' : '<';
    if (flips & FLIP_Y && (symbol == '^' || symbol == 'v'))
        return symbol == '^' ? 'v' : '^';
    return symbol;
}

void map_edits_paint(struct map_edits *edits, struct point at, char symbol)
{
    struct map *map = &edits->map;
    bool painted[MAP_MAX_HEIGHT][MAP_MAX_WIDTH] = {0};
    /* Portals come in pairs. */
    int count = min_int(images[edits->mirror].count, is_portal(symbol) ? 2 : MAX_IMAGES);

    for (int i = 0; i < count; i++) {
        int flips = images[edits->mirror].flips[i];
        int x = flips & FLIP_X ? map->width - 1 - at.x : at.x;
        int y = flips & FLIP_Y ? map->height - 1 - at.y : at.y;
        char image = image_of(symbol, i, flips);
        struct point old;

        if (painted[y][x])
            continue;
        while (is_start(image) && map_find(map, image, &old))
            map->grid[old.y][old.x] = MAP_FLOOR;
        map->grid[y][x] = image;
        painted[y][x] = true;
    }
}

void map_edits_resize(struct map_edits *edits, bool rows, int step)
{
    const struct map old = edits->map;
    struct map *map = &edits->map;
    int *size = rows ? &map->height : &map->width;
    int wanted = *size + 2 * step, cut = min_int(*size, wanted) / 2 + 1;

    if (wanted < MAP_MIN_SIDE || wanted > (rows ? MAP_MAX_HEIGHT : MAP_MAX_WIDTH))
        return;
    *size = wanted;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++) {
            int line = rows ? y : x, from = line < cut ? line : line - 2 * step;
            char symbol = (char)(rows ? old.grid[from][x] : old.grid[y][from]);
            bool copied = step > 0 && line >= cut && line < cut + 2;

            map->grid[y][x] =
                (char)(copied && (is_start(symbol) || is_portal(symbol)) ? MAP_FLOOR : symbol);
        }
}

bool map_edits_same_map(const struct map *a, const struct map *b)
{
    if (a->width != b->width || a->height != b->height || a->theme != b->theme ||
        a->crates != b->crates || strcmp(a->name, b->name) != 0 || strcmp(a->about, b->about) != 0)
        return false;
    for (int y = 0; y < a->height; y++)
        if (memcmp(a->grid[y], b->grid[y], (size_t)a->width) != 0)
            return false;
    return true;
}

void map_edits_commit(struct map_edits *edits)
{
    if (map_edits_same_map(&edits->map, &edits->history[edits->current % MAP_EDITS_HISTORY]))
        return;
    edits->newest = ++edits->current;
    edits->oldest = max_int(edits->oldest, edits->newest - MAP_EDITS_HISTORY + 1);
    edits->history[edits->current % MAP_EDITS_HISTORY] = edits->map;
}

static bool step_history(struct map_edits *edits, int step)
{
    map_edits_commit(edits);
    if (edits->current + step < edits->oldest || edits->current + step > edits->newest)
        return false;
    edits->current += step;
    edits->map = edits->history[edits->current % MAP_EDITS_HISTORY];
    return true;
}

bool map_edits_undo(struct map_edits *edits)
{
    return step_history(edits, -1);
}

bool map_edits_redo(struct map_edits *edits)
{
    return step_history(edits, 1);
}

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

void draft_begin(struct draft *draft, const struct map *map)
{
    draft->map = draft->history[0] = *map;
    draft->oldest = draft->current = draft->newest = 0;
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

void draft_paint(struct draft *draft, struct point at, char symbol)
{
    struct map *map = &draft->map;
    bool painted[MAP_MAX_HEIGHT][MAP_MAX_WIDTH] = {0};
    /* Portals come in pairs. */
    int count = min_int(images[draft->mirror].count, is_portal(symbol) ? 2 : MAX_IMAGES);

    for (int i = 0; i < count; i++) {
        int flips = images[draft->mirror].flips[i];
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

void draft_resize(struct draft *draft, bool rows, int step)
{
    const struct map old = draft->map;
    struct map *map = &draft->map;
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

bool draft_same(const struct map *a, const struct map *b)
{
    if (a->width != b->width || a->height != b->height || a->theme != b->theme ||
        a->crates != b->crates || strcmp(a->name, b->name) != 0 || strcmp(a->about, b->about) != 0)
        return false;
    for (int y = 0; y < a->height; y++)
        if (memcmp(a->grid[y], b->grid[y], (size_t)a->width) != 0)
            return false;
    return true;
}

void draft_commit(struct draft *draft)
{
    if (draft_same(&draft->map, &draft->history[draft->current % DRAFT_HISTORY]))
        return;
    draft->newest = ++draft->current;
    draft->oldest = max_int(draft->oldest, draft->newest - DRAFT_HISTORY + 1);
    draft->history[draft->current % DRAFT_HISTORY] = draft->map;
}

static bool step_history(struct draft *draft, int step)
{
    draft_commit(draft);
    if (draft->current + step < draft->oldest || draft->current + step > draft->newest)
        return false;
    draft->current += step;
    draft->map = draft->history[draft->current % DRAFT_HISTORY];
    return true;
}

bool draft_undo(struct draft *draft)
{
    return step_history(draft, -1);
}

bool draft_redo(struct draft *draft)
{
    return step_history(draft, 1);
}

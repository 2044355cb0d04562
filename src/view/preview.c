/* The parts of arena.h and icon.h that draw from a map's own characters. */
#include "view/arena.h"
#include "view/badge.h"
#include "view/board.h"
#include "view/scenery.h"

/* The player who starts on `symbol`, or NOBODY. */
static int starter(char symbol)
{
    return symbol >= '1' && symbol < '1' + MAX_PLAYERS ? symbol - '1' : NOBODY;
}

static struct tile tile_for(char symbol)
{
    struct tile tile = {0};

    return map_symbol_tile(symbol, &tile) ? tile : (struct tile){0};
}

static void draw_symbol(struct board *board, struct point at, char symbol)
{
    board_tile(board, at, tile_for(symbol));
    if (symbol == MAP_CHANCE)
        board_chance(board, at);
    if (starter(symbol) != NOBODY)
        board_figure(board, board_spot(board, at),
                     &(struct figure){.player = starter(symbol), .numbered = true});
}

void arena_draw_map(struct grid *grid, int x, int y, const struct map *map, const struct look *look,
                    int scale)
{
    struct board board;

    board_begin(&board, grid, x, y, (struct size){map->width, map->height}, look, scale, map->theme,
                0);
    for (int row = 0; row < map->height; row++)
        for (int column = 0; column < map->width; column++)
            draw_symbol(&board, point_at(column, row), map->grid[row][column]);
    board_show(&board);
}

void icon_symbol(struct grid *grid, int x, int y, const struct look *look, int scale,
                 enum theme theme, char symbol)
{
    struct board board;

    board_begin(&board, grid, x, y, (struct size){1, 1}, look, scale, theme, 0);
    draw_symbol(&board, point_at(0, 0), symbol);
    board_show(&board);
}

/* The letter of the art that sums a tile up. */
static char main_letter(const struct tile *tile)
{
    static const char blocks[BLOCK_BOX + 1] = {
        [BLOCK_WALL] = '6', [BLOCK_CRATE] = 'J', [BLOCK_BOX] = 'h', [BLOCK_BUSH] = 'V'};
    static const char floors[FLOOR_COUNT + 1] = "1DDDDjmcg";

    return tile_block(tile) ? blocks[tile_block(tile)] : floors[tile->floor];
}

static uint8_t main_colour(const struct look *look, const struct inks *inks, char symbol)
{
    struct tile tile = tile_for(symbol);

    if (starter(symbol) != NOBODY)
        return icon_player_colour(look, starter(symbol), NO_TEAM);
    if (!look_has_pixels(look)) /* only light and dark will be left */
        return tile_block(&tile) == BLOCK_WALL ? INK_TEXT : INK_BACK;
    if (tile.item && !tile_block(&tile))
        return badge_colour(look, tile.item);
    return inks->of[(int)main_letter(&tile)];
}

/* A tile is a square of one colour. */
static void draw_miniature(struct grid *grid, struct rect area, const struct map *map,
                           const struct look *look)
{
    int side = area.width >= 2 * map->width && area.height >= map->height ? 2 : 1;
    struct size size = scale_size(side, map->width, map->height);
    struct rect place = rect_centre(area, size.width, size.height);
    struct inks inks;

    scenery_inks(&inks, map->theme, look);
    for (int y = 0; y < map->height * side; y++)
        for (int x = 0; x < map->width * side; x++)
            grid_pixel(grid, place.x + x, 2 * place.y + y,
                       main_colour(look, &inks, map->grid[y / side][x / side]));
}

/* Puts crates on about half of the tiles left to chance, so that the rest show the map's shape. */
static void take_chances(struct map *map)
{
    struct rng dice = {0};

    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (map->grid[y][x] == MAP_CHANCE)
                map->grid[y][x] = rng_chance(&dice, map->crates == 0 ? 0 : 45) ? '+' : MAP_FLOOR;
}

void arena_preview(struct grid *grid, struct rect area, const struct map *map,
                   const struct look *look)
{
    struct grid part = grid_part(grid, area);
    int scale = scale_fit(look, map->width, map->height, (struct size){area.width, area.height});
    struct size size = scale_size(scale, map->width, map->height);
    struct rect place = rect_centre(grid_rect(&part), size.width, size.height);
    struct map sample = *map;

    take_chances(&sample);
    if (scale == SCALE_NONE || (scale == SCALE_TEXT && look_has_pixels(look)))
        draw_miniature(&part, grid_rect(&part), &sample, look);
    else
        arena_draw_map(&part, place.x, place.y, &sample, look, scale);
}

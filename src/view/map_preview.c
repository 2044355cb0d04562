/* The parts of arena.h and icon.h that show a map, or a round before it is played. */
#include "game/arena/visibility.h"
#include "view/arena.h"
#include "view/board.h"
#include "view/item_icon.h"
#include "view/map_theme.h"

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

void arena_draw_map(struct grid *grid, int x, int y, const struct map *map,
                    const struct display_mode *display, int scale)
{
    struct board board;

    board_begin(&board, grid, x, y, (struct size){map->width, map->height}, display, scale,
                map->theme, 0);
    for (int row = 0; row < map->height; row++)
        for (int column = 0; column < map->width; column++)
            draw_symbol(&board, point_at(column, row), map->grid[row][column]);
    board_show(&board);
}

void icon_symbol(struct grid *grid, int x, int y, const struct display_mode *display, int scale,
                 enum theme theme, char symbol)
{
    struct board board;

    board_begin(&board, grid, x, y, (struct size){1, 1}, display, scale, theme, 0);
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

/* A picture in which a tile is a square of one colour. */
struct miniature {
    struct grid *grid;
    const struct display_mode *display;
    struct inks inks;
    struct rect place;
    int side; /* of a square, in pixels */
};

static struct miniature miniature_begin(struct grid *grid, struct size tiles, enum theme theme,
                                        const struct display_mode *display)
{
    int side = grid->width >= 2 * tiles.width && grid->height >= tiles.height ? 2 : 1;
    struct size size = scale_size(side, tiles.width, tiles.height);
    struct miniature it = {grid, display, .side = side,
                           .place = rect_centre(grid_rect(grid), size.width, size.height)};

    scenery_inks(&it.inks, theme, display);
    return it;
}

static uint8_t main_colour(const struct miniature *it, const struct tile *tile)
{
    if (!display_has_pixels(it->display)) /* only light and dark will be left */
        return tile_block(tile) == BLOCK_WALL ? INK_TEXT : INK_BACK;
    if (tile->item && !tile_block(tile))
        return item_icon_colour(it->display, tile->item);
    return it->inks.of[(int)main_letter(tile)];
}

/* Shows `player` there, or the tile if that is NOBODY. */
static void miniature_put(const struct miniature *it, struct point at, struct tile tile, int player)
{
    uint8_t colour = player == NOBODY ? main_colour(it, &tile)
                                      : icon_player_colour(it->display, player, NO_TEAM);

    for (int i = 0; i < it->side * it->side; i++)
        grid_pixel(it->grid, it->place.x + at.x * it->side + i % it->side,
                   2 * it->place.y + at.y * it->side + i / it->side, colour);
}

static void draw_small_map(struct grid *grid, const struct map *map,
                           const struct display_mode *display)
{
    struct miniature it =
        miniature_begin(grid, (struct size){map->width, map->height}, map->theme, display);

    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            miniature_put(&it, point_at(x, y), tile_for(map->grid[y][x]), starter(map->grid[y][x]));
}

static void draw_small_world(struct grid *grid, const struct world *world,
                             const struct display_mode *display)
{
    struct miniature it =
        miniature_begin(grid, (struct size){world->width, world->height}, world->theme, display);

    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            miniature_put(&it, point_at(x, y), *world_tile(world, point_at(x, y)), NOBODY);
    for (int i = 0; i < world->player_count; i++)
        miniature_put(&it, player_tile(&world->players[i]), (struct tile){0}, i);
}

/*
 * Puts crates on about half of the tiles left to chance, so that the rest show the map's shape, and
 * gives away nothing that a crate hides.
 */
static void take_chances(struct map *map)
{
    struct rng rng = {0};

    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            struct tile tile = tile_for(map->grid[y][x]);

            if (map->grid[y][x] == MAP_CHANCE)
                map->grid[y][x] = rng_chance(&rng, map->crates == 0 ? 0 : 45) ? '+' : MAP_FLOOR;
            else if (tile_block(&tile) == BLOCK_CRATE)
                map->grid[y][x] = '+';
        }
    }
}

/* The scale for a preview in `part`, and where it goes; or SCALE_NONE if it takes a miniature. */
static int fit_preview(const struct grid *part, struct size tiles,
                       const struct display_mode *display, struct rect *place)
{
    int scale =
        scale_fit(display, tiles.width, tiles.height, (struct size){part->width, part->height});
    struct size size = scale_size(scale, tiles.width, tiles.height);

    *place = rect_centre(grid_rect(part), size.width, size.height);
    return scale == SCALE_TEXT && display_has_pixels(display) ? SCALE_NONE : scale;
}

void arena_preview(struct grid *grid, struct rect area, const struct map *map,
                   const struct display_mode *display)
{
    struct grid part = grid_part(grid, area);
    struct map sample = *map;
    struct rect place;
    int scale = fit_preview(&part, (struct size){map->width, map->height}, display, &place);

    take_chances(&sample);
    if (scale == SCALE_NONE)
        draw_small_map(&part, &sample, display);
    else
        arena_draw_map(&part, place.x, place.y, &sample, display, scale);
}

void arena_preview_round(struct grid *grid, struct rect area, const struct plan *plan,
                         const struct display_mode *display)
{
    struct grid part = grid_part(grid, area);
    struct arena_view view = {.display = display};
    struct world world, seen;
    struct rect place;

    world_begin(&world, plan);
    world_visible(&seen, &world, EVERYBODY);
    view.scale = fit_preview(&part, (struct size){seen.width, seen.height}, display, &place);
    if (view.scale == SCALE_NONE)
        draw_small_world(&part, &seen, display);
    else
        arena_draw(&part, place.x, place.y, &seen, &view);
}

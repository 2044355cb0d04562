#include "view/map_preview.h"

#include "base/rng.h"
#include "game/arena/visibility.h"
#include "view/character.h"
#include "view/item_icon.h"
#include "view/terrain.h"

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

static void draw_symbol(struct board *board, const struct terrain_art *art, struct point at,
                        char symbol, bool numbered)
{
    int player = starter(symbol);

    terrain_draw_tile(board, art, at, tile_for(symbol));
    if (symbol == MAP_CHANCE)
        terrain_draw_chance(board, at);
    if (player != NOBODY)
        character_draw(
            board, board_spot(board, at),
            &(struct figure){.player = player, .character = player, .numbered = numbered});
}

static void draw_symbols(struct board *board, const struct map *map, bool numbered)
{
    struct terrain_art art = terrain_art_find(board, map->theme);

    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            draw_symbol(board, &art, point_at(x, y), map->grid[y][x], numbered);
}

void map_draw(struct board *board, const struct map *map)
{
    draw_symbols(board, map, true);
}

static void highlight_text(struct board *board, struct point spot, uint8_t colour)
{
    for (int i = 0; i < TEXT_TILE_COLUMNS; i++) {
        struct cell *cell = grid_cell(&board->picture.grid, spot.x + i, spot.y);

        if (cell)
            *cell = (struct cell){cell->code == ' ' ? (uint32_t) "[]"[i] : cell->code,
                                  .fg = COLOUR_BLACK, .bg = colour, .attrs = ATTR_UNDERLINE};
    }
}

/* Only the corners, so that the tile still shows. */
void map_outline_tile(struct board *board, struct point tile, uint8_t colour)
{
    struct point spot = board_spot(board, tile);
    struct size size = board->layout.scale.tile;
    struct size line = {max_int(size.width / 16, 1), max_int(size.height / 16, 1)};
    struct size arm = {max_int(size.width / 4, 1), max_int(size.height / 3, 1)};

    if (board_is_text(board)) {
        highlight_text(board, spot, colour);
        return;
    }
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2, below = corner / 2;

        picture_fill(&board->picture,
                     (struct rect){spot.x + right * (size.width - arm.width),
                                   spot.y + below * (size.height - line.height), arm.width,
                                   line.height},
                     LAYER_POINTERS, colour);
        picture_fill(&board->picture,
                     (struct rect){spot.x + right * (size.width - line.width),
                                   spot.y + below * (size.height - arm.height), line.width,
                                   arm.height},
                     LAYER_POINTERS, colour);
    }
}

void map_symbol_icon(struct grid *grid, int x, int y, const struct display_mode *display,
                     int columns, enum theme theme, char symbol)
{
    struct board board;

    board_begin_icon(&board, grid, x, y, display, columns, 1);

    struct terrain_art art = terrain_art_find(&board, theme);

    draw_symbol(&board, &art, point_at(0, 0), symbol, true);
    board_end(&board);
}

/* A picture in which a tile is a square of one colour. */
struct miniature {
    struct grid *grid;
    const struct display_mode *display;
    enum theme theme;
    struct rect place;
    int side; /* of a square, in half cells */
};

static struct miniature miniature_begin(struct grid *grid, struct size tiles, enum theme theme,
                                        const struct display_mode *display)
{
    int side = grid->width >= 2 * tiles.width && grid->height >= tiles.height ? 2 : 1;

    return (struct miniature){
        grid, display, theme,
        rect_centre(grid_rect(grid), side * tiles.width, (side * tiles.height + 1) / 2), side};
}

static uint8_t main_colour(const struct miniature *it, const struct tile *tile)
{
    if (!display_has_pixels(it->display)) /* only light and dark will be left */
        return tile_block(tile) == BLOCK_WALL ? INK_TEXT : INK_BACK;
    if (tile->item && !tile_block(tile))
        return item_icon_colour(it->display, tile->item);
    return terrain_colour(it->display, it->theme, *tile);
}

/* Shows `player` there, or the tile if that is NOBODY. */
static void miniature_put(const struct miniature *it, struct point at, struct tile tile, int player)
{
    uint8_t colour =
        player == NOBODY ? main_colour(it, &tile) : player_colour(it->display, player, NO_TEAM);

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

/* Text is for displays without pixels. With them, a miniature is the better picture. */
static bool needs_miniature(const struct board_layout *layout, const struct display_mode *display)
{
    return layout->cells.width == 0 || (layout->text && display_has_pixels(display));
}

void map_preview(struct grid *grid, struct rect area, const struct map *map,
                 const struct display_mode *display)
{
    struct grid part = grid_part(grid, area);
    struct board_layout layout =
        board_layout_fit(display, (struct size){map->width, map->height}, false, rect_size(area));
    struct rect place = rect_centre(area, layout.cells.width, layout.cells.height);
    struct map sample = *map;
    struct board board;

    take_chances(&sample);
    if (needs_miniature(&layout, display)) {
        draw_small_map(&part, &sample, display);
        return;
    }
    board_begin(&board, grid, place.x, place.y, &layout, display, 0);
    draw_symbols(&board, &sample, false);
    board_end(&board);
}

void map_preview_round(struct grid *grid, struct rect area, const struct plan *plan,
                       const struct display_mode *display)
{
    struct grid part = grid_part(grid, area);
    struct world world, seen;

    world_begin(&world, plan);
    world_visible(&seen, &world, EVERYBODY);

    struct arena_view view = {.display = display,
                              .layout = arena_fit(display, &seen, rect_size(area))};
    struct rect place = rect_centre(area, view.layout.cells.width, view.layout.cells.height);

    if (needs_miniature(&view.layout, display))
        draw_small_world(&part, &seen, display);
    else
        arena_draw(grid, place.x, place.y, &seen, &view);
}

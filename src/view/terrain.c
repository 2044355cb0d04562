#include "view/terrain.h"

#include <stddef.h>

#include "game/arena/rules.h"
#include "view/item_icon.h"

enum { FLOOR_DETAIL_ONE_IN = 3 };

/* How something looks that is the same in every theme. */
struct tile_look {
    const char *sprite;
    struct text_look text;
    int pace; /* ticks a frame, if it moves */
};

/* clang-format off */
#define BELT(sprite, text) {sprite, {text, {178, 3, 3}, {236, 0, 0}}, BELT_PACE}

static const struct tile_look floors[FLOOR_COUNT] = {
    [FLOOR_PLAIN] = {NULL, {"  ", {252, 7, 7}, TEXT_FLOOR}, 0},
    [FLOOR_BELT_UP] = BELT("belt-up", "^^"),
    [FLOOR_BELT_DOWN] = BELT("belt-down", "vv"),
    [FLOOR_BELT_LEFT] = BELT("belt-left", "<<"),
    [FLOOR_BELT_RIGHT] = BELT("belt-right", ">>"),
    [FLOOR_ICE] = {"ice", {"//", {75, 15, 15}, {25, 6, 6}}, 0},
    [FLOOR_PORTAL_A] = {"portal-a", {"=A", {201, 13, 13}, TEXT_FLOOR}, 5},
    [FLOOR_PORTAL_B] = {"portal-b", {"=B", {51, 14, 14}, TEXT_FLOOR}, 5},
    [FLOOR_PORTAL_C] = {"portal-c", {"=C", {76, 10, 10}, TEXT_FLOOR}, 5},
    [FLOOR_SPRING] = {"spring", {"/\\", {214, 11, 11}, {236, 0, 0}}, 10},
};

static const struct tile_look slab = {"slab", {"##", {181, 7, 7}, {95, 1, 1}}, 0};
static const struct tile_look box = {"box", {"><", {16, 0, 0}, {116, 14, 7}}, 0};
static const struct tile_look bush = {"bush", {"%%", {77, 10, 10}, {22, 2, 0}}, 0};
static const struct tile_look chance = {"chance", {"::", {137, 3, 3}, TEXT_FLOOR}, 0};

/* In text, walls take a theme's colours. Crates are brown in all, so that none is like a player. */
static const struct text_look text_crate = {"[]", {179, 11, 3}, {94, 0, 0}};
static const struct text_look text_walls[THEME_COUNT] = {
    [THEME_CASTLE] = {"##", {103, 8, 4}, {60, 8, 4}},
    [THEME_GARDEN] = {"##", {108, 8, 4}, {65, 8, 4}},
    [THEME_FACTORY] = {"##", {248, 8, 4}, {243, 8, 4}},
    [THEME_GLACIER] = {"##", {153, 6, 6}, {67, 4, 4}},
    [THEME_DESERT] = {"##", {145, 7, 7}, {102, 8, 4}},
    [THEME_VOLCANO] = {"##", {244, 8, 4}, {241, 8, 4}},
    [THEME_NEON] = {"##", {97, 5, 5}, {54, 4, 4}},
    [THEME_CELLS] = {"##", {248, 8, 4}, {243, 8, 4}},
    [THEME_YARD] = {"##", {247, 8, 4}, {241, 8, 4}},
    [THEME_SEWER] = {"##", {108, 8, 4}, {65, 8, 4}},
    [THEME_DOCKS] = {"##", {109, 8, 4}, {66, 8, 4}},
};
static const struct text_look text_contrast_wall = {"##", {252, 7, 7}, {246, 8, 4}};
/* clang-format on */

struct terrain_art terrain_art_find(const struct board *board, enum theme theme)
{
    int palette = board->display->palette;
    const char *name = palette == PALETTE_CONTRAST ? "plain" : names_at(&theme_names, theme);

    return (struct terrain_art){
        .theme = theme,
        .floor = board_find_pose(board, palette == PALETTE_COLOUR_BLIND ? "plain" : name, "floor"),
        .wall = board_find_pose(board, name, "wall"),
        .rim = board_find_pose(board, name, "rim"),
        .crate = board_find_pose(board, name, "crate"),
        .burst = board_find_pose(board, name, "burst"),
        .shade = board_find(board, "shade"),
    };
}

/* A number that a tile keeps, to choose among a sprite's variants. */
static int variant(struct point at)
{
    return (int)((at.x * 73U + at.y * 151U + 7) * 2654435761U >> 20);
}

static const struct tile_look *common_block(const struct tile *tile)
{
    if (tile->flags & TILE_FALLEN)
        return &slab;
    return tile_block(tile) == BLOCK_BOX ? &box : tile_block(tile) == BLOCK_BUSH ? &bush : NULL;
}

static const struct text_look *text_of(const struct display_mode *display, enum theme theme,
                                       const struct tile *tile)
{
    if (common_block(tile))
        return &common_block(tile)->text;
    if (tile_block(tile) == BLOCK_WALL)
        return display->palette == PALETTE_CONTRAST ? &text_contrast_wall : &text_walls[theme];
    return tile_block(tile) == BLOCK_CRATE ? &text_crate : &floors[tile->floor].text;
}

/* Without colour, reverse video is kept for what must stand out. */
static void write_scenery(struct board *board, struct point at, const struct text_look *look)
{
    const struct display_mode *display = board->display;

    board_write(board, board_spot(board, at),
                display->depth == DEPTH_NONE ? STYLE(INK_TEXT, INK_BACK)
                                             : STYLE(display_ladder_colour(display, look->fg),
                                                     display_ladder_colour(display, look->bg)),
                look->text);
}

static void draw_floor(struct board *board, const struct terrain_art *art, struct point at)
{
    int frame = 2 * ((at.x + at.y) % 2) + (variant(at) % FLOOR_DETAIL_ONE_IN == 0);

    board_draw(board, board_spot(board, at), LAYER_FLOOR,
               (struct bitmap){art->floor, .frame = frame});
}

static bool is_on_rim(const struct board *board, struct point at)
{
    struct size tiles = board->layout.tiles;
    struct rect inside = rect_inset((struct rect){0, 0, tiles.width, tiles.height}, 1, 1);

    return inside.width > 0 && !rect_contains(inside, at.x, at.y);
}

static const struct sprite *block_sprite(const struct board *board, const struct terrain_art *art,
                                         struct point at, const struct tile *tile)
{
    if (common_block(tile))
        return board_find(board, common_block(tile)->sprite);
    if (tile_block(tile) == BLOCK_WALL)
        return is_on_rim(board, at) ? art->rim : art->wall;
    return tile_block(tile) == BLOCK_CRATE ? art->crate : NULL;
}

/* What stays the same for as long as a tile's block does. */
static void draw_ground(struct board *board, const struct terrain_art *art, struct point at,
                        const struct tile *tile)
{
    const struct sprite *block = block_sprite(board, art, at, tile);

    if (block != art->rim)
        draw_floor(board, art, at);
    board_draw(board, board_spot(board, at), LAYER_BLOCKS,
               (struct bitmap){block, .frame = variant(at)});
}

static void draw_details(struct board *board, const struct terrain_art *art, struct point at,
                         const struct tile *tile)
{
    const struct tile_look *cover = &floors[tile->floor];
    struct point spot = board_spot(board, at);

    if (board_is_text(board))
        write_scenery(board, at, text_of(board->display, art->theme, tile));
    else if (cover->sprite && !(tile->flags & TILE_SOLID))
        board_sprite(board, spot, LAYER_FLOOR_COVER, cover->sprite,
                     cover->pace ? board_beat(board, cover->pace) : variant(at));
    if (tile->item && tile->flags & TILE_SOLID)
        item_icon_draw_hidden(board, spot, tile->item);
    else if (tile->item && !(tile->flags & TILE_FIRE))
        item_icon_draw(board, spot, tile->item);
}

void terrain_draw_tile(struct board *board, const struct terrain_art *art, struct point at,
                       struct tile tile)
{
    draw_ground(board, art, at, &tile);
    draw_details(board, art, at, &tile);
}

/* A board's ground, and all that decides how it looks. Its only padding is at its end. */
struct ground {
    const struct sprite *floor, *wall;
    struct size tiles;
    struct point origin;
    uint8_t dimmed;
    uint8_t blocks[MAP_MAX_HEIGHT][MAP_MAX_WIDTH]; /* each tile's block, and TILE_FALLEN */
};

struct ground_job {
    struct board *board;
    const struct terrain_art *art;
    const struct ground *ground;
};

static void draw_all_ground(void *context)
{
    const struct ground_job *job = context;
    const struct ground *ground = job->ground;

    for (int y = 0; y < ground->tiles.height; y++) {
        for (int x = 0; x < ground->tiles.width; x++) {
            struct tile tile = {.flags = ground->blocks[y][x]};

            draw_ground(job->board, job->art, point_at(x, y), &tile);
            if (y > 0 && ground->blocks[y - 1][x] & TILE_SOLID && !(tile.flags & TILE_SOLID))
                board_draw(job->board, board_spot(job->board, point_at(x, y)), LAYER_SHADE,
                           (struct bitmap){.sprite = job->art->shade});
        }
    }
}

void terrain_draw(struct board *board, const struct terrain_art *art,
                  const struct tile tiles[][MAP_MAX_WIDTH])
{
    struct size size = board->layout.tiles;
    struct ground ground = {art->floor,           art->wall,     size,
                            board->layout.origin, board->dimmed, {{0}}};

    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            ground.blocks[y][x] = tiles[y][x].flags & (BLOCK_BOX | TILE_FALLEN);
    picture_draw_scenery(&board->picture, &ground,
                         offsetof(struct ground, blocks) + sizeof ground.blocks, draw_all_ground,
                         &(struct ground_job){board, art, &ground});
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            if (tiles[y][x].floor || tiles[y][x].item || board_is_text(board))
                draw_details(board, art, point_at(x, y), &tiles[y][x]);
}

void terrain_draw_chance(struct board *board, struct point at)
{
    if (board_is_text(board))
        write_scenery(board, at, &chance.text);
    else
        board_sprite(board, board_spot(board, at), LAYER_BLOCKS, chance.sprite, 0);
}

uint8_t terrain_colour(const struct display_mode *display, enum theme theme, struct tile tile)
{
    const struct text_look *look = text_of(display, theme, &tile);
    bool by_fg = tile_block(&tile) == BLOCK_WALL || tile_transports(&tile) || tile_belt(&tile) ||
                 (tile_block(&tile) == BLOCK_CRATE && display->depth != DEPTH_256);

    return display_ladder_colour(display, by_fg ? look->fg : look->bg);
}

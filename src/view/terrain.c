/* The part of board.h that draws floors and what stands on them. */
#include "view/badge.h"
#include "view/brush.h"
#include "view/scenery.h"

/* How a thing looks: a sprite, or two characters in the colours of two letters of the art. */
struct guise {
    const char *sprite, *text;
    char fg, bg;
};

static const struct guise floors[FLOOR_COUNT] = {
    [FLOOR_PLAIN] = {NULL, "  ", 'e', 'z'},        [FLOOR_BELT_UP] = {"belt", "^^", 'L', 'D'},
    [FLOOR_BELT_DOWN] = {"belt", "vv", 'L', 'D'},  [FLOOR_BELT_LEFT] = {"belt", "<<", 'L', 'D'},
    [FLOOR_BELT_RIGHT] = {"belt", ">>", 'L', 'D'}, [FLOOR_ICE] = {"ice", "__", 'i', 'j'},
    [FLOOR_PORTAL_A] = {"portal", "=A", 'm', 'z'}, [FLOOR_PORTAL_B] = {"portal", "=B", 'c', 'z'},
    [FLOOR_PORTAL_C] = {"portal", "=C", 'g', 'z'},
};

static const struct guise wall = {NULL, "##", '5', '6'}, fallen = {"slab", "##", 'X', 'Z'},
                          crate = {NULL, "[]", 'H', 'I'}, box = {"box", "><", 'k', 'h'},
                          bush = {"bush", "%%", 'U', 'W'}, chance = {"chance", "::", 'I', 'z'};

static void write_guise(struct board *board, struct point spot, const struct guise *guise)
{
    struct style style = {brush_ink(board, guise->fg), brush_ink(board, guise->bg), 0};

    if (board->look->depth == DEPTH_NONE) /* reverse video is kept for what must stand out */
        style = STYLE(INK_TEXT, INK_BACK);
    brush_text(board, spot, style, guise->text);
}

static void draw_guise(struct board *board, struct point spot, const struct guise *guise)
{
    if (brush_is_text(board))
        write_guise(board, spot, guise);
    else
        brush_sprite(board, spot, guise->sprite, 0, 0);
}

/* A number that a tile keeps, to choose among a sprite's variants. */
static int variant(struct point at)
{
    return (int)((at.x * 73U + at.y * 151U + 7) * 2654435761U >> 20);
}

static void draw_plain(struct board *board, struct point at)
{
    struct point spot = board_spot(board, at);

    canvas_fill(&board->canvas, (struct rect){spot.x, spot.y, board->scale, board->scale},
                brush_ink(board, (at.x + at.y) % 2 ? '2' : '1'));
    if (board->scale > SCALE_SMALLEST)
        brush_sprite(board, spot, sceneries[board->theme].floor, variant(at), 0);
}

static void draw_belt(struct board *board, struct point spot, enum direction dir)
{
    static const char *const arrows[DIR_COUNT] = {"", " ↑ ", " ↓ ", " ← ", " → "};

    brush_sprite(board, spot, "belt", brush_beat(board, 2 * BELT_PACE), brush_turn(dir));
    if (board->scale == SCALE_SMALLEST)
        brush_label(board, brush_whole_cell(spot), brush_ink(board, 'L'), brush_ink(board, 'D'),
                    arrows[dir]);
}

/* Pairs differ in their core as well as in colour. */
static void draw_portal(struct board *board, struct point spot, enum floor floor)
{
    static const char *const names[] = {"(a)", "(b)", "(c)"};
    int pair = (int)floor - FLOOR_PORTAL_A;
    uint8_t colour = brush_ink(board, floors[floor].fg);

    brush_dip(board, colour);
    brush_sprite(board, spot, "portal", pair, brush_beat(board, 10) % 2 ? SPRITE_FLIP_X : 0);
    if (board->scale == SCALE_SMALLEST)
        brush_label(board, brush_whole_cell(spot), colour, COLOUR_BLACK, names[pair]);
}

static void draw_floor(struct board *board, struct point at, const struct tile *tile)
{
    struct point spot = board_spot(board, at);

    if (brush_is_text(board)) {
        write_guise(board, spot, &floors[tile->floor]);
        return;
    }
    draw_plain(board, at);
    if (tile_belt(tile))
        draw_belt(board, spot, tile_belt(tile));
    else if (tile_is_portal(tile))
        draw_portal(board, spot, tile->floor);
    else if (tile->floor == FLOOR_ICE)
        brush_sprite(board, spot, floors[FLOOR_ICE].sprite, variant(at), 0);
}

static bool on_rim(const struct board *board, struct point at)
{
    struct rect inside =
        rect_inset((struct rect){0, 0, board->tiles.width, board->tiles.height}, 1, 1);

    return inside.width > 0 && !rect_contains(inside, at.x, at.y);
}

/* Walls and crates are the theme's own. */
static void draw_scenery(struct board *board, struct point at, bool is_wall)
{
    const struct scenery *scenery = &sceneries[board->theme];
    const char *name = !is_wall ? scenery->crate : on_rim(board, at) ? scenery->rim : scenery->wall;

    if (brush_is_text(board))
        write_guise(board, board_spot(board, at), is_wall ? &wall : &crate);
    else
        brush_sprite(board, board_spot(board, at), name, at.x + at.y, 0);
}

void board_tile(struct board *board, struct point at, struct tile tile)
{
    struct point spot = board_spot(board, at);
    int block = tile_block(&tile);

    if (tile.flags & TILE_SOLID)
        tile.floor = FLOOR_PLAIN;
    draw_floor(board, at, &tile);

    if (tile.flags & TILE_FALLEN)
        draw_guise(board, spot, &fallen);
    else if (block == BLOCK_WALL || block == BLOCK_CRATE)
        draw_scenery(board, at, block == BLOCK_WALL);
    else if (block != BLOCK_NONE)
        draw_guise(board, spot, block == BLOCK_BOX ? &box : &bush);

    if (tile.item && tile.flags & TILE_SOLID)
        badge_draw_hidden(board, spot, tile.item);
    else if (tile.item && !(tile.flags & TILE_FIRE))
        badge_draw(board, spot, tile.item);
}

void board_shade(struct board *board, struct point at)
{
    struct point spot = board_spot(board, at);

    canvas_fill(&board->canvas, (struct rect){spot.x, spot.y, board->scale, (board->scale + 4) / 8},
                brush_ink(board, '3'));
}

void board_chance(struct board *board, struct point at)
{
    draw_guise(board, board_spot(board, at), &chance);
}

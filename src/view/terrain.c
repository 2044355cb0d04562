/* The part of board.h that draws floors and what stands on them. */
#include "view/board_draw.h"
#include "view/item_icon.h"
#include "view/map_theme.h"

/* How a thing looks at every scale. Its colours are letters of the art. */
struct guise {
    struct material material;
    char top, body, foot, grain; /* where it has a grain */
    const char *text;            /* at SCALE_TEXT */
    char fg, bg;
};

static const struct guise floors[FLOOR_COUNT] = {
    [FLOOR_PLAIN] = {.text = "  ", 'e', 'z'},
    [FLOOR_BELT_UP] = {{"belt", "│↑│", {"│↑↑│", "│↑↑│"}}, 'D', 'D', 'D', 'L', "^^", 'L', 'D'},
    [FLOOR_BELT_DOWN] = {{"belt", "│↓│", {"│↓↓│", "│↓↓│"}}, 'D', 'D', 'D', 'L', "vv", 'L', 'D'},
    [FLOOR_BELT_LEFT] = {{"belt", "‹‹‹", {"╱ ╱ ", "╲ ╲ "}}, 'D', 'D', 'D', 'L', "<<", 'L', 'D'},
    [FLOOR_BELT_RIGHT] = {{"belt", "›››", {" ╲ ╲", " ╱ ╱"}}, 'D', 'D', 'D', 'L', ">>", 'L', 'D'},
    [FLOOR_ICE] = {{"ice", " ╱ ", {"  ╱ ", " ╱  "}}, 'j', 'j', 'j', '=', "//", '=', 'j'},
    [FLOOR_PORTAL_A] = {{"portal", "(A)", {"╭A─╮", "╰─A╯"}}, 'M', 'k', 'M', 'm', "=A", 'm', 'z'},
    [FLOOR_PORTAL_B] = {{"portal", "(B)", {"╭B─╮", "╰─B╯"}}, 'C', 'k', 'C', 'c', "=B", 'c', 'z'},
    [FLOOR_PORTAL_C] = {{"portal", "(C)", {"╭C─╮", "╰─C╯"}}, 'G', 'k', 'G', 'g', "=C", 'g', 'z'},
};

/* The first three take their material from the theme. */
enum block { WALL, RIM, CRATE, FALLEN, BOX, BUSH, CHANCE };

static const struct guise blocks[] = {
    [WALL] = {{0}, '5', '6', '7', '5', "##", '6', '7'},
    [RIM] = {{0}, '0', '0', '0', '9', "##", '6', '7'},
    [CRATE] = {{0}, 'H', 'I', 'J', 'H', "[]", 'H', 'J'},
    [FALLEN] = {{"slab", "╬╬╬", {"╬╬╬╬", "╬╬╬╬"}}, 'X', 'Z', 'd', 'X', "##", 'X', 'Z'},
    [BOX] = {{"box", "←┼→", {"╔↑→╗", "╚←↓╝"}}, 'h', '+', '+', 'h', "><", 'k', 'h'},
    [BUSH] = {{"bush", "♣♣♣", {"♣♣♣♣", "♣♣♣♣"}}, 'V', '*', 'W', 'U', "%%", 'U', 'W'},
    [CHANCE] = {{"chance", "░?░", {"░??░", "░░░░"}}, '3', '3', '3', 'H', "::", 'I', 'z'},
};

static void write_guise(struct board *board, struct point spot, const struct guise *guise)
{
    struct style style = {brush_ink(board, guise->fg), brush_ink(board, guise->bg), 0};

    if (board->display->depth == DEPTH_NONE) /* reverse video is kept for what must stand out */
        style = STYLE(INK_TEXT, INK_BACK);
    brush_text(board, spot, style, guise->text);
}

/* Whether its colours are shades of one, as on a block lit from above. */
static bool is_lit(const struct guise *guise)
{
    return guise->grain == guise->top;
}

/* The grain takes the tile's one whole cell, and the row left over is its top or its foot. */
static void draw_grained(struct board *board, struct point spot, const struct guise *guise)
{
    bool top = spot.y & 1;
    uint8_t body = brush_ink(board, guise->body);
    uint8_t foot = board->display->depth == DEPTH_256 ? brush_ink(board, guise->foot) : body;
    uint8_t edge = top ? brush_ink(board, guise->top) : foot;
    int y = top ? spot.y : spot.y + 2;

    canvas_put(&board->canvas, spot.x, y, edge);
    canvas_put(&board->canvas, spot.x + 1, y, edge);
    canvas_put(&board->canvas, spot.x + 2, y,
               top && is_lit(guise) ? body : edge); /* parts neighbours */
    brush_label(board, brush_whole_cell(spot), STYLE(brush_ink(board, guise->grain), body),
                guise->material.grain);
}

/* Two rows of cells: a lit top and a darker front. */
static void draw_wide_grained(struct board *board, struct point spot, const struct guise *guise)
{
    bool shaded = is_lit(guise) && board->display->depth == DEPTH_256;

    brush_label(board, spot, STYLE(brush_ink(board, guise->grain), brush_ink(board, guise->body)),
                guise->material.wide_grain[0]);
    brush_label(board, brush_shift(spot, 0, 2),
                STYLE(brush_ink(board, shaded ? guise->body : guise->grain),
                      brush_ink(board, shaded ? guise->foot : guise->body)),
                guise->material.wide_grain[1]);
}

static void draw_guise(struct board *board, struct point at, const struct guise *guise, int frame,
                       int turn)
{
    struct point spot = board_spot(board, at);

    if (brush_is_text(board))
        write_guise(board, spot, guise);
    else if (board->scale == SCALE_SMALLEST)
        draw_grained(board, spot, guise);
    else if (board->scale == GRAINED_SCALE)
        draw_wide_grained(board, spot, guise);
    else
        brush_sprite(board, spot, guise->material.sprite, frame, turn);
}

/* A number that a tile keeps, to choose among a sprite's variants. */
static int variant(struct point at)
{
    return (int)((at.x * 73U + at.y * 151U + 7) * 2654435761U >> 20);
}

static void draw_plain(struct board *board, struct point at, bool bare)
{
    struct point spot = board_spot(board, at);
    char letter = (at.x + at.y) % 2 ? '2' : '1';
    struct guise detail = {sceneries[board->theme].floor, letter, letter, letter, .grain = '4'};

    canvas_fill(&board->canvas, (struct rect){spot.x, spot.y, board->scale, board->scale},
                brush_ink(board, letter));
    if (bare && brush_ink(board, '4') != brush_ink(board, letter) &&
        (board->scale > GRAINED_SCALE || variant(at) % 3 == 0))
        draw_guise(board, at, &detail, variant(at), 0);
}

static void draw_floor(struct board *board, struct point at, const struct tile *tile)
{
    const struct guise *guise = &floors[tile->floor];

    if (!brush_is_text(board) && !(tile_block(tile) && board->scale <= GRAINED_SCALE))
        draw_plain(board, at, !tile->flags && !tile->floor && !tile->item);
    if (tile_belt(tile)) {
        draw_guise(board, at, guise, brush_beat(board, 2 * BELT_PACE), brush_turn(tile_belt(tile)));
    } else if (tile_is_portal(tile)) { /* pairs differ in their core as well as in colour */
        brush_dip(board, brush_ink(board, guise->fg));
        draw_guise(board, at, guise, tile->floor - FLOOR_PORTAL_A,
                   brush_beat(board, 10) % 2 ? SPRITE_FLIP_X : 0);
    } else if (tile->floor != FLOOR_PLAIN || brush_is_text(board)) {
        draw_guise(board, at, guise, variant(at), 0);
    }
}

static bool on_rim(const struct board *board, struct point at)
{
    struct rect inside =
        rect_inset((struct rect){0, 0, board->tiles.width, board->tiles.height}, 1, 1);

    return inside.width > 0 && !rect_contains(inside, at.x, at.y);
}

static enum block block_of(const struct board *board, struct point at, const struct tile *tile)
{
    if (tile->flags & TILE_FALLEN)
        return FALLEN;
    if (tile_block(tile) == BLOCK_WALL)
        return on_rim(board, at) ? RIM : WALL;
    return tile_block(tile) == BLOCK_CRATE ? CRATE : tile_block(tile) == BLOCK_BOX ? BOX : BUSH;
}

static void draw_block(struct board *board, struct point at, enum block block)
{
    const struct scenery *scenery = &sceneries[board->theme];
    struct guise guise = blocks[block];

    if (block <= CRATE)
        guise.material = block == WALL  ? scenery->wall
                         : block == RIM ? scenery->rim
                                        : scenery->crate;
    draw_guise(board, at, &guise, at.x + at.y, 0);
}

void board_tile(struct board *board, struct point at, struct tile tile)
{
    if (tile.flags & TILE_SOLID)
        tile.floor = FLOOR_PLAIN;
    draw_floor(board, at, &tile);
    if (tile_block(&tile) != BLOCK_NONE)
        draw_block(board, at, block_of(board, at, &tile));

    if (tile.item && tile.flags & TILE_SOLID)
        item_icon_draw_hidden(board, board_spot(board, at), tile.item);
    else if (tile.item && !(tile.flags & TILE_FIRE))
        item_icon_draw(board, board_spot(board, at), tile.item);
}

void board_shade(struct board *board, struct point at)
{
    struct point spot = board_spot(board, at);

    if (board->scale > GRAINED_SCALE)
        canvas_fill(&board->canvas, (struct rect){spot.x, spot.y, board->scale, board->scale / 6},
                    brush_ink(board, '3'));
}

void board_chance(struct board *board, struct point at)
{
    draw_block(board, at, CHANCE);
}

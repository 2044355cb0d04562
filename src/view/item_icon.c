#include "view/item_icon.h"

/* The frames of a power-up's sprite. */
enum { FRAME_PLATE, FRAME_GLINT, FRAME_HIDDEN };
enum { GLINT_TICKS = 4, GLINT_EVERY = 10 };

/* clang-format off */
#define BLACK {16, 0, 0}

static const struct item_look {
    const char *sprite;
    struct text_look text; /* its background is the plate's colour */
    const char *signs[2];  /* for a plate of three columns, and of four or more */
} looks[ITEM_COUNT] = {
    [ITEM_BOMB] = {"item-bomb", {"+B", BLACK, {39, 12, 6}}, {"●", "●+"}},
    [ITEM_FIRE] = {"item-fire", {"+F", {226, 11, 11}, {161, 13, 13}}, {"↔", "←→"}},
    [ITEM_SPEED] = {"item-speed", {"+S", BLACK, {48, 10, 10}}, {"»", "»»"}},
    [ITEM_FULL_FIRE] = {"item-full-fire", {"+M", {196, 9, 9}, {229, 15, 15}}, {"★", "★★"}},
    [ITEM_RADAR] = {"item-radar", {"+R", BLACK, {43, 14, 14}}, {"○", "()"}},
    [ITEM_KICK] = {"item-kick", {"+K", BLACK, {218, 13, 13}}, {"→", "→●"}},
    [ITEM_REMOTE] = {"item-remote", {"+D", BLACK, {141, 13, 13}}, {"Ψ", "Ψ)"}},
    [ITEM_SHIELD] = {"item-shield", {"+H", {33, 12, 12}, {231, 15, 15}}, {"♥", "♥+"}},
    [ITEM_SKULL] = {"item-skull", {"8X", {231, 15, 15}, {91, 5, 5}}, {"×", "××"}},
    [ITEM_PUNCH] = {"item-punch", {"+N", {231, 15, 15}, {160, 1, 1}}, {"►", "►●"}},
    [ITEM_GLOVE] = {"item-glove", {"+G", BLACK, {117, 14, 14}}, {"∩", "∩●"}},
    [ITEM_LINE] = {"item-line", {"+L", BLACK, {148, 10, 10}}, {"≡", "••"}},
    [ITEM_SPIKE] = {"item-spike", {"+Z", {231, 15, 15}, {62, 4, 4}}, {"▲", "▲▲"}},
    [ITEM_RUBBER] = {"item-rubber", {"+J", BLACK, {207, 13, 13}}, {"≈", "≈●"}},
    [ITEM_NEEDLE] = {"item-needle", {"+A", BLACK, {159, 14, 14}}, {"/", "/○"}},
    [ITEM_EGG] = {"item-egg", {"+E", {231, 15, 15}, {28, 2, 2}}, {"0", "0+"}},
};
/* clang-format on */

uint8_t item_icon_colour(const struct display_mode *display, enum item item)
{
    return display_ladder_colour(display, looks[item].text.bg);
}

static struct style style_of(const struct display_mode *display, enum item item)
{
    if (display->depth == DEPTH_NONE)
        return STYLE(INK_BRIGHT, INK_BACK, ATTR_BOLD);
    return STYLE(display_ladder_colour(display, looks[item].text.fg),
                 item_icon_colour(display, item), ATTR_BOLD);
}

static void draw_sign(struct board *board, struct point spot, enum item item)
{
    board_label(board, spot, LAYER_ITEMS, style_of(board->display, item),
                looks[item].signs[board_layout_columns(&board->layout) >= 4]);
}

/* The glint runs across the board from left to right. */
static int frame_at(const struct board *board, struct point spot)
{
    int beat = board_beat(board, GLINT_TICKS), column = spot.x / board->layout.scale.tile.width;

    return beat > 0 && beat % GLINT_EVERY == column / 2 % GLINT_EVERY ? FRAME_GLINT : FRAME_PLATE;
}

void item_icon_draw(struct board *board, struct point spot, enum item item)
{
    if (board_is_text(board)) {
        board_write(board, spot, style_of(board->display, item), looks[item].text.text);
    } else if (board_find(board, looks[item].sprite)) {
        board_sprite(board, spot, LAYER_ITEMS, looks[item].sprite, frame_at(board, spot));
    } else {
        board_draw(board, spot, LAYER_ITEMS,
                   (struct bitmap){board_find(board, "plate"),
                                   .tint = item_icon_colour(board->display, item)});
        draw_sign(board, spot, item);
    }
}

void item_icon_draw_hidden(struct board *board, struct point spot, enum item item)
{
    if (board_is_text(board))
        board_write(board, point_at(spot.x + 1, spot.y), style_of(board->display, item),
                    (const char[]){item_kinds[item].letter, '\0'});
    else if (board_find(board, looks[item].sprite))
        board_sprite(board, spot, LAYER_ITEMS, looks[item].sprite, FRAME_HIDDEN);
    else
        draw_sign(board, spot, item);
}

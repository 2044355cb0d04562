#include "view/item_icon.h"

#include "view/board_draw.h"

static const struct badge {
    const char *sprite;
    char plate, sign;             /* letters of the art's colours */
    const char *signs[5], *ascii; /* signs[n] is n columns wide */
} badges[ITEM_COUNT] = {
    [ITEM_BOMB] = {"item-bomb", 's', 'k', {"", "●", "●+", " ● ", " ●+ "}, "+B"},
    [ITEM_FIRE] = {"item-fire", 'P', 'y', {"", "▲", "▲+", " ▲ ", " ▲+ "}, "+F"},
    [ITEM_SPEED] = {"item-speed", 'S', 'k', {"", "»", "»»", "»»»", " »» "}, "+S"},
    [ITEM_FULL_FIRE] = {"item-full-fire", 'l', 'r', {"", "!", "▲▲", "▲▲▲", "▲▲▲▲"}, "+M"},
    [ITEM_RADAR] = {"item-radar", 'u', 'k', {"", "○", "()", "(•)", "(())"}, "+R"},
    [ITEM_KICK] = {"item-kick", 'p', 'k', {"", "→", "→●", "-→●", " →● "}, "+K"},
    [ITEM_REMOTE] = {"item-remote", 'v', 'k', {"", "Ψ", "Ψ)", "(Ψ)", " Ψ))"}, "+D"},
    [ITEM_SHIELD] = {"item-shield", 'w', 'b', {"", "♥", "♥+", " ♥ ", " ♥+ "}, "+H"},
    [ITEM_SKULL] = {"item-skull", 'M', 'w', {"", "×", "××", "×_×", "×__×"}, "8X"},
};

enum { WIDEST_SIGN = 4 };

uint8_t item_icon_colour(const struct display_mode *display, enum item item)
{
    return sprite_inks(display)->of[(int)badges[item].plate];
}

static struct style style_of(const struct display_mode *display, enum item item)
{
    if (display->depth == DEPTH_NONE)
        return STYLE(INK_BRIGHT, INK_BACK, ATTR_BOLD);
    return STYLE(sprite_inks(display)->of[(int)badges[item].sign], item_icon_colour(display, item),
                 ATTR_BOLD);
}

void item_icon_draw(struct board *board, struct point spot, enum item item)
{
    struct style style = style_of(board->display, item);

    brush_dip(board, style.bg);
    if (brush_is_text(board)) {
        brush_text(board, spot, style, badges[item].ascii);
    } else if (board->scale > WIDEST_SIGN) {
        brush_sprite(board, spot, badges[item].sprite, 0, 0);
    } else {
        brush_sprite(board, spot, "plate", spot.y & 1, 0);
        brush_label(board, brush_whole_cell(spot), style, badges[item].signs[board->scale]);
    }
}

void item_icon_draw_hidden(struct board *board, struct point spot, enum item item)
{
    struct style style = style_of(board->display, item);
    int width = 2 - board->scale % 2, margin = (board->scale - width) / 2;

    if (brush_is_text(board))
        grid_put(&board->grid, spot.x + 1, spot.y, item_kinds[item].letter, style);
    else
        brush_label(board, brush_whole_cell(brush_shift(spot, margin, margin & ~1)), style,
                    badges[item].signs[width]);
}

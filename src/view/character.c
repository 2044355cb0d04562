/* The part of board.h that draws characters. */
#include "base/text.h"
#include "view/board_draw.h"

enum { BLINK_TICKS = 4 }; /* two and a half blinks a second */

static uint8_t suit_colour(const struct board *board, const struct figure *figure)
{
    return icon_player_colour(board->display, figure->player,
                              figure->in_team ? figure->team : NO_TEAM);
}

static bool blinked(const struct board *board)
{
    return board->display->reduced_motion || board->tick / BLINK_TICKS % 2;
}

static bool about_to_burst(const struct figure *figure)
{
    return figure->trapped_ticks < 3 * TICKS_PER_SECOND / 2;
}

/* The character that goes before a player's number. */
static char sign_of(const struct board *board, const struct figure *figure)
{
    static const char states[PLAYER_STATE_COUNT] = {
        [PLAYER_TRAPPED] = 'O', [PLAYER_DEAD] = 'x', [PLAYER_GHOST] = '~'};
    bool may_interrupt = !figure->in_team || board->tick / (2 * BLINK_TICKS) % 2;

    if (states[figure->state])
        return figure->state == PLAYER_TRAPPED && about_to_burst(figure) ? 'o'
                                                                         : states[figure->state];
    if (may_interrupt && (figure->cursed || figure->shielded || figure->safe))
        return figure->cursed ? '?' : '$';
    if (figure->in_team)
        return *icon_team_name(board->display, figure->team);
    return figure->you ? '@' : 'P';
}

static void write_figure(struct board *board, struct point spot, const struct figure *figure)
{
    const char text[] = {sign_of(board, figure), (char)('1' + figure->player), '\0'};
    uint8_t colour = suit_colour(board, figure);

    brush_text(board, spot,
               figure->you || board->display->depth == DEPTH_NONE
                   ? STYLE(COLOUR_BLACK, colour, ATTR_BOLD)
                   : STYLE(colour, brush_ink(board, 'z'), ATTR_BOLD),
               text);
}

/* A is the player's own colour, T the suit's, and F the face's. */
static void dress(struct board *board, const struct figure *figure)
{
    uint8_t suit = suit_colour(board, figure);
    uint8_t own =
        figure->in_team ? icon_player_colour(board->display, figure->player, NO_TEAM) : suit;

    if (figure->safe && blinked(board))
        suit = COLOUR_WHITE;
    else if (figure->cursed && blinked(board))
        suit = brush_ink(board, 'M');
    brush_dip(board, own);
    board->inks.of['T'] = suit;
    board->inks.of['t'] = colour_darker(suit);
    board->inks.of['F'] = brush_ink(board, figure->cursed ? 'g' : 'f');
}

static void draw_hat(struct board *board, struct point spot, int player, int scale, int turn)
{
    struct sprite hats = sprite_find("hats", scale / 2);

    sprite_draw(&board->canvas, spot.x, spot.y - hats.height / 2 * hats.zoom, &hats, player, turn,
                &board->inks);
}

static void draw_body(struct board *board, struct point spot, const struct figure *figure)
{
    static const char *const facings[DIR_COUNT] = {"walk-down", "walk-up", "walk-down", "walk-side",
                                                   "walk-side"};
    const char *name = figure->cheering ? "cheer" : facings[figure->facing];
    struct sprite body = sprite_find(name, board->scale);
    int turn = figure->facing == DIR_LEFT ? SPRITE_FLIP_X : 0;

    sprite_draw(&board->canvas, spot.x, spot.y, &body, figure->stride, turn, &board->inks);
    if (body.height > SCALE_SMALLEST)
        draw_hat(board, spot, figure->player, board->scale, turn);
    if (figure->shielded)
        brush_sprite(board, spot, "aura", 0, 0);
    if (figure->cursed)
        brush_sprite(board, spot, "fumes", brush_beat(board, 2 * BLINK_TICKS), 0);
    if (figure->hiding)
        brush_sprite(board, spot, "leaves", 0, 0);
}

static void draw_bubble(struct board *board, struct point spot, const struct figure *figure)
{
    int pace = about_to_burst(figure) ? BLINK_TICKS : 2 * BLINK_TICKS;

    brush_sprite(board, spot, about_to_burst(figure) ? "bubble-bursting" : "bubble",
                 board->display->reduced_motion ? 0 : board->tick / pace, 0);
}

/* Where colours cannot be trusted, a character wears its team's initial, or else its number. */
static void draw_number(struct board *board, struct point spot, const struct figure *figure)
{
    const struct display_mode *display = board->display;
    const char text[] = {figure->in_team ? *icon_team_name(display, figure->team)
                                         : (char)('1' + figure->player),
                         '\0'};
    bool doubtful = display->depth == DEPTH_8 || display->palette == PALETTE_COLOUR_BLIND;
    bool hat_tells = board->scale > 4 && !figure->in_team;
    struct point chest = brush_shift(spot, (board->scale - 1) / 2, 3 * (board->scale - 1) / 4);

    if (figure->numbered || (doubtful && !hat_tells))
        brush_label(board, chest, STYLE(COLOUR_BLACK, brush_ink(board, 'T'), ATTR_BOLD), text);
}

void board_figure(struct board *board, struct point spot, const struct figure *figure)
{
    if (figure->state == PLAYER_UNSEEN)
        return;
    if (brush_is_text(board)) {
        write_figure(board, spot, figure);
        return;
    }
    dress(board, figure);
    if (figure->state == PLAYER_TRAPPED)
        draw_bubble(board, spot, figure);
    else if (figure->state == PLAYER_GHOST)
        brush_sprite(board, spot, "ghost", brush_beat(board, 2 * BLINK_TICKS), 0);
    else if (figure->state == PLAYER_DEAD)
        brush_sprite(board, spot, "fallen", 0, 0);
    else
        draw_body(board, spot, figure);
    if (figure->state != PLAYER_DEAD)
        draw_number(board, spot, figure);
}

/* A word on a tag of the player's colour, kept inside the board. */
static void draw_tag(struct board *board, struct point centre, uint8_t colour, const char *word)
{
    int width = text_width(word);
    struct point spot =
        point_at(clamp_int(centre.x - width / 2, 0, board->grid.width - width), centre.y);

    if (brush_is_text(board))
        brush_text(board, spot, STYLE(COLOUR_BLACK, colour, ATTR_BOLD), word);
    else
        brush_label(board, spot, STYLE(COLOUR_BLACK, colour, ATTR_BOLD), word);
}

static struct style arrow_style(const struct board *board, struct point at)
{
    bool on_light = colour_lightness(canvas_get(&board->canvas, at.x, at.y | 1)) > 150;

    return STYLE(on_light ? COLOUR_BLACK : COLOUR_WHITE, INK_NONE, ATTR_BOLD);
}

void board_pointer(struct board *board, struct point spot, const struct figure *figure, bool below,
                   const char *word)
{
    int scale = board->scale, hat = scale / 4;
    int y =
        below ? brush_whole_cell(brush_shift(spot, 0, scale)).y : (spot.y & ~1) - 2 - (hat & ~1);
    struct point at = point_at(spot.x + scale / 2, y);

    if (brush_is_text(board))
        at.y = spot.y + (below ? 1 : -1);
    if (word) {
        draw_tag(board, at, suit_colour(board, figure), word);
    } else if (scale == SCALE_SMALLEST) {
        brush_label(board, at, arrow_style(board, at), below ? "▲" : "▼");
    } else if (scale == 4) {
        brush_label(board, brush_shift(at, -1, 0), arrow_style(board, at), below ? "▲▲" : "▼▼");
    } else if (!brush_is_text(board)) {
        struct sprite arrow = sprite_find("pointer", scale / 2);

        sprite_draw(&board->canvas, spot.x, below ? spot.y + scale : spot.y - hat - scale / 2,
                    &arrow, 0, below ? SPRITE_FLIP_Y : 0, &board->inks);
    }
}

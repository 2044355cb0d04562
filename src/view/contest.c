#include "view/contest.h"

#include "view/player_colours.h"

static const struct text_look text_crown = {"WW", {16, 0, 0}, {220, 11, 11}};
static const struct colour_ladder text_floor = TEXT_FLOOR;

/* In text, paint is its owner's number or their team's initial, on bare floor only. */
static void draw_paint(struct board *board, const struct tile *tile, struct point at, int player,
                       int team)
{
    const struct display_mode *display = board->display;
    uint8_t colour = player_colour(display, player, team);
    const char text[] = {' ', team == NO_TEAM ? (char)('1' + player) : *team_name(display, team),
                         '\0'};

    if (!board_is_text(board))
        board_draw(board, board_spot(board, at), tile->floor ? LAYER_REMAINS : LAYER_FLOOR_COVER,
                   (struct bitmap){board_find(board, "paint"), .tint = colour});
    else if (!tile->floor && !tile->item)
        board_write(board, board_spot(board, at),
                    STYLE(colour, display_ladder_colour(display, text_floor)), text);
}

void contest_draw_paint(struct board *board, const struct world *world, bool teams)
{
    for (int y = 0; y < world->height && world->objective == OBJECTIVE_PAINT; y++) {
        for (int x = 0; x < world->width; x++) {
            const struct tile *tile = &world->tiles[y][x];
            int player = contest_painter(world, point_at(x, y));

            if (player != NOBODY && tile_block(tile) == BLOCK_NONE)
                draw_paint(board, tile, point_at(x, y), player,
                           teams ? world->players[player].team : NO_TEAM);
        }
    }
}

void contest_draw_crown(struct board *board, const struct world *world)
{
    struct point spot = board_spot(board, world->contest.crown);

    if (!contest_crown_is_loose(world))
        return;
    if (board_is_text(board))
        board_write_look(board, spot, &text_crown);
    else if (board_find(board, "item-crown"))
        board_sprite(board, spot, LAYER_EFFECTS, "item-crown", board_beat(board, 8) % 2);
    else
        board_sprite(board, board_shift(board, spot, 0, -25), LAYER_EFFECTS, "crown", 0);
}

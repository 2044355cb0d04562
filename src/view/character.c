#include "view/character.h"

#include "game/arena/world.h"

enum { BLINK_TICKS = 4 }; /* two and a half blinks a second */
enum { IDLE_TICKS = 5, IDLE_EVERY = 14, CHEER_TICKS = 6 };

/* What is drawn for one figure, from the back to the front. */
enum {
    PART_BODY,
    PART_MOUNT,
    PART_LEAVES,
    PART_SHIELD,
    PART_CURSE,
    PART_DAZE,
    PART_BUBBLE,
    PART_CROWN,
    PART_COUNT
};

static const struct colour_ladder cursed_colour = {91, 5, 5}, text_floor = TEXT_FLOOR;

uint8_t character_colour(const struct display_mode *display, const struct figure *figure)
{
    return player_colour(display, figure->player, figure->in_team ? figure->team : NO_TEAM);
}

/* Whether the art's characters are taller than a tile. */
static bool is_tall(const struct board *board)
{
    return board->layout.scale.art == ART_16X16 && !board_is_text(board);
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
    if (figure->dazed || figure->crowned)
        return figure->dazed ? 'z' : 'W';
    if (may_interrupt && (figure->cursed || figure->shielded || figure->safe))
        return figure->cursed ? '?' : '$';
    if (may_interrupt && figure->mounted)
        return '&';
    if (figure->in_team)
        return *team_name(board->display, figure->team);
    return figure->you ? '@' : 'P';
}

static void write_figure(struct board *board, struct point spot, const struct figure *figure)
{
    const char text[] = {sign_of(board, figure), (char)('1' + figure->player), '\0'};
    uint8_t colour = character_colour(board->display, figure);

    board_write(board, spot,
                figure->you || board->display->depth == DEPTH_NONE
                    ? STYLE(COLOUR_BLACK, colour, ATTR_BOLD)
                    : STYLE(colour, display_ladder_colour(board->display, text_floor), ATTR_BOLD),
                text);
}

/* A bitmap with no sprite yet, in the figure's colours. */
static struct bitmap tinted(const struct board *board, const struct figure *figure)
{
    struct bitmap bitmap = {
        .tint = character_colour(board->display, figure),
        .accent = player_colour(board->display, figure->player, NO_TEAM),
    };

    if (figure->safe && blinked(board))
        bitmap.tint = COLOUR_WHITE;
    else if (figure->cursed && blinked(board))
        bitmap.tint = display_ladder_colour(board->display, cursed_colour);
    return bitmap;
}

struct pose {
    const char *name;
    int frame;
};

static int struggle_frame(const struct board *board, const struct figure *figure)
{
    int pace = about_to_burst(figure) ? BLINK_TICKS : 2 * BLINK_TICKS;

    return board->display->reduced_motion ? 0 : board->tick / pace % 2;
}

static const char *const facings[DIR_COUNT] = {"down", "up", "down", "side", "side"};

static struct pose pose_of(const struct board *board, const struct figure *figure)
{
    int beat = board_beat(board, IDLE_TICKS), idle = (beat + 5 * figure->player) % IDLE_EVERY;
    bool faces_us = figure->facing == DIR_NONE || figure->facing == DIR_DOWN;

    if (figure->state == PLAYER_DEAD)
        return (struct pose){"dying", 3 - 3 * clamp_int(figure->dying_ticks + 5, 0, DYING_TICKS) /
                                              DYING_TICKS};
    if (figure->state == PLAYER_TRAPPED)
        return (struct pose){"trapped", struggle_frame(board, figure)};
    if (figure->cheering)
        return (struct pose){"cheer", board_beat(board, CHEER_TICKS)};
    if (figure->resting && faces_us && beat > 0 && idle < 3)
        return (struct pose){"idle", idle == 2};
    return (struct pose){facings[figure->facing], figure->mounted ? 0 : figure->stride};
}

/* With no room above the head, it is worn lower. */
static void draw_crown(struct board *board, struct point spot, int layer)
{
    const struct sprite *crown = board_find(board, "crown");
    const struct picture_scale *scale = &board->layout.scale;

    spot = board_shift(board, spot, 0, is_tall(board) ? -125 : -100);
    spot.y = max_int(spot.y, picture_sprite_size(scale, crown).height - scale->tile.height);
    board_draw(board, spot, layer, (struct bitmap){.sprite = crown});
}

static void draw_overlays(struct board *board, struct point spot, const struct figure *figure,
                          int layer)
{
    int beat = board_beat(board, 2 * BLINK_TICKS);
    struct bitmap bitmap = tinted(board, figure);
    const struct {
        bool shown;
        const char *sprite;
        int frame;
    } overlays[PART_COUNT] = {
        [PART_LEAVES] = {figure->hiding, "leaves", 0},
        [PART_SHIELD] = {figure->shielded, "shield", beat},
        [PART_CURSE] = {figure->cursed, "curse", beat},
        [PART_DAZE] = {figure->dazed, "dazed", board_beat(board, BLINK_TICKS)},
        [PART_BUBBLE] = {figure->state == PLAYER_TRAPPED, "bubble",
                         2 * about_to_burst(figure) + struggle_frame(board, figure)},
    };

    for (int part = 0; part < PART_COUNT; part++) {
        if (overlays[part].shown) {
            bitmap.sprite = board_find(board, overlays[part].sprite);
            bitmap.frame = (uint16_t)overlays[part].frame;
            board_draw(board, spot, layer + part, bitmap);
        }
    }
    if (figure->crowned)
        draw_crown(board, spot, layer + PART_CROWN);
}

static void draw_tag(struct board *board, struct point spot, const struct figure *figure, int layer,
                     int tag)
{
    uint8_t colour = character_colour(board->display, figure);

    board_draw(board, spot, layer,
               (struct bitmap){board_find(board, "tag"), .frame = tag, .tint = colour});
}

/* Where colours cannot be trusted, a character wears its team's initial, or else its number. */
static void draw_number(struct board *board, struct point spot, const struct figure *figure,
                        int layer)
{
    const struct display_mode *display = board->display;
    const char text[] = {
        figure->in_team ? *team_name(display, figure->team) : (char)('1' + figure->player), '\0'};
    bool doubtful = display->depth == DEPTH_8 || display->palette == PALETTE_COLOUR_BLIND;

    if (!board->layout.scale.images && (figure->numbered || doubtful))
        board_label(board, board_shift(board, spot, 0, 25), layer,
                    STYLE(COLOUR_BLACK, character_colour(display, figure), ATTR_BOLD), text);
    else if (figure->numbered)
        draw_tag(board, spot, figure, layer, 1 + figure->player);
}

/* Returns the spot of its rider. */
static struct point draw_mount(struct board *board, struct point spot, const struct figure *figure,
                               int layer)
{
    enum { SADDLE_HEIGHT = 40 };
    struct point rider = board_raise(board, spot, SADDLE_HEIGHT);
    struct bitmap mount = tinted(board, figure);

    mount.sprite = board_find_pose(board, "mount", facings[figure->facing]);
    mount.frame = figure->stride != 0;
    mount.mirrored = figure->facing == DIR_LEFT;
    board_draw(board, board_shift(board, rider, 0, SADDLE_HEIGHT), layer + PART_MOUNT, mount);
    return rider;
}

void character_draw(struct board *board, struct point spot, const struct figure *figure)
{
    if (figure->state == PLAYER_UNSEEN)
        return;
    if (board_is_text(board)) {
        write_figure(board, spot, figure);
        return;
    }

    /* Block art fills its tile, so to show above a bomb it is raised, if there is room. */
    if (figure->on_bomb && !is_tall(board) && spot.y >= board->layout.scale.tile.height / 2)
        spot = board_shift(board, spot, 0, -50);

    /* One's own character is in front of others on its row. */
    int layer = board_actor_layer(board, spot,
                                  (figure->you * MAX_PLAYERS + figure->player) * (PART_COUNT + 1) +
                                      MAX_MONSTERS);
    struct bitmap body = tinted(board, figure);
    struct pose pose = pose_of(board, figure);
    bool ghost = figure->state == PLAYER_GHOST;

    if (figure->mounted && figure->state == PLAYER_ALIVE)
        spot = draw_mount(board, spot, figure, layer);
    body.sprite =
        ghost ? board_find(board, "ghost")
              : board_find_pose(board, names_at(&character_names, figure->character), pose.name);
    body.frame = (uint16_t)(ghost ? board_beat(board, 2 * BLINK_TICKS) : pose.frame);
    body.mirrored = figure->facing == DIR_LEFT;
    board_draw(board, spot, layer + PART_BODY, body);
    if (figure->state == PLAYER_DEAD)
        return;
    if (!ghost)
        draw_overlays(board, spot, figure, layer);
    draw_number(board, spot, figure, layer + PART_COUNT);
}

static void write_tag(struct board *board, struct point spot, const struct figure *figure, int tag)
{
    const char number[] = {' ', (char)('0' + tag), ' ', '\0'};
    const char *word = tag == 0 ? " YOU " : number;
    struct style style = {COLOUR_BLACK, character_colour(board->display, figure), ATTR_BOLD};
    int width = tag == 0 ? 5 : 3;

    if (board_is_text(board))
        board_write(
            board,
            point_at(clamp_int(spot.x + 1 - width / 2, 0, board->layout.cells.width - width),
                     spot.y),
            style, word);
    else
        board_label(board, spot, LAYER_WARNINGS, style, word);
}

static void draw_arrow(struct board *board, struct point spot, const struct figure *figure,
                       bool below)
{
    const struct sprite *arrow = board_find(board, "pointer");

    if (below)
        spot.y += picture_sprite_size(&board->layout.scale, arrow).height;
    else
        spot = board_shift(board, spot, 0, -150);
    board_draw(board, spot, LAYER_POINTERS,
               (struct bitmap){arrow, .upside_down = below,
                               .tint = character_colour(board->display, figure)});
}

/* An arrow of block pixels would read as a part of the character. */
static void write_arrow(struct board *board, struct point spot, const struct figure *figure,
                        bool below)
{
    const struct picture_scale *scale = &board->layout.scale;
    bool wide = board_layout_columns(&board->layout) % 2 == 0;
    int x = spot.x + (scale->tile.width - (1 + wide) * scale->cell.width) / 2;
    int y =
        below ? spot.y + scale->tile.height + scale->cell.height - 1 : spot.y - scale->cell.height;

    if (!figure->on_bomb)
        picture_label(&board->picture, x, y, LAYER_EFFECTS,
                      STYLE(COLOUR_WHITE, INK_NONE, ATTR_BOLD),
                      below ? (wide ? "▲▲" : "▲") : (wide ? "▼▼" : "▼"));
}

/* In cells a pointer is behind whatever kills. In images it is small enough to be in front. */
void character_draw_pointer(struct board *board, struct point spot, const struct figure *figure,
                            bool below, int tag)
{

    if (tag != NO_TAG && board_find(board, "tag"))
        draw_tag(board, board_shift(board, spot, 0, below ? 65 : -150), figure, LAYER_POINTERS,
                 tag);
    else if (tag != NO_TAG)
        write_tag(board, board_shift(board, spot, 0, below ? 100 : -100), figure, tag);
    else if (is_tall(board))
        draw_arrow(board, spot, figure, below);
    else if (!board_is_text(board))
        write_arrow(board, spot, figure, below);
}

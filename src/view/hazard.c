#include "view/hazard.h"

#include "game/arena/rules.h"

/* Ticks of half a pulse. The quick one makes two and a half flashes a second. */
enum { SLOW_PULSE = 8, QUICK_PULSE = 4 };

/* A bomb's sprite has this many sizes. The plain bomb has them again, red-hot. */
enum { SWELL_FRAMES = 3 };

/* clang-format off */
#define WHITE {231, 15, 15}
#define YELLOW {226, 11, 11}
#define RED {196, 9, 9}
#define DARK_RED {124, 1, 1}

/* Calm and swollen, then the same when it is about to go off. */
static const struct text_look text_bombs[] = {
    {"()", WHITE, DARK_RED}, {"()", YELLOW, DARK_RED}, {"{}", WHITE, RED}, {"{}", {16, 0, 0}, YELLOW},
};

static const struct fire_stage {
    const char *sprite;
    struct text_look text;
} fire_stages[] = {
    {"fire-1", {"**", {208, 9, 9}, {229, 15, 15}}},
    {"fire-2", {"**", {208, 9, 9}, {229, 15, 15}}},
    {"fire-3", {"**", DARK_RED, YELLOW}},
    {"fire-4", {"**", YELLOW, {202, 9, 9}}},
    {"fire-5", {"**", YELLOW, RED}},
};

static const struct text_look text_warnings[] = {{"!!", RED, TEXT_FLOOR}, {"!!", YELLOW, TEXT_FLOOR}};
static const struct text_look text_shadow = {"__", WHITE, DARK_RED};
static const struct colour_ladder text_blast_mark = {52, 1, 1};
/* clang-format on */

/* Sixel sends a sprite again whenever it changes, so from a server bombs and fire change less. */
static bool has_every_frame(const struct display_mode *display)
{
    return display->effect_level == EFFECTS_FULL &&
           (display->images != IMAGES_SIXEL || display->smooth);
}

/* How swollen a bomb is, from 0 to SWELL_FRAMES - 1. */
static int swelling(const struct display_mode *display, int ticks_left)
{
    static const int cycle[] = {2, 2, 1, 0, 0, 0, 1, 2};
    int pulse = ticks_left < BOMB_HOT_TICKS ? QUICK_PULSE : SLOW_PULSE;
    int phase = max_int(ticks_left, 0) % (2 * pulse) * COUNT(cycle) / (2 * pulse);

    if (display->reduced_motion)
        return 0;
    return has_every_frame(display) ? cycle[phase] : phase < COUNT(cycle) / 2 ? 2 : 0;
}

/* A bomb that is not a plain one. */
struct special_bomb {
    const char *sprite, *text;
};

/* NULL for a plain bomb, which is how every kind looks once it is hot. */
static const struct special_bomb *special_of(struct bomb_look bomb)
{
    static const struct special_bomb remote = {"bomb-remote", "(!"}, spike = {"bomb-spike", "(^"},
                                     rubber = {"bomb-rubber", "(~"};

    if (bomb.ticks_left < BOMB_HOT_TICKS)
        return NULL;
    if (bomb.remote || bomb.spike)
        return bomb.remote ? &remote : &spike;
    return bomb.rubber ? &rubber : NULL;
}

static void write_bomb(struct board *board, struct point spot, struct bomb_look bomb)
{
    bool hot = bomb.ticks_left < BOMB_HOT_TICKS;
    struct text_look look = text_bombs[2 * hot + (swelling(board->display, bomb.ticks_left) == 2)];

    if (special_of(bomb))
        look.text = special_of(bomb)->text;
    board_write_look(board, spot, &look);
}

void hazard_draw_bomb(struct board *board, struct point spot, struct bomb_look bomb)
{
    bool hot = bomb.ticks_left < BOMB_HOT_TICKS;
    int layer = bomb.underfoot || bomb.flying ? LAYER_FRONT : LAYER_BOMBS;
    int swell = swelling(board->display, bomb.ticks_left);

    if (board_is_text(board))
        write_bomb(board, spot, bomb);
    else if (bomb.underfoot && board_find(board, "bomb-under"))
        board_sprite(board, spot, LAYER_FRONT, "bomb-under", hot);
    else if (special_of(bomb))
        board_sprite(board, spot, layer, special_of(bomb)->sprite, swell);
    else
        board_sprite(board, spot, layer, "bomb", hot * SWELL_FRAMES + swell);
}

void hazard_draw_bomb_shadow(struct board *board, struct point at)
{
    if (board_is_text(board))
        board_write_look(board, board_spot(board, at), &text_shadow);
    else
        board_sprite(board, board_spot(board, at), LAYER_WARNINGS, "bomb-shadow", 0);
}

/* Text keeps its characters, for scripts that read them, and changes only their background. */
void hazard_draw_blast_mark(struct board *board, struct point at, bool soon)
{
    struct point spot = board_spot(board, at);

    board_sprite(board, spot, LAYER_MARKS, "blast-mark", soon);
    for (int i = 0; i < TEXT_TILE_COLUMNS && board_is_text(board); i++) {
        struct cell *cell = grid_cell(&board->picture.grid, spot.x + i, spot.y);

        if (cell && cell->code == ' ')
            cell->bg = display_ladder_colour(board->display, text_blast_mark);
    }
}

/* Every change of stage sends all the fire again, so a slow link gets fewer. */
static const struct fire_stage *fire_stage_at(const struct display_mode *display, int age)
{
    static const char stages[EFFECT_LEVEL_COUNT][FIRE_TICKS + 1] = {"0112222334", "2222222333",
                                                                    "2222222222"};
    /* Among few colours the first stages are too like a crate. */
    bool blooms =
        has_every_frame(display) && !display->reduced_motion && display->depth == DEPTH_256;
    int level = blooms ? display->effect_level : max_int(display->effect_level, EFFECTS_FEW);

    return &fire_stages[stages[level][clamp_int(age, 0, FIRE_TICKS - 1)] - '0'];
}

void hazard_draw_fire(struct board *board, struct point at, unsigned joins, int age)
{
    const struct fire_stage *stage = fire_stage_at(board->display, age);

    if (board_is_text(board))
        board_write_look(board, board_spot(board, at), &stage->text);
    else
        board_sprite(board, board_spot(board, at), LAYER_FIRE, stage->sprite, (int)joins >> DIR_UP);
}

void hazard_draw_wall_warning(struct board *board, struct point at, int ticks_left)
{
    enum { STAGES = 3 };
    int stage = clamp_int(STAGES - 1 - ticks_left * STAGES / WALL_WARNING_TICKS, 0, STAGES - 1);

    if (board_is_text(board))
        board_write_look(board, board_spot(board, at), &text_warnings[stage > 0]);
    else
        board_sprite(board, board_spot(board, at), LAYER_WARNINGS, "warning", stage);
}

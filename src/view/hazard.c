/* The part of board.h that draws what kills: bombs, fire and falling walls. */
#include "view/board_draw.h"

/* Ticks of a pulse's half. The quick one makes two and a half flashes a second. */
enum { SLOW_PULSE = 8, QUICK_PULSE = 4, DUE_SOON = 2 * SLOW_PULSE };

/* A bomb sprite's frames. */
enum { BOMB_CALM, BOMB_SWOLLEN, BOMB_HOT, BOMB_BURSTING };

static int bomb_frame(const struct display_mode *display, int ticks_left)
{
    int pulse = ticks_left < DUE_SOON ? QUICK_PULSE : SLOW_PULSE;
    bool swollen = !display->reduced_motion && max_int(ticks_left, 0) / pulse % 2 == 0;

    return (ticks_left < DUE_SOON ? BOMB_HOT : BOMB_CALM) + swollen;
}

static void write_bomb(struct board *board, struct point spot, int frame, bool remote)
{
    static const char *const texts[] = {"()", "()", "{}", "{}"};
    static const char fg[] = "wywk", bg[] = "RRry";

    brush_text(board, spot,
               STYLE(brush_ink(board, fg[frame]), brush_ink(board, bg[frame]), ATTR_BOLD),
               remote && frame < BOMB_HOT ? "(!" : texts[frame]);
}

void board_bomb(struct board *board, struct point spot, int ticks_left, bool remote)
{
    int frame = bomb_frame(board->display, ticks_left);

    if (brush_is_text(board))
        write_bomb(board, spot, frame, remote);
    else
        brush_sprite(board, spot, remote && frame < BOMB_HOT ? "remote-bomb" : "bomb", frame, 0);
}

/* Fire is bands of colour round the lines that join a tile's centre to its burning neighbours. */
enum { BANDS = 4 };
enum { FIRE_BLOOM, FIRE_FULL, FIRE_FADING, FIRE_EMBERS };

/* Every change of stage repaints all the fire, so a slow link gets fewer. */
static int fire_stage(const struct display_mode *display, int age)
{
    static const char stages[EFFECT_LEVEL_COUNT][FIRE_TICKS + 1] = {"0011112233", "1111111222",
                                                                    "1111111111"};
    /* Among few colours a bloom is too like a crate. */
    bool blooms = !display->reduced_motion && display->depth == DEPTH_256;
    int effect_level = blooms ? display->effect_level : max_int(display->effect_level, EFFECTS_FEW);

    return stages[effect_level][clamp_int(age, 0, FIRE_TICKS - 1)] - '0';
}

static bool joined(unsigned joins, enum direction dir)
{
    return joins >> dir & 1;
}

static bool is_straight(unsigned joins)
{
    return (joined(joins, DIR_UP) || joined(joins, DIR_DOWN)) !=
           (joined(joins, DIR_LEFT) || joined(joins, DIR_RIGHT));
}

/* The band of the pixel (u, v), in half pixels from the centre. BANDS is outside the flame. */
static int fire_band(int u, int v, unsigned joins, int scale, int lick)
{
    static const int edges[BANDS] = {10, 32, 58, 86}; /* squared, as percent of half a tile */
    int along = joined(joins, u < 0 ? DIR_LEFT : DIR_RIGHT) ? 0 : u * u;
    int down = joined(joins, v < 0 ? DIR_UP : DIR_DOWN) ? 0 : v * v;
    int distance = min_int(along + v * v, u * u + down) * (100 + lick) / (scale * scale);
    int band = 0;

    while (band < BANDS && distance >= edges[band])
        band++;
    return band;
}

/* How far the flame's edge draws in at a pixel. Small flames have no room to be ragged. */
static int fire_lick(int x, int y, int stage, int scale)
{
    unsigned noise = ((unsigned)x * 37 + (unsigned)y * 101 + (unsigned)stage * 59) * 2654435761U;

    return scale < 6 ? 0 : (int)((noise ^ noise >> 15) * 2654435761U >> 30) * 18 - 20;
}

static void write_fire(struct board *board, struct point spot, int stage)
{
    static const char fg[] = "oRyy", bg[] = "lyOr";

    brush_text(board, spot,
               STYLE(brush_ink(board, fg[stage]), brush_ink(board, bg[stage]), ATTR_BOLD), "**");
}

void board_fire(struct board *board, struct point at, unsigned joins, int age)
{
    static const char heat[][BANDS + 1] = {"wwyY", "lyoO", "YoOr", "OrRR"};
    struct point spot = board_spot(board, at);
    int stage = fire_stage(board->display, age), scale = board->scale;

    if (brush_is_text(board)) {
        write_fire(board, spot, stage);
        return;
    }
    for (int y = 0; y < scale; y++) {
        for (int x = 0; x < scale; x++) {
            int band = fire_band(2 * x + 1 - scale, 2 * y + 1 - scale, joins, scale,
                                 fire_lick(spot.x + x, spot.y + y, stage, scale));

            if (band == 0 && scale <= 4 && is_straight(joins))
                band++; /* a thin arm is yellow, and only crossings are white-hot */
            if (band < BANDS)
                canvas_put(&board->canvas, spot.x + x, spot.y + y,
                           brush_ink(board, heat[stage][band]));
        }
    }
}

void board_warning(struct board *board, struct point at, int ticks_left)
{
    enum { STAGES = 3 };
    int stage = clamp_int(STAGES - 1 - ticks_left * STAGES / BOARD_WARNING_TICKS, 0, STAGES - 1);

    if (brush_is_text(board))
        brush_text(board, board_spot(board, at),
                   STYLE(brush_ink(board, stage ? 'y' : 'r'), brush_ink(board, 'z'), ATTR_BOLD),
                   "!!");
    else
        brush_sprite(board, board_spot(board, at), "warning", stage, 0);
}

#include "view/scene.h"

#include <string.h>

#include "game/arena/world.h"
#include "view/hazard.h"
#include "view/monster.h"
#include "view/terrain.h"

enum { MAX_ROWS = 8, STAGES_A_WORLD = 5, SAND = 180, SEA = 24, FOAM = 31, SKY = 233 };

/*
 * Tiles have their map characters. A space is sea, a comma is sky and a star is a firework. P is
 * the player and Y the same cheering, B a bomb, F fire, H a hunter, W a wanderer, and the small
 * letters from a are the stages. THEME_COUNT gives each quarter the theme of a world.
 */
static const struct drawing {
    enum theme theme;
    const char *rows[MAX_ROWS];
} drawings[] = {
    /* clang-format off */
    [SCENE_ISLAND] = {THEME_COUNT, {"  ###### ~~+~~     ",
                                    " #a.b#d.e.f.g~i.~  ",
                                    " ##+.c.##~+..h..j~ ",
                                    "   #####   ~~+~#.# ",
                                    "     +..+  #####k# ",
                                    "  +.s.r.+.o.#m.l.# ",
                                    " t...+.q.p#.n.+##  ",
                                    "        ++ ###     "}},
    [SCENE_CELL] = {THEME_CELLS, {"#############",
                                  "#...#...#.+.#",
                                  "#.P.+.W.#...#",
                                  "#..B#.....H.#",
                                  "#############"}},
    [SCENE_BLAST] = {THEME_CELLS, {"#############",
                                   "#Y.F#...#.+.#",
                                   "#.FFFF..#..W#",
                                   "#..F#...H...#",
                                   "#############"}},
    [SCENE_ESCAPE] = {THEME_DOCKS, {",,,,,,,,,,*,,,,*,,,",
                                    ",##,,,,,,,,,*,,,,*,",
                                    "####+,,,,,,,,,,,,,,",
                                    "#.H..+       .Y+   ",
                                    "                   "}},
    /* clang-format on */
};

static struct size size_of(const struct drawing *drawing)
{
    struct size size = {(int)strlen(drawing->rows[0]), 0};

    while (size.height < MAX_ROWS && drawing->rows[size.height])
        size.height++;
    return size;
}

static char symbol_at(const struct drawing *drawing, struct point at)
{
    struct size size = size_of(drawing);
    bool inside = at.x >= 0 && at.y >= 0 && at.x < size.width && at.y < size.height;

    return inside ? drawing->rows[at.y][at.x] : ' ';
}

static enum theme theme_at(const struct drawing *drawing, struct point at)
{
    struct size size = size_of(drawing);

    if (drawing->theme != THEME_COUNT)
        return drawing->theme;
    if (at.y < size.height / 2)
        return at.x < size.width / 2 ? THEME_CELLS : THEME_YARD;
    return at.x > size.width / 2 ? THEME_SEWER : THEME_DOCKS;
}

static void draw_backdrop(struct board *board, const struct drawing *drawing, struct point at)
{
    static const struct text_look waves = {"~ ", {FOAM, 4, 4}, TEXT_FLOOR};
    struct point spot = board_spot(board, at);
    struct size tile = board->layout.scale.tile;
    bool is_sea = symbol_at(drawing, at) == ' ', marked = (at.x * 3 + at.y * 5) % 7 < 2;
    char above = symbol_at(drawing, point_at(at.x, at.y - 1));
    int line = max_int(tile.height / 8, 1);

    if (board_is_text(board)) {
        if (is_sea && marked)
            board_write_look(board, spot, &waves);
        return;
    }
    picture_fill(&board->picture, (struct rect){spot.x, spot.y, tile.width, tile.height},
                 LAYER_FLOOR, is_sea ? SEA : SKY);
    if (is_sea && !strchr(" ,", above))
        picture_fill(&board->picture, (struct rect){spot.x, spot.y, tile.width, 2 * line},
                     LAYER_SHADE, drawing->theme == THEME_COUNT ? SAND : FOAM);
    else if (is_sea && marked)
        picture_fill(
            &board->picture,
            (struct rect){spot.x + tile.width / 4, spot.y + tile.height / 2, tile.width / 2, line},
            LAYER_SHADE, FOAM);
}

static unsigned fire_arms(const struct drawing *drawing, struct point at)
{
    unsigned arms = 0;

    for (int dir = DIR_UP; dir <= DIR_RIGHT; dir++)
        arms |= (unsigned)(symbol_at(drawing, point_move(at, dir, 1)) == 'F') << dir;
    return arms;
}

static void draw_tile(struct board *board, const struct drawing *drawing, struct point at,
                      int character)
{
    static const uint8_t blocks[128] = {
        ['#'] = BLOCK_WALL, ['+'] = BLOCK_CRATE, ['~'] = BLOCK_BUSH};
    enum theme theme = theme_at(drawing, at);
    /* In block characters the floor of the docks has the colour of the sea. */
    bool is_sand = theme == THEME_DOCKS && !board->layout.scale.images;
    struct terrain_art art = terrain_art_find(board, is_sand ? THEME_DESERT : theme);
    struct point spot = board_spot(board, at);
    char symbol = symbol_at(drawing, at);

    if (strchr(" ,*", symbol))
        draw_backdrop(board, drawing, at);
    else
        terrain_draw_tile(board, &art, at, (struct tile){.flags = blocks[(int)symbol]});
    if (symbol == 'P' || symbol == 'Y')
        character_draw(board, spot,
                       &(struct figure){.character = character, .cheering = symbol == 'Y'});
    else if (symbol == 'B')
        hazard_draw_bomb(board, spot, (struct bomb_look){.ticks_left = BOMB_HOT_TICKS + 8});
    else if (symbol == 'F' || symbol == '*')
        hazard_draw_fire(board, at, fire_arms(drawing, at), FIRE_TICKS / 3);
    else if (symbol == 'H' || symbol == 'W')
        monster_draw_kind(board, spot, symbol == 'H' ? MONSTER_HUNTER : MONSTER_WANDERER);
}

/* Returns false, having begun no board, if it does not fit. */
static bool begin_drawing(struct board *board, struct grid *grid, struct rect area,
                          const struct display_mode *display, enum scene scene, int character)
{
    struct size size = size_of(&drawings[scene]);
    struct board_layout layout = board_layout_fit(display, size, false, rect_size(area));

    if (layout.cells.width == 0)
        return false;
    area = rect_centre(area, layout.cells.width, layout.cells.height);
    board_begin(board, grid, area.x, area.y, &layout, display, 0);
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            draw_tile(board, &drawings[scene], point_at(x, y), character);
    return true;
}

void scene_draw(struct grid *grid, struct rect area, const struct display_mode *display,
                enum scene scene, int character)
{
    struct board board;

    if (begin_drawing(&board, grid, area, display, scene, character))
        board_end(&board);
}

static struct point stage_tile(int stage)
{
    const char *const *rows = drawings[SCENE_ISLAND].rows;
    int y = 0;

    while (!strchr(rows[y], 'a' + stage))
        y++;
    return point_at((int)(strchr(rows[y], 'a' + stage) - rows[y]), y);
}

/* Only the finest art has medals. Elsewhere a stage's number is on a medal's colour. */
static void draw_mark(struct board *board, int stage, enum island_mark mark)
{
    static const uint8_t colours[] = {243, 173, 252, 220};
    struct point spot = board_spot(board, stage_tile(stage));
    struct style style = {COLOUR_BLACK, colours[mark], ATTR_BOLD};
    const char text[] = {(char)('1' + stage % STAGES_A_WORLD), " .+*"[mark], '\0'};

    if (board_is_text(board))
        board_write(board, spot, style, text);
    else if (board->layout.scale.art != ART_16X16)
        board_label(board, spot, LAYER_ITEMS, style, text);
    else if (mark == MARK_LOCKED)
        board_sprite(board, spot, LAYER_ITEMS, "exit-shut", 0);
    else
        board_sprite(board, spot, LAYER_ITEMS, "medal", MARK_BOTH_MEDALS - (int)mark);
}

void scene_draw_map(struct grid *grid, struct rect area, const struct display_mode *display,
                    const enum island_mark marks[ISLAND_STAGES], int here, int character)
{
    struct board board;

    if (!begin_drawing(&board, grid, area, display, SCENE_ISLAND, character))
        return;
    for (int stage = 0; stage < ISLAND_STAGES; stage++)
        if (stage != here)
            draw_mark(&board, stage, marks[stage]);
    character_draw(&board, board_spot(&board, stage_tile(here)),
                   &(struct figure){.character = character, .you = true});
    board_end(&board);
}

#include "view/monster.h"

#include "view/board_draw.h"

enum { BLINK_TICKS = 4, LAST_WARNING = TICKS_PER_SECOND / 2 };

struct costume {
    char ink;
    const char *text;
};

static const struct costume costumes[MONSTER_COUNT] = {
    [MONSTER_WANDERER] = {'v', "oo"}, [MONSTER_HUNTER] = {'m', "VV"},
    [MONSTER_CHARGER] = {'o', "=E"},  [MONSTER_SKITTER] = {'e', "~e"},
    [MONSTER_SLIME] = {'g', "mm"},    [MONSTER_DROPLET] = {'g', ",o"},
    [MONSTER_DRIFTER] = {'i', "AA"},  [MONSTER_CRAB] = {'O', "}{"},
};

static const struct costume boss_costumes[BOSS_COUNT] = {
    [BOSS_WARDEN] = {'b', "_|^^|_\n(o__o)\n/|TT|\\"},
    [BOSS_WATCHTOWER] = {'P', "/^^^^\\\n|(OO)|\n/|XX|\\"},
    [BOSS_GATOR] = {'g', "(o)(o)\n|VVVV|\n\\^^^^/"},
    [BOSS_KRAKEN] = {'v', "/~~~~\\\n(O)(O)\nS/SS\\S"},
};

char monster_ink(enum monster_id kind)
{
    return costumes[kind].ink;
}

static void write_tile(struct board *board, struct point tile, char fg, char bg, const char *text)
{
    brush_text(board, board_spot(board, tile),
               STYLE(brush_ink(board, fg), brush_ink(board, bg), ATTR_BOLD), text);
}

void monster_draw_exit(struct board *board, const struct world *world)
{
    const struct quest *quest = &world->quest;
    bool covered = world_tile(world, quest->exit)->flags & TILE_SOLID;
    bool open = quest->exit_state == EXIT_OPEN;

    if (quest->exit_state == EXIT_NONE)
        return;
    if (brush_is_text(board))
        write_tile(board, quest->exit, open ? 'k' : 'w', open ? 'S' : 'd',
                   covered ? "[E"
                   : open  ? "EX"
                           : "ex");
    else
        brush_sprite(board, board_spot(board, quest->exit),
                     covered ? "exit-mark"
                     : open  ? "exit-open"
                             : "exit-shut",
                     open ? brush_beat(board, 2 * BLINK_TICKS) : 0, 0);
}

static void draw_mark(struct board *board, struct point tile, bool imminent)
{
    if (brush_is_text(board))
        write_tile(board, tile, imminent ? 'y' : 'o', imminent ? 'R' : 'x', "!!");
    else
        brush_sprite(board, board_spot(board, tile), "peril", imminent, 0);
}

void monster_draw_marks(struct board *board, const struct world *world)
{
    for (int y = 0; y < world->height && world->quest.boss.health > 0 && !world->over; y++) {
        for (int x = 0; x < world->width; x++) {
            int ticks = boss_warning(world, point_at(x, y));

            if (ticks >= 0 && !(world->tiles[y][x].flags & TILE_SOLID))
                draw_mark(board, point_at(x, y), ticks <= LAST_WARNING);
        }
    }
}

/* Where a body is drawn that owes `debt` of its last step. */
static struct point spot_of(const struct board *board, struct point at, int facing,
                            int move_cost_left)
{
    struct walker walker = {
        .at = at, .facing = facing, .move_cost_left = move_cost_left * STEP_COST / STRIDE_COST};

    return board_walker_spot(board, &walker);
}

static bool shows_flinch(const struct board *board, int flinch)
{
    return flinch > 0 && (board->display->reduced_motion || flinch / BLINK_TICKS % 2 == 1);
}

static void draw_monster(struct board *board, struct point spot, const struct monster *monster)
{
    const struct costume *costume = &costumes[monster->kind];
    bool snorting = monster->roused && monster->wait > 0 && monster->flinch == 0;
    int ink = shows_flinch(board, monster->flinch) ? 'w' : monster->roused ? 'y' : costume->ink;

    board_picture(
        board, spot,
        &(struct picture){
            .sprite = monster_kinds[monster->kind].name,
            .frame = snorting ? monster->wait / 2 : (monster->at.x + monster->at.y) / 2 + 1,
            .turn = monster->facing == DIR_LEFT ? SPRITE_FLIP_X : 0,
            .colour = brush_ink(board, (char)ink),
            .text = snorting ? "!E" : costume->text,
        });
}

static void draw_boss(struct board *board, struct point spot, const struct boss *boss)
{
    const struct costume *costume = &boss_costumes[boss->kind];
    enum boss_action action = boss_move(boss)->action;

    board_picture(
        board, spot,
        &(struct picture){
            .sprite = boss_kinds[boss->kind].name,
            .frame = action != BOSS_REST && action != BOSS_STALK,
            .tiles = BOSS_TILES,
            .colour = brush_ink(board, shows_flinch(board, boss->flinch) ? 'w' : costume->ink),
            .text = costume->text,
        });
}

void monster_draw_all(struct board *board, const struct world *world)
{
    const struct quest *quest = &world->quest;
    const struct boss *boss = &quest->boss;

    if (boss_is_here(boss)) {
        struct point spot = spot_of(board, boss->at, DIR_DOWN, 0);
        struct point margin = board_spot(board, point_at(BOSS_TILES / 2, BOSS_TILES / 2));

        draw_boss(board, brush_shift(spot, -margin.x, -margin.y), boss);
    }
    for (const struct monster *it = quest->monsters; it < quest->monsters + quest->monster_count;
         it++)
        draw_monster(board, spot_of(board, it->at, it->facing, it->wait ? 0 : it->move_cost_left),
                     it);
}

void monster_icon(struct grid *grid, int x, int y, const struct display_mode *display, int scale,
                  enum monster_id kind)
{
    struct board board;

    board_begin(&board, grid, x, y, (struct size){1, 1}, display, scale, THEME_CELLS, 0);
    draw_monster(&board, point_at(0, 0), &(struct monster){.at = {1, 1}, .kind = kind});
    board_show(&board);
}

void monster_boss_icon(struct grid *grid, int x, int y, const struct display_mode *display,
                       int scale, enum boss_id kind)
{
    struct board board;

    board_begin(&board, grid, x, y, (struct size){BOSS_TILES, BOSS_TILES}, display, scale,
                THEME_CELLS, 0);
    draw_boss(&board, point_at(0, 0), &(struct boss){.kind = kind});
    board_show(&board);
}

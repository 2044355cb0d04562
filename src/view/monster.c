#include "view/monster.h"

enum { BLINK_TICKS = 4, LAST_WARNING = TICKS_PER_SECOND / 2, BOSS_FRAME_TICKS = 10 };

/* A boss's frames. */
enum { FRAME_IDLE, FRAME_WIND_UP = 2, FRAME_BLOW };

/* clang-format off */
#define WHITE {231, 15, 15}
#define YELLOW {226, 11, 11}

static const struct text_look text_monsters[MONSTER_COUNT] = {
    [MONSTER_WANDERER] = {"oo", {141, 13, 13}, TEXT_FLOOR},
    [MONSTER_HUNTER] = {"VV", {201, 13, 13}, TEXT_FLOOR},
    [MONSTER_CHARGER] = {"=E", {208, 9, 9}, TEXT_FLOOR},
    [MONSTER_SKITTER] = {"~e", {252, 7, 7}, TEXT_FLOOR},
    [MONSTER_SLIME] = {"mm", {76, 10, 10}, TEXT_FLOOR},
    [MONSTER_DROPLET] = {",o", {76, 10, 10}, TEXT_FLOOR},
    [MONSTER_DRIFTER] = {"AA", {159, 14, 14}, TEXT_FLOOR},
    [MONSTER_CRAB] = {"}{", {202, 9, 9}, TEXT_FLOOR},
};

static const struct text_look text_bosses[BOSS_COUNT] = {
    [BOSS_WARDEN] = {"_|^^|_\n(o__o)\n/|TT|\\", {33, 12, 12}, TEXT_FLOOR},
    [BOSS_WATCHTOWER] = {"/^^^^\\\n|(OO)|\n/|XX|\\", {161, 13, 13}, TEXT_FLOOR},
    [BOSS_GATOR] = {"(o)(o)\n|VVVV|\n\\^^^^/", {76, 10, 10}, TEXT_FLOOR},
    [BOSS_KRAKEN] = {"/~~~~\\\n(O)(O)\nS/SS\\S", {141, 13, 13}, TEXT_FLOOR},
};

static const struct text_look text_marks[] = {
    {"!!", {208, 9, 9}, {52, 1, 1}}, {"!!", YELLOW, {124, 1, 1}},
};
static const struct text_look text_exits[] = {
    {"ex", WHITE, {239, 8, 4}}, {"EX", {16, 0, 0}, {48, 10, 10}},
};
static const struct colour_ladder flinch_colour = WHITE, roused_colour = YELLOW;
/* clang-format on */

uint8_t monster_colour(const struct display_mode *display, enum monster_id kind)
{
    return display_ladder_colour(display, text_monsters[kind % MONSTER_COUNT].fg);
}

void monster_draw_exit(struct board *board, const struct world *world)
{
    const struct quest *quest = &world->quest;
    bool covered = world_tile(world, quest->exit)->flags & TILE_SOLID;
    bool open = quest->exit_state == EXIT_OPEN;
    struct point spot = board_spot(board, quest->exit);
    struct text_look look = text_exits[open];

    if (quest->exit_state == EXIT_NONE)
        return;
    if (covered)
        look.text = "[E";
    if (board_is_text(board))
        board_write_look(board, spot, &look);
    else
        board_sprite(board, spot, LAYER_ITEMS - 1,
                     covered ? "exit-mark"
                     : open  ? "exit-open"
                             : "exit-shut",
                     open ? board_beat(board, 2 * BLINK_TICKS) : 0);
}

static void draw_mark(struct board *board, struct point tile, bool imminent)
{
    if (board_is_text(board))
        board_write_look(board, board_spot(board, tile), &text_marks[imminent]);
    else
        board_sprite(board, board_spot(board, tile), LAYER_WARNINGS - 1, "strike-mark", imminent);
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

static bool shows_flinch(const struct board *board, int flinch)
{
    return flinch > 0 && (board->display->reduced_motion || flinch / BLINK_TICKS % 2 == 1);
}

/* `order` settles which of two monsters on one row is in front. */
static void draw_monster(struct board *board, struct point spot, const struct monster *monster,
                         int order)
{
    const char *name = monster_kinds[monster->kind].name;
    const struct sprite *roused = monster->roused ? board_find_pose(board, name, "roused") : NULL;
    bool warning = monster->roused && monster->wait > 0 && monster->flinch == 0;
    bool flinching = shows_flinch(board, monster->flinch);
    struct text_look look = text_monsters[monster->kind];

    look.text = warning ? "!E" : look.text;
    look.fg = flinching ? flinch_colour : monster->roused ? roused_colour : look.fg;
    if (board_is_text(board))
        board_write_look(board, spot, &look);
    else
        board_draw(board, spot, board_actor_layer(board, spot, order),
                   (struct bitmap){
                       .sprite = roused ? roused : board_find(board, name),
                       .frame = warning ? monster->wait / 2 : monster->at.x + monster->at.y,
                       .mirrored = monster->facing == DIR_LEFT,
                       .lighting = flinching ? LIGHTING_WHITE : LIGHTING_NORMAL,
                   });
}

static int boss_frame(const struct board *board, const struct boss *boss)
{
    const struct boss_move *move = boss_move(boss);

    if (move->action == BOSS_REST || move->action == BOSS_STALK)
        return FRAME_IDLE + board_beat(board, BOSS_FRAME_TICKS) % 2;
    return move->action == BOSS_CHARGE || move->ticks - boss->age <= BLINK_TICKS ? FRAME_BLOW
                                                                                 : FRAME_WIND_UP;
}

/* `middle` is the spot of its middle tile. Players are in front of it, wherever they stand. */
static void draw_boss(struct board *board, struct point middle, const struct boss *boss)
{
    struct size tile = board->layout.scale.tile;
    bool flinching = shows_flinch(board, boss->flinch);
    struct text_look look = text_bosses[boss->kind];

    look.fg = flinching ? flinch_colour : look.fg;
    if (board_is_text(board))
        board_write_look(board, point_at(middle.x - tile.width, middle.y - tile.height), &look);
    else
        board_draw(board, point_at(middle.x, middle.y + tile.height), LAYER_ACTORS - 1,
                   (struct bitmap){
                       .sprite = board_find(board, boss_kinds[boss->kind].name),
                       .frame = boss_frame(board, boss),
                       .mirrored = boss->goal.x < tile_of(boss->at).x,
                       .lighting = flinching ? LIGHTING_WHITE : LIGHTING_NORMAL,
                   });
}

static struct point monster_spot(const struct board *board, const struct world *world,
                                 const struct monster *monster, int tick_parts)
{
    const struct monster_kind *kind = &monster_kinds[monster->kind];
    int speed = quest_speed(world, monster->roused ? kind->roused_speed : kind->speed);
    int behind = (monster->move_cost_left - speed * tick_parts / TICK_PARTS) * 100 / STRIDE_COST;

    return board_moving_spot(board, monster->at, monster->facing,
                             monster->wait ? 0 : max_int(behind, 0));
}

void monster_draw_all(struct board *board, const struct world *world, int tick_parts)
{
    const struct quest *quest = &world->quest;

    if (boss_is_here(&quest->boss))
        draw_boss(board, board_moving_spot(board, quest->boss.at, DIR_NONE, 0), &quest->boss);
    for (int i = 0; i < quest->monster_count; i++)
        draw_monster(board, monster_spot(board, world, &quest->monsters[i], tick_parts),
                     &quest->monsters[i], i);
}

void monster_draw_kind(struct board *board, struct point spot, enum monster_id kind)
{
    draw_monster(board, spot, &(struct monster){.kind = kind}, 0);
}

void monster_icon(struct grid *grid, int x, int y, const struct display_mode *display, int columns,
                  enum monster_id kind)
{
    struct board board;

    board_begin_icon(&board, grid, x, y, display, columns, 1);
    monster_draw_kind(&board, board_spot(&board, point_at(0, 0)), kind);
    board_end(&board);
}

void monster_boss_icon(struct grid *grid, int x, int y, const struct display_mode *display,
                       int columns, enum boss_id kind)
{
    struct board board;

    board_begin_icon(&board, grid, x, y, display, columns, BOSS_TILES);
    draw_boss(&board, board_spot(&board, point_at(BOSS_TILES / 2, BOSS_TILES / 2)),
              &(struct boss){.kind = kind});
    board_end(&board);
}

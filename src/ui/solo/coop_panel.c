/* The part of run.h that draws the panel. */
#include <stdio.h>

#include "base/text.h"
#include "ui/solo/coop.h"
#include "view/monster.h"

enum { FEED_ROWS = 3 };

/* The panel, and the next free row of it. */
struct sheet {
    struct ui *ui;
    const struct match *match;
    struct grid *grid;
    int y;
};

static void draw_figure(struct sheet *sheet, const char *label, int value, uint8_t ink)
{
    char text[16];

    snprintf(text, sizeof text, "%d", value);
    grid_text(sheet->grid, 0, sheet->y, STYLE(INK_DIM), label);
    grid_text(sheet->grid, sheet->grid->width - text_width(text), sheet->y++,
              STYLE(ink, INK_NONE, ATTR_BOLD), text);
}

static void draw_lives(struct sheet *sheet, int x, int lives)
{
    struct style style = STYLE(lives > 1 ? INK_GOOD : INK_BAD, INK_NONE, ATTR_BOLD);

    if (lives == 0)
        grid_text(sheet->grid, x, sheet->y, style, "out");
    else if (lives == 1)
        grid_text(sheet->grid, x, sheet->y, style, "last life");
    else
        grid_printf(sheet->grid, x, sheet->y, style, "%d lives", lives);
    sheet->y++;
}

/* What is carried beyond bombs, range and speed. It takes a row only if there is any. */
static void draw_gear(struct sheet *sheet, const struct player *player)
{
    int x = 0;

    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        if (player->carried[item] > 0 && !item_kinds[item].apply)
            x = 1 + grid_text(sheet->grid, x, sheet->y, STYLE(INK_GOLD), item_kinds[item].title);
    if (player->curse)
        x = grid_text(sheet->grid, x, sheet->y, STYLE(INK_BAD), curse_titles[player->curse]);
    sheet->y += x > 0;
}

static void draw_player(struct sheet *sheet, int seat)
{
    const struct world *world = &sheet->match->state.world;
    const struct player *player = &world->players[seat];

    draw_lives(sheet,
               1 + icon_player_chip(sheet->grid, 0, sheet->y, &sheet->ui->display, seat, NO_TEAM),
               world->quest.lives[seat]);
    grid_printf(sheet->grid, 0, sheet->y++, STYLE(INK_TEXT),
                sheet->grid->width < MATCH_NARROW_PANEL ? "B%d R%d S%d"
                                                        : "bombs %d  range %d  speed %d",
                player->bombs, player->range, player_speed(player));
    draw_gear(sheet, player);
}

static void draw_boss(struct sheet *sheet, const struct boss *boss)
{
    draw_figure(sheet, boss_kinds[boss->kind].title, boss->health, INK_BAD);
    grid_meter(sheet->grid, 0, sheet->y++, sheet->grid->width, boss->health, boss->full_health,
               boss_is_angry(boss) ? INK_BAD : INK_WARN);
}

/* Each kind that is left, with its picture if there are rows for all of them. */
static void draw_monsters(struct sheet *sheet, const struct quest *quest)
{
    const struct display_mode *display = &sheet->ui->display;
    int counts[MONSTER_COUNT] = {0}, kinds = 0;

    for (int i = 0; i < quest->monster_count; i++)
        kinds += counts[quest->monsters[i].kind]++ == 0;

    bool roomy =
        display_has_pixels(display) && sheet->y + 2 * kinds + FEED_ROWS <= sheet->grid->height;
    struct size icon = scale_size(roomy ? SCALE_SMALLEST : SCALE_TEXT, 1, 1);

    for (int kind = 0; kind < MONSTER_COUNT; kind++) {
        if (counts[kind] == 0)
            continue;
        monster_icon(sheet->grid, 0, sheet->y, display, icon.width, kind);
        grid_printf(sheet->grid, icon.width + 1, sheet->y, STYLE(INK_TEXT), "%d %s%s", counts[kind],
                    monster_kinds[kind].name, counts[kind] > 1 ? "s" : "");
        sheet->y += icon.height;
    }
}

int run_panel(struct ui *ui, const struct match *match, struct grid *panel)
{
    const struct run *run = match->mode_state;
    const struct world *world = &match->state.world;
    struct sheet sheet = {ui, match, panel, 0};

    draw_figure(&sheet, "Score", run_score(&match->state), INK_GOLD);
    draw_figure(&sheet, "Best", max_int(run->best, run_score(&match->state)), INK_TEXT);
    sheet.y++;
    for (int seat = 0; seat < min_int(world->player_count, MAX_COOP_PLAYERS); seat++)
        draw_player(&sheet, seat);
    sheet.y++;
    if (world->quest.boss.kind)
        draw_boss(&sheet, &world->quest.boss);
    draw_monsters(&sheet, &world->quest);
    if (world->quest.exit_state == EXIT_OPEN)
        grid_text(panel, 0, sheet.y++, STYLE(INK_GOOD, INK_NONE, ATTR_BOLD), "The exit is open");
    return sheet.y;
}

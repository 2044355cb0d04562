/* The side panel of the story and the hunt: score, lives, boss and monsters. */
#include <stdio.h>

#include "base/text.h"
#include "ui/match/player_panel.h"
#include "ui/solo/coop_ui.h"
#include "view/icon.h"
#include "view/monster.h"

enum { WORDS_WIDTH = 25, LEGEND_COLUMNS = 4 };

/* The panel, and the next free row of it. */
struct writer {
    struct ui *ui;
    const struct match *match;
    struct grid *grid;
    int y;
};

static void draw_stat(struct writer *writer, const char *label, int value, uint8_t ink)
{
    char text[16];

    snprintf(text, sizeof text, "%d", value);
    grid_text(writer->grid, 0, writer->y, STYLE(INK_DIM), label);
    grid_text(writer->grid, writer->grid->width - text_width(text), writer->y++,
              STYLE(ink, INK_NONE, ATTR_BOLD), text);
}

static void draw_lives(struct writer *writer, int x, int lives)
{
    struct style style = STYLE(lives > 1 ? INK_GOOD : INK_BAD, INK_NONE, ATTR_BOLD);

    if (lives == 0)
        grid_text(writer->grid, x, writer->y, style, "out");
    else if (lives == 1)
        grid_text(writer->grid, x, writer->y, style, "last life");
    else
        grid_printf(writer->grid, x, writer->y, style, "%d lives", lives);
    writer->y++;
}

/* What is carried beyond bombs, range and speed. It takes a row only if there is any. */
static void draw_abilities(struct writer *writer, const struct player *player)
{
    int x = 0;

    if (player->curse)
        x = 1 + grid_text(writer->grid, x, writer->y, STYLE(INK_BAD), curse_titles[player->curse]);
    x = player_panel_abilities(writer->grid, player, x, writer->y, writer->grid->width);
    writer->y += x > 0;
}

static void draw_player(struct writer *writer, int seat)
{
    const struct world *world = &writer->match->state.world;
    const struct player *player = &world->players[seat];

    draw_lives(
        writer,
        1 + icon_player_chip(writer->grid, 0, writer->y, &writer->ui->display, seat, NO_TEAM),
        world->quest.lives[seat]);
    grid_printf(writer->grid, 0, writer->y++, STYLE(INK_TEXT),
                writer->grid->width < WORDS_WIDTH ? "b%d r%d s%d" : "bombs %d range %d speed %d",
                player->bombs, player->range, player_speed(player));
    draw_abilities(writer, player);
}

static void draw_boss(struct writer *writer, const struct boss *boss)
{
    draw_stat(writer, boss_kinds[boss->kind].title, boss->health, INK_BAD);
    grid_meter(writer->grid, 0, writer->y++, writer->grid->width, boss->health, boss->full_health,
               boss_is_angry(boss) ? INK_BAD : INK_WARN);
}

/* Each kind that is left, with its picture if there are rows for all of them. */
static void draw_monsters(struct writer *writer, const struct quest *quest)
{
    const struct display_mode *display = &writer->ui->display;
    int counts[MONSTER_COUNT] = {0}, kinds = 0;

    for (int i = 0; i < quest->monster_count; i++)
        kinds += counts[quest->monsters[i].kind]++ == 0;

    /* As the board shows them, unless that would leave some out. */
    struct size icon = icon_size(LEGEND_COLUMNS, 1);

    if (!display_has_pixels(display) || writer->y + icon.height * kinds > writer->grid->height)
        icon = icon_size(TEXT_TILE_COLUMNS, 1);

    /* Block art fills its cells, so one monster would run into the next. */
    int gap = icon.height > 1 && display->images == IMAGES_NONE &&
              writer->y + (icon.height + 1) * kinds <= writer->grid->height;

    for (int kind = 0; kind < MONSTER_COUNT; kind++) {
        if (counts[kind] == 0)
            continue;
        monster_icon(writer->grid, 0, writer->y, display, icon.width, kind);
        grid_printf(writer->grid, icon.width + 1, writer->y, STYLE(INK_TEXT), "%d %s%s",
                    counts[kind], monster_kinds[kind].name, counts[kind] > 1 ? "s" : "");
        writer->y += icon.height + gap;
    }
}

int coop_ui_panel(struct ui *ui, const struct match *match, struct grid *panel)
{
    const struct coop_ui *coop = match->mode_state;
    const struct world *world = &match->state.world;
    struct writer writer = {ui, match, panel, 0};

    draw_stat(&writer, "Score", coop_ui_score(&match->state), INK_GOLD);
    draw_stat(&writer, "Best", max_int(coop->best, coop_ui_score(&match->state)), INK_TEXT);
    writer.y++;
    for (int seat = 0; seat < min_int(world->player_count, MAX_COOP_PLAYERS); seat++)
        draw_player(&writer, seat);
    writer.y++;
    if (world->quest.boss.kind)
        draw_boss(&writer, &world->quest.boss);
    draw_monsters(&writer, &world->quest);
    if (world->quest.exit_state == EXIT_OPEN)
        grid_text(panel, 0, writer.y++, STYLE(INK_GOOD, INK_NONE, ATTR_BOLD), "The exit is open");
    return writer.y;
}

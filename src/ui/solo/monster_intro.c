#include "ui/solo/monster_intro.h"

#include "view/monster.h"

enum { PORTRAIT_GAP = 2 };

static bool has_monster(const struct catalog_stage *stage, enum monster_id kind)
{
    for (int i = 0; i < stage->quest.monster_count; i++)
        if (stage->quest.monsters[i] == kind)
            return true;
    return false;
}

/* Lists the kinds that a stage is the first to have. Returns how many. */
static int list_new_monsters(const struct catalog *catalog, int index, int kinds[MAX_NEW_MONSTERS])
{
    int count = 0;

    for (int kind = 0; kind < MONSTER_COUNT && count < MAX_NEW_MONSTERS; kind++) {
        int first = 0;

        while (first < catalog->stage_count && !has_monster(&catalog->stages[first], kind))
            first++;
        if (first == index)
            kinds[count++] = kind;
    }
    return count;
}

/* A name and a line about it, beside a picture that takes `icon` cells of `area`. */
static void draw_caption(struct grid *grid, struct rect area, struct size icon, const char *title,
                         const char *help)
{
    int x = icon.width + PORTRAIT_GAP, y = max_int(icon.height - 3, 0) / 2;
    struct grid part = grid_part(grid, area);

    grid_text(&part, x, y, STYLE(INK_WARN, INK_NONE, ATTR_BOLD), title);
    grid_wrap(&part, (struct rect){x, y + 1, area.width - x, 2}, ALIGN_LEFT, STYLE(INK_TEXT), help);
}

static int portrait_scale(const struct ui *ui, const struct grid *grid, bool boss)
{
    if (!display_has_pixels(&ui->display) || grid->height < 24)
        return TEXT_TILE_COLUMNS;
    return boss && grid->height < 32 ? 4 : 6;
}

struct monster_intro monster_intro_find(const struct ui *ui, const struct session_state *state,
                                        const struct grid *grid)
{
    struct monster_intro intro = {.boss = state->world.quest.boss.kind};
    int tiles = intro.boss ? BOSS_TILES : 1;

    intro.count = intro.boss ? 1 : list_new_monsters(ui->catalog, state->round - 1, intro.kinds);
    intro.scale = portrait_scale(ui, grid, intro.boss);
    intro.icon = icon_size(intro.scale, tiles);
    intro.rows = max_int(intro.icon.height, 2);
    return intro;
}

void monster_intro_draw(struct ui *ui, const struct monster_intro *intro, struct grid *grid,
                        struct rect area)
{
    if (area.height < intro->rows * intro->count)
        return;
    if (intro->boss) {
        monster_boss_icon(grid, area.x, area.y, &ui->display, intro->scale, intro->boss);
        draw_caption(grid, area, intro->icon, boss_kinds[intro->boss].title,
                     boss_kinds[intro->boss].help);
        return;
    }
    for (int i = 0; i < intro->count; i++, area.y += intro->rows) {
        const struct monster_kind *kind = &monster_kinds[intro->kinds[i]];

        monster_icon(grid, area.x, area.y, &ui->display, intro->scale, intro->kinds[i]);
        draw_caption(grid, area, intro->icon, kind->title, kind->help);
    }
}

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
static int list_newcomers(const struct catalog *catalog, int index, int kinds[MOST_NEWCOMERS])
{
    int count = 0;

    for (int kind = 0; kind < MONSTER_COUNT && count < MOST_NEWCOMERS; kind++) {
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
        return SCALE_TEXT;
    return boss && grid->height < 32 ? 4 : 6;
}

struct monster_intro monster_intro_find(const struct ui *ui, const struct session_state *state,
                                        const struct grid *grid)
{
    struct monster_intro cast = {.boss = state->world.quest.boss.kind};
    int tiles = cast.boss ? BOSS_TILES : 1;

    cast.count = cast.boss ? 1 : list_newcomers(ui->catalog, state->round - 1, cast.kinds);
    cast.scale = portrait_scale(ui, grid, cast.boss);
    cast.icon = scale_size(cast.scale, tiles, tiles);
    cast.rows = max_int(cast.icon.height, 2);
    return cast;
}

void monster_intro_draw(struct ui *ui, const struct monster_intro *cast, struct grid *grid,
                        struct rect area)
{
    if (area.height < cast->rows * cast->count)
        return;
    if (cast->boss) {
        monster_boss_icon(grid, area.x, area.y, &ui->display, cast->scale, cast->boss);
        draw_caption(grid, area, cast->icon, boss_kinds[cast->boss].title,
                     boss_kinds[cast->boss].help);
        return;
    }
    for (int i = 0; i < cast->count; i++, area.y += cast->rows) {
        const struct monster_kind *kind = &monster_kinds[cast->kinds[i]];

        monster_icon(grid, area.x, area.y, &ui->display, cast->scale, cast->kinds[i]);
        draw_caption(grid, area, cast->icon, kind->title, kind->help);
    }
}

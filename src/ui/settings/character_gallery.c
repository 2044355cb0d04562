#include "ui/settings/character_gallery.h"

#include "view/icon.h"

enum { ACROSS = 4, DOWN = CHARACTER_COUNT / ACROSS, LARGEST = 12, SMALLEST = 4 };

/* A character's rows, with its name and a gap. */
static int rows_for(const struct display_mode *display, int columns)
{
    return icon_player_rise(display, columns) + icon_size(columns, 1).height + 2;
}

static int fit_columns(const struct display_mode *display, struct rect area)
{
    for (int columns = LARGEST; display_has_pixels(display) && columns >= SMALLEST; columns -= 2)
        if (ACROSS * (columns + 1) <= area.width &&
            DOWN * rows_for(display, columns) <= area.height)
            return columns;
    return TEXT_TILE_COLUMNS;
}

void character_gallery_draw(const struct ui *ui, struct grid *grid, struct rect area)
{
    int columns = fit_columns(&ui->display, area), rows = rows_for(&ui->display, columns);
    int width = area.width / ACROSS, height = icon_size(columns, 1).height;

    area = rect_centre(area, ACROSS * width, DOWN * rows);
    for (int i = 0; i < CHARACTER_COUNT; i++) {
        bool chosen = ui->settings->character == i + 1;
        int x = area.x + i % ACROSS * width, name_y = area.y + (i / ACROSS + 1) * rows - 2;

        icon_player(grid, x + (width - columns) / 2, name_y - height, &ui->display, columns,
                    (struct portrait){i, i, NO_TEAM, chosen ? POSE_CHEER : POSE_STAND, 0, false});
        if (chosen)
            grid_fill(grid, (struct rect){x, name_y, width, 1}, ' ', STYLE(INK_TEXT, INK_SELECTED));
        grid_label(grid, x, name_y, width, ALIGN_CENTRE,
                   chosen ? STYLE(INK_ON_SELECTED, INK_SELECTED, ATTR_BOLD) : STYLE(INK_DIM),
                   names_at(&character_names, i));
    }
}

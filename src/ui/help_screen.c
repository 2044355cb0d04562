#include "ui/screens.h"

#include "base/text.h"
#include "ui/help_pages.h"
#include "ui/match/arena_layout.h"
#include "ui/widget/chrome.h"
#include "ui/widget/menu.h"

enum { CANVAS_WIDTH = 104, CANVAS_HEIGHT = 1000, SCROLL_STEP = 3 };

struct help {
    int page;
    int scroll; /* rows; drawing brings it back within the page */
    int rows_shown;
};

static bool help_input(struct ui *ui, void *state, const struct input *input)
{
    struct help *help = state;
    enum nav nav = input_is(input, KEY_TAB) ? NAV_RIGHT : input_nav(input);
    bool wheel = input->type == INPUT_MOUSE;
    int page = help->page;

    if (nav == NAV_LEFT || nav == NAV_RIGHT)
        page = menu_cycle(page, nav == NAV_LEFT ? -1 : 1, HELP_PAGES);
    else if (input_is_press(input) && input->key >= '1' && input->key < '1' + HELP_PAGES)
        page = (int)input->key - '1';
    else if (input_is(input, KEY_PAGE_UP) || input_is(input, KEY_PAGE_DOWN))
        help->scroll += input->key == KEY_PAGE_UP ? -help->rows_shown : help->rows_shown;
    else if (nav == NAV_UP || (wheel && input->mouse == MOUSE_WHEEL_UP))
        help->scroll -= SCROLL_STEP;
    else if (nav == NAV_DOWN || (wheel && input->mouse == MOUSE_WHEEL_DOWN))
        help->scroll += SCROLL_STEP;
    else if (nav == NAV_PICK || input_is(input, '?') || input_is(input, 'q'))
        screen_close(ui, help);
    else
        return false;
    if (page != help->page) {
        ui_sound(ui, SOUND_MENU_MOVE);
        *help = (struct help){.page = page, .rows_shown = help->rows_shown};
    }
    return true;
}

static int width_of_tabs(int first, int last, int gap)
{
    int width = -gap;

    for (int i = first; i <= last; i++)
        width += text_width(help_pages[i].title) + 2 + gap;
    return width;
}

/* A narrow window has no gaps between them, and then leaves out the first few. */
static void draw_tabs(struct ui *ui, const struct help *help, struct grid *grid, struct rect area)
{
    int gap = width_of_tabs(0, HELP_PAGES - 1, 1) <= area.width;
    int x = area.x, first = 0;

    while (first < help->page && width_of_tabs(first, help->page, gap) > area.width)
        first++;
    for (int i = first; i < HELP_PAGES; i++) {
        const char *title = help_pages[i].title;
        struct style style = i == help->page ? STYLE(INK_ON_SELECTED, INK_SELECTED, ATTR_BOLD)
                                             : STYLE(INK_TEXT, INK_RAISED);

        ui_hotspot(ui, grid, (struct rect){x, area.y, text_width(title) + 2, 1}, '1' + i);
        x = grid_printf(grid, x, area.y, style, " %s ", title) + gap;
    }
}

static void help_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct help *help = state;
    struct hint hints[] = {
        {"←→", "page", KEY_RIGHT}, {"↑↓", NULL, KEY_DOWN}, {"Esc", "back", KEY_ESCAPE}};
    struct rect area = rect_inset(grid_rect(grid), grid->width >= 60 ? 2 : 1, 1);
    struct size whole = {grid->width, grid->height};
    struct help_canvas canvas = {.arena_scale = arena_layout_tile_columns(&ui->display, whole)};
    struct grid window;
    int rows;

    area = rect_centre(area, min_int(area.width, CANVAS_WIDTH), area.height);
    area.y += grid->height >= 20 ? 1 : 0;
    draw_tabs(ui, help, grid, area);
    window =
        grid_part(grid, (struct rect){area.x, area.y + 2, area.width, grid->height - area.y - 3});
    /* Drawn once out of sight, to measure it. */
    canvas.grid = grid_part(&window, (struct rect){0, window.height, window.width, CANVAS_HEIGHT});
    rows = help_pages[help->page].draw(ui, &canvas);
    help->rows_shown = window.height;
    help->scroll = clamp_int(help->scroll, 0, rows - window.height);
    canvas.grid = grid_part(&window, (struct rect){0, -help->scroll, window.width, CANVAS_HEIGHT});
    help_pages[help->page].draw(ui, &canvas);
    if (rows > window.height)
        hints[1].what = help->scroll + window.height < rows ? "scroll for more" : "scroll";
    chrome_page(ui, grid, "Help", hints, COUNT(hints));
}

const struct screen_class help_screen = {
    .size = sizeof(struct help),
    .input = help_input,
    .draw = help_draw,
};

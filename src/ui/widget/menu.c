#include "ui/widget/menu.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"
#include "ui/widget/chrome.h"

enum {
    MARGIN = 3, /* before a label, with the pointer in it */
    ARROW = 2,  /* an arrow and a space, at each side of a choice */
    CARD_MIN_WIDTH = 30,
    CARD_HELP_WIDTH = 44,
};

void menu_clear(struct menu *menu)
{
    menu->count = 0;
}

struct menu_row *menu_add(struct menu *menu, int id, const char *label, const char *help)
{
    struct menu_row *row;

    if (menu->count < MENU_MAX_ROWS)
        menu->count++;
    row = &menu->rows[menu->count - 1];
    *row = (struct menu_row){.id = id, .kind = ROW_ACTION, .help = help};
    text_copy(row->label, sizeof row->label, label ? label : "");
    return row;
}

struct menu_row *menu_add_choice(struct menu *menu, int id, const char *label, const char *help,
                                 const char *format, ...)
{
    struct menu_row *row = menu_add(menu, id, label, help);
    va_list arguments;

    row->kind = ROW_CHOICE;
    va_start(arguments, format);
    vsnprintf(row->value, sizeof row->value, format, arguments);
    va_end(arguments);
    return row;
}

struct menu_row *menu_add_heading(struct menu *menu, const char *label)
{
    struct menu_row *row = menu_add(menu, MENU_NOTHING, label, NULL);

    row->kind = ROW_HEADING;
    return row;
}

int menu_cycle(int value, int step, int count)
{
    return count > 0 ? ((value + step) % count + count) % count : 0;
}

/* The first row that can be selected from `from` on, going round by `step`; or -1. */
static int selectable(const struct menu *menu, int from, int step)
{
    for (int i = 0; i < menu->count; i++) {
        int index = menu_cycle(from, i * step, menu->count);

        if (menu->rows[index].kind != ROW_HEADING)
            return index;
    }
    return -1;
}

/* The rows may have changed since `selected` was set. */
static int selection(const struct menu *menu)
{
    return selectable(menu, clamp_int(menu->selected, 0, menu->count - 1), 1);
}

const struct menu_row *menu_current(const struct menu *menu)
{
    int index = selection(menu);

    return index < 0 ? NULL : &menu->rows[index];
}

void menu_select(struct menu *menu, int id)
{
    for (int i = 0; i < menu->count; i++)
        if (menu->rows[i].id == id && menu->rows[i].kind != ROW_HEADING)
            menu->selected = i;
}

static const struct menu_event ignored = {MENU_NOTHING, 0, false};

static struct menu_event move_to(struct ui *ui, struct menu *menu, int index, int step)
{
    index = selectable(menu, index, step);
    if (index != menu->selected)
        ui_sound(ui, SOUND_MENU_MOVE);
    menu->selected = index;
    return (struct menu_event){MENU_NOTHING, 0, true};
}

/* Goes some rows, but not round the end. */
static struct menu_event move_by(struct ui *ui, struct menu *menu, int rows)
{
    int index = clamp_int(menu->selected + rows, selectable(menu, 0, 1),
                          selectable(menu, menu->count - 1, -1));

    return move_to(ui, menu, index, rows < 0 ? -1 : 1);
}

/* A `step` of 0 picks the row. */
static struct menu_event activate(struct ui *ui, const struct menu *menu, int step)
{
    const struct menu_row *row = &menu->rows[menu->selected];

    if (row->kind == ROW_ACTION && step != 0)
        return ignored;
    if (row->disabled)
        return (struct menu_event){MENU_NOTHING, 0, true};
    ui_sound(ui, row->kind == ROW_CHOICE ? SOUND_MENU_MOVE : SOUND_MENU_PICK);
    return (struct menu_event){row->id, row->kind == ROW_CHOICE && step == 0 ? 1 : step, true};
}

static struct menu_event take_mouse(struct ui *ui, struct menu *menu, const struct input *input)
{
    int index = menu->top + input->y - menu->area.y;
    int x = input->x - menu->value_x;
    struct menu_event event;

    if (input->mouse == MOUSE_WHEEL_UP || input->mouse == MOUSE_WHEEL_DOWN)
        return move_by(ui, menu, input->mouse == MOUSE_WHEEL_UP ? -1 : 1);
    if (!rect_contains(menu->area, input->x, input->y) || index >= menu->count ||
        menu->rows[index].kind == ROW_HEADING || input->stroke == STROKE_RELEASE)
        return ignored;
    event = move_to(ui, menu, index, 1);
    if (!input_is_click(input))
        return event;
    if (menu->rows[index].kind == ROW_ACTION)
        return activate(ui, menu, 0);
    return x < -1 ? event : activate(ui, menu, x <= ARROW ? -1 : 1);
}

static struct menu_event take_paging(struct ui *ui, struct menu *menu, const struct input *input)
{
    int page = max_int(menu->area.height - 1, 1);

    if (input_is(input, KEY_PAGE_UP))
        return move_by(ui, menu, -page);
    if (input_is(input, KEY_PAGE_DOWN))
        return move_by(ui, menu, page);
    if (input_is(input, KEY_HOME))
        return move_by(ui, menu, -menu->count);
    if (input_is(input, KEY_END))
        return move_by(ui, menu, menu->count);
    return ignored;
}

struct menu_event menu_input(struct ui *ui, struct menu *menu, const struct input *input)
{
    if (selection(menu) < 0)
        return ignored;
    menu->selected = selection(menu);
    if (input->type == INPUT_MOUSE)
        return take_mouse(ui, menu, input);
    switch (input_nav(input)) {
    case NAV_UP:
        return move_to(ui, menu, menu->selected - 1, -1);
    case NAV_DOWN:
        return move_to(ui, menu, menu->selected + 1, 1);
    case NAV_LEFT:
        return activate(ui, menu, -1);
    case NAV_RIGHT:
        return activate(ui, menu, 1);
    case NAV_PICK:
        /* A key still down from the screen before must pick nothing here. */
        return input->stroke == STROKE_PRESS ? activate(ui, menu, 0) : ignored;
    default:
        return take_paging(ui, menu, input);
    }
}

/* The widths of the widest label that has a value, of the widest value, and of the widest row. */
struct columns {
    int label, value, all;
};

static struct columns measure(const struct menu *menu)
{
    struct columns columns = {0};

    for (int i = 0; i < menu->count; i++) {
        const struct menu_row *row = &menu->rows[i];
        int label = MARGIN + text_width(row->label) + MARGIN;
        int value = text_width(row->value) + (row->kind == ROW_CHOICE ? 2 * ARROW : 0);

        columns.all = max_int(columns.all, label);
        if (value > 0) {
            columns.label = max_int(columns.label, label - 1);
            columns.value = max_int(columns.value, value);
        }
    }
    columns.all = max_int(columns.all, columns.label + columns.value + 1);
    return columns;
}

struct size menu_size(const struct menu *menu)
{
    return (struct size){measure(menu).all, menu->count};
}

static void draw_value(const struct menu_row *row, struct grid *line, int x, bool selected,
                       struct style style)
{
    int width = line->width - x - 1;
    struct style arrows = selected ? style : STYLE(INK_LINE);

    if (!selected && !row->disabled)
        style = STYLE(row->kind == ROW_CHOICE ? INK_KEY : INK_DIM);
    if (row->kind == ROW_ACTION) {
        grid_label(line, x, 0, width, ALIGN_RIGHT, style, row->value);
        return;
    }
    grid_label(line, x + ARROW, 0, width - 2 * ARROW, ALIGN_CENTRE, style, row->value);
    if (!row->disabled) {
        grid_text(line, x, 0, arrows, "◂");
        grid_text(line, x + width - 1, 0, arrows, "▸");
    }
}

static void draw_row(const struct menu_row *row, struct grid *line, int value_x, bool selected)
{
    bool has_value = row->kind == ROW_CHOICE || row->value[0] != '\0';
    struct style style = STYLE(row->disabled ? INK_DIM : row->ink);

    if (row->kind == ROW_HEADING) {
        if (row->label[0] != '\0')
            chrome_rule(line, 1, 0, line->width - 2, row->label);
        return;
    }
    if (selected) {
        if (row->disabled)
            style = STYLE(INK_TEXT, INK_RAISED);
        else
            style = STYLE(INK_ON_SELECTED, INK_SELECTED, ATTR_BOLD);
        grid_fill(line, grid_rect(line), ' ', style);
        grid_text(line, 1, 0, style, "▸");
    }
    grid_label(line, MARGIN, 0, (has_value ? value_x : line->width) - MARGIN - 1, ALIGN_LEFT, style,
               row->label);
    if (has_value)
        draw_value(row, line, value_x, selected, style);
}

/* Keeps a row in sight beyond the selection, so that a heading comes along with its first row. */
static void scroll(struct menu *menu, int selected, int height)
{
    int beyond = height > 2 ? 1 : 0;

    menu->top = clamp_int(menu->top, selected + beyond - height + 1, selected - beyond);
    menu->top = clamp_int(menu->top, 0, menu->count - height);
}

void menu_draw(struct menu *menu, struct grid *grid, struct rect area)
{
    struct columns columns = measure(menu);
    int selected = selection(menu);
    /* Values take the right half or more, so that their arrows stay put as they change. */
    int value_x = min_int(area.width - 1 - columns.value, area.width / 2);

    value_x = min_int(max_int(value_x, columns.label), area.width * 3 / 4);
    scroll(menu, selected, area.height);
    menu->area = (struct rect){area.x + grid->left, area.y + grid->top, area.width, area.height};
    menu->value_x = menu->area.x + value_x;
    for (int y = 0; y < area.height && menu->top + y < menu->count; y++) {
        struct grid line = grid_part(grid, (struct rect){area.x, area.y + y, area.width, 1});

        draw_row(&menu->rows[menu->top + y], &line, value_x, menu->top + y == selected);
    }
    if (menu->top > 0)
        grid_text(grid, area.x, area.y, STYLE(INK_KEY), "↑");
    if (area.height > 0 && menu->top + area.height < menu->count)
        grid_text(grid, area.x, area.y + area.height - 1, STYLE(INK_KEY), "↓");
}

void menu_draw_help(const struct menu *menu, struct grid *grid, struct rect area)
{
    const struct menu_row *row = menu_current(menu);

    if (row && row->help)
        grid_wrap(grid, area, ALIGN_CENTRE, STYLE(INK_DIM), row->help);
}

/* The rows that the longest help takes, so that a card keeps its size. */
static int help_rows(const struct menu *menu, struct grid *grid, int width)
{
    int rows = 0;

    for (int i = 0; i < menu->count; i++)
        if (menu->rows[i].help)
            rows = max_int(rows, grid_wrap(grid, (struct rect){0, 0, width, 0}, ALIGN_CENTRE,
                                           STYLE(INK_DIM), menu->rows[i].help));
    return rows;
}

void menu_draw_card(struct menu *menu, struct grid *grid, struct rect area, const char *title)
{
    struct size size = menu_size(menu);
    int help = help_rows(menu, grid, max_int(size.width, CARD_HELP_WIDTH));
    struct rect inside;

    size.width = max_int(size.width, help > 0 ? CARD_HELP_WIDTH : CARD_MIN_WIDTH);
    size.height += help > 0 ? help + 1 : 0;
    inside = chrome_card(grid, area, size, title);
    if (help > 0 && inside.height - help - 1 >= min_int(menu->count, 5)) {
        inside.height -= help + 1;
        menu_draw_help(menu, grid,
                       (struct rect){inside.x, inside.y + inside.height + 1, inside.width, help});
    }
    menu_draw(menu, grid, inside);
}

void menu_step_through(int *value, const int *values, int count, int step)
{
    int index = 0;

    while (index < count - 1 && values[index] < *value)
        index++;
    *value = values[menu_cycle(index, step, count)];
}

#include "ui/widget/textbox.h"

#include <string.h>

#include "base/text.h"

void textbox_begin(struct textbox *box, const char *text, size_t size, int columns)
{
    box->size = size < TEXTBOX_SIZE ? size : TEXTBOX_SIZE;
    box->columns = columns;
    text_clean(box->text, box->size, text ? text : "", columns);
    box->cursor = strlen(box->text);
}

/* The cursor passes a letter and its accents together. */
static size_t next_boundary(const struct textbox *box, size_t at)
{
    const char *end = box->text + at;

    text_next(&end);
    for (const char *next = end; *next != '\0' && text_char_width(text_next(&next)) == 0;)
        end = next;
    return (size_t)(end - box->text);
}

static size_t previous_boundary(const struct textbox *box, size_t at)
{
    size_t start = 0;

    while (next_boundary(box, start) < at)
        start = next_boundary(box, start);
    return start;
}

static void delete_range(struct textbox *box, size_t from, size_t to)
{
    memmove(box->text + from, box->text + to, strlen(box->text + to) + 1);
    box->cursor = from;
}

static void insert(struct textbox *box, uint32_t code)
{
    char bytes[TEXT_CHAR_MAX];
    size_t count = text_encode(code, bytes), length = strlen(box->text);
    int width = text_char_width(code);

    if (width < 0 || length + count >= box->size || text_width(box->text) + width > box->columns)
        return;
    memmove(box->text + box->cursor + count, box->text + box->cursor, length - box->cursor + 1);
    memcpy(box->text + box->cursor, bytes, count);
    box->cursor += count;
}

static bool edit(struct textbox *box, const struct input *input)
{
    if (input_is(input, KEY_LEFT))
        box->cursor = previous_boundary(box, box->cursor);
    else if (input_is(input, KEY_RIGHT))
        box->cursor = next_boundary(box, box->cursor);
    else if (input_is(input, KEY_HOME) || input_is_ctrl(input, 'a'))
        box->cursor = 0;
    else if (input_is(input, KEY_END) || input_is_ctrl(input, 'e'))
        box->cursor = strlen(box->text);
    else if (input_is(input, KEY_BACKSPACE))
        delete_range(box, previous_boundary(box, box->cursor), box->cursor);
    else if (input_is(input, KEY_DELETE))
        delete_range(box, box->cursor, next_boundary(box, box->cursor));
    else if (input_is_ctrl(input, 'u'))
        delete_range(box, 0, box->cursor);
    else if (input->text != 0 && (input->type == INPUT_PASTE || input_is(input, input->key)))
        insert(box, input->text);
    else
        return false;
    return true;
}

enum textbox_event textbox_input(struct textbox *box, const struct input *input)
{
    if (input_is(input, KEY_ENTER) && input->stroke == STROKE_PRESS)
        return TEXTBOX_ENTERED;
    if (input_nav(input) == NAV_BACK)
        return TEXTBOX_CANCELLED;
    return edit(box, input) ? TEXTBOX_EDITED : TEXTBOX_IGNORED;
}

void textbox_draw(const struct textbox *box, struct grid *grid, int x, int y, int width)
{
    struct grid field = grid_part(grid, (struct rect){x, y, width, 1});
    struct style style = STYLE(INK_BRIGHT, INK_RAISED, ATTR_UNDERLINE);
    int column = text_width(box->text) - text_width(box->text + box->cursor);
    int shift = max_int(column + 2 - width, 0);
    char under[TEXTBOX_SIZE] = " ";

    grid_fill(&field, grid_rect(&field), ' ', style);
    grid_text(&field, -shift, 0, style, box->text);
    if (box->text[box->cursor] != '\0')
        text_copy(under, next_boundary(box, box->cursor) - box->cursor + 1,
                  box->text + box->cursor);
    grid_text(&field, column - shift, 0, STYLE(INK_ON_SELECTED, INK_SELECTED), under);
}

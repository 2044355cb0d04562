/* The half of grid.h that lays out text, frames and meters. */
#include "gfx/grid.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

static int write_span(struct grid *grid, int x, int y, struct style style, const char *text,
                      const char *end)
{
    int plain = 0;

    /* The usual case, made quick: printable ASCII, all in view. */
    while (text + plain < end && text[plain] >= ' ' && text[plain] <= '~')
        plain++;

    struct cell *cell = grid_claim(grid, x, y, plain);

    for (; cell && plain > 0; plain--, x++)
        cell_set(cell++, (uint32_t)*text++, style);
    while (text < end)
        x += grid_put(grid, x, y, text_next(&text), style);
    return x;
}

int grid_text(struct grid *grid, int x, int y, struct style style, const char *text)
{
    return write_span(grid, x, y, style, text, text + strlen(text));
}

int grid_printf(struct grid *grid, int x, int y, struct style style, const char *format, ...)
{
    char text[GRID_MAX_WIDTH * TEXT_CHAR_MAX];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return grid_text(grid, x, y, style, text);
}

/* The start of some text, up to `end`. */
struct span {
    const char *end;
    int width;
};

/* As much of the first line of `text` as fits in `width` columns. */
static struct span fitting(const char *text, int width)
{
    struct span span = {text, 0};

    while (*text && *text != '\n') {
        int more = max_int(text_char_width(text_next(&text)), 0);

        if (span.width + more > width)
            break;
        span = (struct span){text, span.width + more};
    }
    return span;
}

static int indent(enum align align, int spare)
{
    return align == ALIGN_RIGHT ? spare : align == ALIGN_CENTRE ? spare / 2 : 0;
}

void grid_label(struct grid *grid, int x, int y, int width, enum align align, struct style style,
                const char *text)
{
    struct span span = fitting(text, width);
    bool cut = *span.end != '\0';

    if (width <= 0)
        return;
    if (cut)
        span = fitting(text, width - 1);
    x = write_span(grid, x + indent(align, width - span.width - cut), y, style, text, span.end);
    if (cut)
        grid_text(grid, x, y, style, "…");
}

/* The next row of wrapped text: whole words if one fits, and never nothing of a word. */
static struct span wrapped(const char *text, int width)
{
    struct span span = fitting(text, width);
    const char *end = span.end;

    if (!*end || *end == '\n')
        return span;
    while (end > text && *end != ' ')
        end--;
    if (end == text)
        return span.end > text ? span : fitting(text, 2);
    while (span.end > end) /* measures what is left, a column at a time */
        span = fitting(text, span.width - 1);
    return span;
}

int grid_wrap(struct grid *grid, struct rect area, enum align align, struct style style,
              const char *text)
{
    struct grid part = grid_part(grid, area);
    int rows = 0;

    for (; *text; rows++) {
        struct span span = wrapped(text, max_int(area.width, 1));

        if (rows < area.height)
            write_span(&part, indent(align, area.width - span.width), rows, style, text, span.end);
        text = span.end + strspn(span.end, " ");
        text += *text == '\n';
    }
    return rows;
}

void grid_box(struct grid *grid, struct rect area, struct style style, const char *title)
{
    int right = area.x + area.width - 1, bottom = area.y + area.height - 1;

    grid_fill(grid, area, ' ', style);
    if (area.width < 2 || area.height < 2)
        return;
    grid_fill(grid, rect_inset(area, 1, 0), U'─', style);
    grid_fill(grid, rect_inset(area, 0, 1), U'│', style);
    grid_fill(grid, rect_inset(area, 1, 1), ' ', style);
    grid_put(grid, area.x, area.y, U'╭', style);
    grid_put(grid, right, area.y, U'╮', style);
    grid_put(grid, area.x, bottom, U'╰', style);
    grid_put(grid, right, bottom, U'╯', style);

    int width = title ? min_int(text_width(title), area.width - 6) : 0;

    if (width > 0) {
        grid_fill(grid, (struct rect){area.x + 2, area.y, width + 2, 1}, ' ', style);
        grid_label(grid, area.x + 3, area.y, width, ALIGN_LEFT,
                   STYLE(INK_ACCENT, style.bg, ATTR_BOLD), title);
    }
}

void grid_meter(struct grid *grid, int x, int y, int width, int value, int most, uint8_t colour)
{
    /* Rounded up, so that only nothing looks like nothing. */
    int full = most > 0 ? (int)(((int64_t)clamp_int(value, 0, most) * width + most - 1) / most) : 0;

    grid_fill(grid, (struct rect){x, y, width, 1}, U'─', STYLE(INK_LINE));
    grid_fill(grid, (struct rect){x, y, full, 1}, U'■', STYLE(colour));
}

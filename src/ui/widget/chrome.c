#include "ui/widget/chrome.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/widget/headline.h"

enum { HINT_GAP = 3, BANNER_TEXT_WIDTH = 56, CARD_MARGIN = 2 };

void chrome_header(struct grid *grid, const char *title, const char *right)
{
    int reserved = right ? text_width(right) + 2 : 0;
    int x;

    grid_fill(grid, (struct rect){0, 0, grid->width, 1}, ' ', STYLE(INK_TEXT, INK_PANEL));
    x = grid_text(grid, 0, 0, STYLE(INK_ON_SELECTED, INK_SELECTED, ATTR_BOLD), " BOOM ") + 1;
    grid_label(grid, x, 0, grid->width - x - reserved, ALIGN_LEFT, STYLE(INK_BRIGHT), title);
    if (right)
        grid_text(grid, grid->width - reserved + 1, 0, STYLE(INK_BRIGHT, INK_NONE, ATTR_BOLD),
                  right);
}

static int hint_width(const struct hint *hint)
{
    return text_width(hint->name) + 1 + text_width(hint->what);
}

/* The columns taken by as many of the hints as fit in `room`; `count` becomes that many. */
static int fit_hints(const struct hint *hints, int *count, int gap, int room)
{
    int width = 0;

    for (int i = 0; i < *count; i++) {
        int more = hints[i].what ? hint_width(&hints[i]) + (width > 0 ? gap : 0) : 0;

        if (width + more > room) {
            *count = i;
            break;
        }
        width += more;
    }
    return width;
}

void chrome_hints(struct ui *ui, struct grid *grid, struct rect area, enum align align,
                  const struct hint *hints, int count)
{
    int gap = HINT_GAP, fitting = count;
    int width = fit_hints(hints, &fitting, gap, area.width);
    int x = area.x;

    if (fitting < count)
        width = fit_hints(hints, &count, --gap, area.width);
    if (align != ALIGN_LEFT)
        x += (area.width - width) / (align == ALIGN_CENTRE ? 2 : 1);
    for (int i = 0; i < count; i++) {
        const struct hint *hint = &hints[i];

        if (!hint->what || ui->unattended)
            continue;
        ui_hotspot(ui, grid, (struct rect){x, area.y, hint_width(hint), 1}, hint->key);
        x = grid_text(grid, x, area.y, STYLE(INK_KEY, INK_NONE, ATTR_BOLD), hint->name);
        x = grid_text(grid, x + 1, area.y, STYLE(INK_DIM), hint->what) + gap;
    }
}

int chrome_hint_list(struct ui *ui, struct grid *grid, struct rect area, const struct hint *hints,
                     int count)
{
    struct grid part = grid_part(grid, area);
    int y = 0;

    for (const struct hint *hint = hints; hint < hints + count && !ui->unattended; hint++) {
        if (!hint->what)
            continue;

        int rows = hint_width(hint) > area.width ? 2 : 1;
        int x = 1 + grid_text(&part, 0, y, STYLE(INK_KEY, INK_NONE, ATTR_BOLD), hint->name);

        if (rows > 1)
            x = 1;
        grid_label(&part, x, y + rows - 1, area.width - x, ALIGN_LEFT, STYLE(INK_DIM), hint->what);
        if (y + rows <= area.height)
            ui_hotspot(ui, &part, (struct rect){0, y, area.width, rows}, hint->key);
        y += rows;
    }
    return y;
}

void chrome_strip(struct grid *grid, struct rect area, bool at_foot, uint8_t ink, const char *text)
{
    struct style style = STYLE(COLOUR_BLACK, ink, ATTR_BOLD);
    struct rect strip = {area.x, area.y, area.width, 0};

    strip.height = grid_wrap(grid, strip, ALIGN_CENTRE, style, text);
    if (at_foot)
        strip.y += area.height - strip.height;
    grid_fill(grid, strip, ' ', style);
    grid_wrap(grid, strip, ALIGN_CENTRE, style, text);
}

void chrome_footer(struct ui *ui, struct grid *grid, const struct hint *hints, int count)
{
    struct rect bar = {0, grid->height - 1, grid->width, 1};

    grid_fill(grid, bar, ' ', STYLE(INK_TEXT, INK_PANEL));
    chrome_hints(ui, grid, rect_inset(bar, 1, 0), ALIGN_LEFT, hints, count);
}

struct rect chrome_page(struct ui *ui, struct grid *grid, const char *title,
                        const struct hint *hints, int count)
{
    chrome_header(grid, title, NULL);
    chrome_footer(ui, grid, hints, count);
    return rect_inset(grid_rect(grid), grid->width >= 60 ? 2 : 1, grid->height >= 20 ? 2 : 1);
}

struct rect chrome_card(struct grid *grid, struct rect area, struct size inside, const char *title)
{
    int pad_x = inside.width + 2 * (CARD_MARGIN + 1) <= area.width ? CARD_MARGIN + 1 : 1;
    int pad_y = inside.height + 4 <= area.height ? 2 : 1;
    struct rect box = rect_centre(area, min_int(inside.width + 2 * pad_x, area.width),
                                  min_int(inside.height + 2 * pad_y, area.height));

    grid_box(grid, box, STYLE(INK_LINE, INK_PANEL), title);
    return rect_inset(box, pad_x, pad_y);
}

void chrome_rule(struct grid *grid, int x, int y, int width, const char *title)
{
    int taken = title ? min_int(text_width(title) + 1, width) : 0;

    if (title)
        grid_label(grid, x, y, width, ALIGN_LEFT, STYLE(INK_ACCENT, INK_NONE, ATTR_BOLD), title);
    grid_fill(grid, (struct rect){x + taken, y, width - taken, 1}, U'─', STYLE(INK_LINE));
}

/* The width of the longest line. */
static int widest_line(const char *text)
{
    int widest = 0, width = 0;

    for (uint32_t code; (code = text_next(&text)) != 0;) {
        width = code == '\n' ? 0 : width + max_int(text_char_width(code), 0);
        widest = max_int(widest, width);
    }
    return widest;
}

/* Takes `rows` off the top of `area`, and the gap after them. */
static struct rect take_rows(struct rect *area, int rows)
{
    struct rect taken = {area->x, area->y, area->width, clamp_int(rows, 0, area->height)};

    if (rows > 0) {
        area->y += rows + 1;
        area->height -= rows + 1;
    }
    return taken;
}

static int with_gap(int rows)
{
    return rows > 0 ? rows + 1 : 0;
}

struct rect chrome_banner(struct ui *ui, struct grid *grid, struct rect area,
                          const struct banner *banner)
{
    const char *text = banner->text ? banner->text : "";
    int room = area.width - 2, hint_count = banner->hint_count;
    int width = max_int(fit_hints(banner->hints, &hint_count, HINT_GAP, room), banner->extra.width);
    int text_rows = 0, rows;
    struct size headline = {0, 0};
    struct rect inside, extra;

    width = min_int(max_int(width, min_int(widest_line(text), BANNER_TEXT_WIDTH)), room);
    if (text[0] != '\0')
        text_rows =
            grid_wrap(grid, (struct rect){0, 0, width, 0}, ALIGN_CENTRE, STYLE(INK_TEXT), text);
    rows = with_gap(text_rows) + with_gap(banner->extra.height) + with_gap(banner->hint_count > 0);
    if (banner->headline)
        headline = headline_fit(&ui->display, banner->headline,
                                (struct size){room, area.height - 2 - rows}, false)
                       .size;
    rows += with_gap(headline.height) - 1;

    inside = chrome_card(grid, area, (struct size){max_int(width, headline.width), rows}, NULL);
    chrome_hints(ui, grid, (struct rect){inside.x, inside.y + inside.height - 1, inside.width, 1},
                 ALIGN_CENTRE, banner->hints, banner->hint_count);
    inside.height -= banner->hint_count > 0 ? 1 : 0;
    if (banner->headline)
        big_font_fit(grid, take_rows(&inside, headline.height), banner->shades, banner->headline);
    grid_wrap(grid, take_rows(&inside, text_rows), ALIGN_CENTRE, STYLE(INK_BRIGHT), text);
    extra = take_rows(&inside, banner->extra.height);
    return rect_centre(extra, min_int(banner->extra.width, extra.width), extra.height);
}

void chrome_too_small(struct grid *grid, struct size needed)
{
    struct style style = STYLE(INK_WARN, INK_NONE, ATTR_BOLD);
    char text[96];
    int rows;

    snprintf(text, sizeof text, "Window too small\nNeed %dx%d, have %dx%d", needed.width,
             needed.height, grid->width, grid->height);
    rows = grid_wrap(grid, (struct rect){0, 0, grid->width, 0}, ALIGN_CENTRE, style, text);
    if (rows > grid->height) {
        snprintf(text, sizeof text, "%s%dx%d", grid->width >= 10 ? "Need " : "", needed.width,
                 needed.height);
        rows = 1;
    }
    grid_clear(grid);
    grid_wrap(grid, rect_centre(grid_rect(grid), grid->width, rows), ALIGN_CENTRE, style, text);
}

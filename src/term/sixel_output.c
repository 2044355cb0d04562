#include "term/sixel_output.h"

#include <stdlib.h>
#include <string.h>

#include "term/modes.h"

enum {
    BAND_ROWS = 6,
    NEW_COLOURS_A_PATCH = 96,     /* that the palette must have room for */
    BLANK = '?',                  /* the character for a column of a band with no pixel set */
    MAX_PATCH_PIXELS = 64 * 1024, /* a larger area is sent as several patches */
};

/* A rectangle of pixels on its way out. */
struct patch {
    struct size size;
    uint32_t *pixels; /* colours at first, and then their numbers in `palette` */
    struct indexed_palette *palette;
    bool used[INDEXED_MAX_COLOURS];
    uint8_t *bands; /* room for a band of each colour, and one more */
};

static void add_number(struct buffer *out, char before, int number)
{
    char text[16], *start = text + sizeof text;

    do
        *--start = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    *--start = before;
    buffer_add(out, start, (size_t)(text + sizeof text - start));
}

/*
 * One colour's pass over a band: `own` has its pixels in each column, as bits. It may also set
 * those of `unpainted`, which a later pass will cover, wherever that makes a run longer.
 */
static void add_pass(const uint8_t *own, uint8_t *unpainted, int width, struct buffer *out)
{
    while (own[width - 1] == 0)
        width--;
    for (int x = 0, end; x < width; x = end) {
        unsigned set = own[x], allowed = unpainted[x];

        for (end = x + 1; end < width && !((set | own[end]) & ~(allowed & unpainted[end])); end++) {
            set |= own[end];
            allowed &= unpainted[end];
        }

        const char column = (char)(BLANK + set), columns[] = {column, column, column};

        if (end - x > COUNT(columns))
            add_number(out, '!', end - x);
        buffer_add(out, columns, end - x > COUNT(columns) ? 1 : (size_t)(end - x));
    }
    for (int x = 0; x < width; x++)
        unpainted[x] &= ~own[x];
}

static int commonest(const int *counts, int count)
{
    int best = 0;

    for (int i = 1; i < count; i++)
        best = counts[i] > counts[best] ? i : best;
    return best;
}

/* Six rows are sent as one pass over them for each colour that they have, the commonest first. */
static void add_band(struct patch *patch, int top, struct buffer *out)
{
    int width = patch->size.width, rows = min_int(BAND_ROWS, patch->size.height - top);
    uint8_t *unpainted = &patch->bands[INDEXED_MAX_COLOURS * width];
    int counts[INDEXED_MAX_COLOURS] = {0};

    memset(unpainted, (1 << rows) - 1, (size_t)width);
    for (int row = 0; row < rows; row++) {
        for (int x = 0; x < width; x++) {
            uint32_t colour = patch->pixels[(top + row) * width + x];

            if (counts[colour]++ == 0)
                memset(&patch->bands[colour * width], 0, (size_t)width);
            patch->bands[colour * width + x] |= 1 << row;
        }
    }
    for (int passes = 0, colour; counts[colour = commonest(counts, patch->palette->count)] > 0;
         passes++) {
        if (passes > 0)
            buffer_add(out, "$", 1);
        add_number(out, '#', colour);
        add_pass(&patch->bands[colour * width], unpainted, width, out);
        counts[colour] = 0;
    }
}

static int percent(uint32_t level)
{
    return (int)((level & 0xff) * 100 + 127) / 255;
}

static void add_image(struct patch *patch, struct buffer *out)
{
    buffer_printf(out, "\033P0;1q\"1;1;%d;%d", patch->size.width, patch->size.height);
    for (int i = 0; i < patch->palette->count; i++) {
        if (!patch->used[i])
            continue;
        add_number(out, '#', i);
        add_number(out, ';', 2);
        for (int shift = 16; shift >= 0; shift -= 8)
            add_number(out, ';', percent(patch->palette->rgb[i] >> shift));
    }
    for (int top = 0; top < patch->size.height; top += BAND_ROWS) {
        if (top > 0)
            buffer_add(out, "-", 1);
        add_band(patch, top, out);
    }
    buffer_printf(out, "\033\\");
}

static void number_colours(struct patch *patch)
{
    uint32_t last = UINT32_MAX, number = 0;

    if (patch->palette->count > INDEXED_MAX_COLOURS - NEW_COLOURS_A_PATCH)
        *patch->palette = (struct indexed_palette){0};

    for (int i = 0; i < patch->size.width * patch->size.height; i++) {
        if (patch->pixels[i] != last) {
            last = patch->pixels[i];
            number = (uint32_t)indexed_palette_add(patch->palette, last);
            patch->used[number] = true;
        }
        patch->pixels[i] = number;
    }
}

/* One frame being sent. */
struct update {
    const struct grid *frame;
    const struct placements *visible;
    const struct display_mode *display;
    uint8_t *stale;
    struct indexed_palette *palette;
};

static void send_patch(const struct update *update, struct rect cells, struct buffer *out)
{
    struct rect area = rect_in_pixels(cells, update->display->cell);
    struct patch patch = {
        .size = rect_size(area),
        .palette = update->palette,
        .pixels = malloc((size_t)area.width * (size_t)area.height * sizeof *patch.pixels),
        .bands = malloc((size_t)area.width * (INDEXED_MAX_COLOURS + 1)),
    };

    if (patch.pixels && patch.bands) {
        sprite_list_paint(update->frame, update->visible, update->display, cells, patch.pixels);
        number_colours(&patch);
        buffer_printf(out, "\033[%d;%dH", cells.y + 1, cells.x + 1);
        add_image(&patch, out);
    } else {
        out->failed = true;
    }
    free(patch.pixels);
    free(patch.bands);
}

static void set_stale(const struct update *update, struct rect cells, uint8_t value)
{
    for (int y = cells.y; y < cells.y + cells.height; y++)
        memset(&update->stale[y * update->frame->width + cells.x], value, (size_t)cells.width);
}

static void mark_changed(void *context, struct rect area)
{
    const struct update *update = context;

    set_stale(update,
              rect_overlap(rect_in_cells(area, update->display->cell), grid_rect(update->frame)),
              1);
}

/* An image in the last row would make some terminals scroll. */
static bool needs_paint(const struct update *update, int x, int y)
{
    const struct grid *frame = update->frame;
    int at = y * frame->width + x;

    return x < frame->width && y < frame->height - 1 && update->stale[at] &&
           frame->cells[at].attrs & ATTR_IMAGE;
}

/* The run of cells that need painting from (x, y), with the rows below that need all of it too. */
static struct rect patch_from(const struct update *update, int x, int y)
{
    struct rect cells = {x, y, 1, 1};
    struct size cell = update->display->cell;

    while (needs_paint(update, x + cells.width, y))
        cells.width++;
    for (; (cells.height + 1) * cell.height * cells.width * cell.width <= MAX_PATCH_PIXELS;
         cells.height++)
        for (int i = 0; i < cells.width; i++)
            if (!needs_paint(update, x + i, y + cells.height))
                return cells;
    return cells;
}

void sixel_output_show(struct sixel_output *sixel, const struct grid *frame,
                       const struct placements *visible, const struct display_mode *display,
                       uint8_t *stale, struct buffer *out)
{
    struct update update = {frame, visible, display, stale, &sixel->palette};
    struct placement_changes changes;
    int patches = 0;

    if (!placements_compare(&sixel->shown, visible, &changes)) {
        out->failed = true;
        return;
    }
    placement_changes_visit(&changes, &sixel->shown, visible, mark_changed, &update);
    placements_update(&sixel->shown, visible, &changes);
    placement_changes_free(&changes);
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            if (!needs_paint(&update, x, y))
                continue;

            struct rect cells = patch_from(&update, x, y);

            if (patches++ == 0)
                buffer_printf(out, CURSOR_SAVE);
            send_patch(&update, cells, out);
            set_stale(&update, cells, 0);
        }
    }
    if (patches > 0)
        buffer_printf(out, CURSOR_RESTORE);
    set_stale(&update, grid_rect(frame), 0);
}

void sixel_output_free(struct sixel_output *sixel)
{
    placements_free(&sixel->shown);
}

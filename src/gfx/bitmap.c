#include "gfx/bitmap.h"

#include <string.h>

#include "base/util.h"
#include "gfx/colour.h"

enum { OPAQUE_SHIFT = 24 };

static uint32_t opaque(uint32_t rgb)
{
    return 0xffU << OPAQUE_SHIFT | rgb;
}

/* Shadows lean towards blue, which looks less muddy than black. */
static uint32_t shade(uint32_t rgb, int percent)
{
    return opaque(rgb_blend(rgb, 0x100828, 255 * percent / 100));
}

static uint32_t lit(uint32_t argb, enum lighting lighting)
{
    uint32_t alpha = argb >> OPAQUE_SHIFT << OPAQUE_SHIFT;

    if (lighting == LIGHTING_DIMMED)
        return alpha | rgb_blend(argb, 0x080810, 178);
    return lighting == LIGHTING_WHITE && argb >> 31 ? alpha | 0xffffff : argb;
}

void bitmap_colours(const struct bitmap *bitmap, uint32_t argb[ART_LETTERS])
{
    uint32_t tint = colour_rgb(bitmap->tint), accent = colour_rgb(bitmap->accent);

    if (bitmap->sprite)
        memcpy(argb, bitmap->sprite->palette->argb, ART_LETTERS * sizeof *argb);
    else
        memset(argb, 0, ART_LETTERS * sizeof *argb);
    argb[LETTER_TINT_LIGHT] = opaque(rgb_blend(tint, 0xffffff, 140));
    argb[LETTER_TINT] = opaque(tint);
    argb[LETTER_TINT_SHADE] = shade(tint, 32);
    argb[LETTER_TINT_DARK] = shade(tint, 60);
    argb[LETTER_ACCENT] = opaque(accent);
    argb[LETTER_ACCENT_SHADE] = shade(accent, 32);
    for (int letter = 0; letter < ART_LETTERS && bitmap->lighting != LIGHTING_NORMAL; letter++)
        argb[letter] = lit(argb[letter], bitmap->lighting);
}

static void set_xterm_tints(const struct bitmap *bitmap, enum depth depth, uint8_t *colours)
{
    uint8_t tint = (uint8_t)bitmap->tint, accent = (uint8_t)bitmap->accent;
    bool shaded = depth == DEPTH_256;

    colours[LETTER_TINT_LIGHT] = shaded ? colour_lighter(tint) : tint;
    colours[LETTER_TINT] = tint;
    colours[LETTER_TINT_SHADE] = shaded ? colour_shade(tint) : tint;
    colours[LETTER_TINT_DARK] = colour_darker(tint);
    colours[LETTER_ACCENT] = accent;
    colours[LETTER_ACCENT_SHADE] = shaded ? colour_shade(accent) : accent;
}

void bitmap_xterm_colours(const struct bitmap *bitmap, enum depth depth,
                          uint8_t colours[ART_LETTERS])
{
    if (bitmap->sprite)
        memcpy(colours, bitmap->sprite->palette->xterm[depth], ART_LETTERS);
    else
        memset(colours, INK_NONE, ART_LETTERS);
    set_xterm_tints(bitmap, depth, colours);
    for (int letter = 0; letter < ART_LETTERS && bitmap->lighting != LIGHTING_NORMAL; letter++)
        if (colours[letter] != INK_NONE)
            colours[letter] =
                bitmap->lighting == LIGHTING_WHITE ? COLOUR_WHITE : colour_dimmed(colours[letter]);
}

/* Which of `from` pixels lies under the middle of pixel `at` of `to`. */
static int source_of(int at, int from, int to)
{
    return (2 * at + 1) * from / (2 * to);
}

static const char *source_row(const struct bitmap *bitmap, int y)
{
    return sprite_row(bitmap->sprite, bitmap->frame,
                      bitmap->upside_down ? bitmap->sprite->size.height - 1 - y : y);
}

void bitmap_letters(const struct bitmap *bitmap, int y, char *letters)
{
    const struct sprite *sprite = bitmap->sprite;
    int width = bitmap->width;

    if (!sprite) {
        memset(letters, LETTER_TINT, (size_t)width);
        return;
    }

    const char *row = source_row(bitmap, source_of(y, sprite->size.height, bitmap->height));

    if (width == sprite->size.width && !bitmap->mirrored) {
        memcpy(letters, row, (size_t)width);
        return;
    }
    for (int x = 0; x < width; x++)
        letters[bitmap->mirrored ? width - 1 - x : x] =
            row[source_of(x, sprite->size.width, width)];
}

/* The mean of the sprite's pixels in `area`, each weighted by its alpha. */
static uint32_t average(const struct bitmap *bitmap, const uint32_t *colours, struct rect area)
{
    uint32_t alpha = 0, red = 0, green = 0, blue = 0;

    for (int y = area.y; y < area.y + area.height; y++) {
        const char *row = source_row(bitmap, y);

        for (int x = area.x; x < area.x + area.width; x++) {
            uint32_t argb = colours[row[x] & 0x7f], weight = argb >> OPAQUE_SHIFT;

            alpha += weight;
            red += (argb >> 16 & 0xff) * weight;
            green += (argb >> 8 & 0xff) * weight;
            blue += (argb & 0xff) * weight;
        }
    }
    if (alpha == 0)
        return 0;
    return alpha / (uint32_t)(area.width * area.height) << OPAQUE_SHIFT | red / alpha << 16 |
           green / alpha << 8 | blue / alpha;
}

static void shrink_row(const struct bitmap *bitmap, const uint32_t *colours, int y, uint32_t *argb)
{
    struct size from = bitmap->sprite->size;
    int top = y * from.height / bitmap->height;
    int bottom = max_int((y + 1) * from.height / bitmap->height, top + 1);

    for (int x = 0; x < bitmap->width; x++) {
        int left = x * from.width / bitmap->width, right = (x + 1) * from.width / bitmap->width;

        argb[bitmap->mirrored ? bitmap->width - 1 - x : x] =
            average(bitmap, colours, (struct rect){left, top, right - left, bottom - top});
    }
}

void bitmap_row(const struct bitmap *bitmap, const uint32_t colours[ART_LETTERS], int y,
                uint32_t *argb)
{
    char letters[BITMAP_MAX_WIDTH];

    if (bitmap->sprite && bitmap->width < bitmap->sprite->size.width) {
        shrink_row(bitmap, colours, y, argb);
        return;
    }
    bitmap_letters(bitmap, y, letters);
    for (int x = 0; x < bitmap->width; x++)
        argb[x] = colours[letters[x] & 0x7f];
}

struct rect bitmap_bounds(const struct bitmap *bitmap)
{
    if (!bitmap->sprite)
        return (struct rect){0, 0, bitmap->width, bitmap->height};

    struct size art = bitmap->sprite->size;
    int left = art.width, right = 0, top = art.height, bottom = 0;

    for (int y = 0; y < art.height; y++) {
        const char *row = source_row(bitmap, y);

        for (int x = 0; x < art.width; x++) {
            if (row[bitmap->mirrored ? art.width - 1 - x : x] != '.') {
                left = min_int(left, x);
                right = max_int(right, x + 1);
                top = min_int(top, y);
                bottom = y + 1;
            }
        }
    }
    left = left * bitmap->width / art.width;
    top = top * bitmap->height / art.height;
    return (struct rect){left, top, (right * bitmap->width + art.width - 1) / art.width - left,
                         (bottom * bitmap->height + art.height - 1) / art.height - top};
}

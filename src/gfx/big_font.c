#include "gfx/big_font.h"

#include <stdio.h>
#include <string.h>

#include "gfx/sprite.h"

/* The sprites of etc/art/half-blocks. Each is named for its height and the characters in its
 * frames. */
static const char *const strips[] = {"ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ", "0123456789",
                                     "!?.,:'-+/"};

static const struct metrics {
    int height, gap, space, shadow; /* in pixels */
    int zoom;
} fonts[FONT_COUNT] = {
    [FONT_SMALL] = {5, 1, 2, 0, 1},
    [FONT_LARGE] = {7, 1, 3, 1, 1},
    [FONT_HUGE] = {14, 2, 6, 1, 2},
};

struct letter {
    const struct sprite *sprite; /* NULL for a space */
    int frame, width, zoom;
};

static bool inked(const struct letter *letter, int x, int y)
{
    const struct sprite *sprite = letter->sprite;

    return sprite && x >= 0 && y >= 0 && x / letter->zoom < sprite->size.width &&
           y / letter->zoom < sprite->size.height &&
           sprite_row(sprite, letter->frame, y / letter->zoom)[x / letter->zoom] != '.';
}

/* A letter is as wide as its ink. */
static int inked_width(const struct letter *letter)
{
    int width = 0, zoom = letter->zoom;

    for (int y = 0; y < letter->sprite->size.height; y++)
        for (int x = width; x < letter->sprite->size.width; x++)
            width = inked(letter, x * zoom, y * zoom) ? x + 1 : width;
    return width * zoom;
}

static struct letter find_letter(enum font font, char c)
{
    struct letter letter = {.width = fonts[font].space, .zoom = fonts[font].zoom};
    char name[16];

    for (int i = 0; i < COUNT(strips); i++) {
        const char *found = strchr(strips[i], c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);

        if (found) {
            snprintf(name, sizeof name, "%d %s", fonts[font].height / letter.zoom, strips[i]);
            letter.sprite = sprite_find(ART_HALF_BLOCKS, name);
            letter.frame = (int)(found - strips[i]);
            letter.width = inked_width(&letter);
        }
    }
    return letter;
}

/* In a doubled letter, a corner between two neighbours that agree follows them: stairs soften. */
static bool covers(const struct letter *letter, int x, int y)
{
    int dx = x % 2 ? 2 : -2, dy = y % 2 ? 2 : -2;
    bool near = inked(letter, x + dx, y);

    if (letter->zoom == 2 && near == inked(letter, x, y + dy) && near != inked(letter, x - dx, y) &&
        near != inked(letter, x, y - dy))
        return near;
    return inked(letter, x, y);
}

bool big_font_knows(const char *text)
{
    for (; *text; text++)
        if (*text != ' ' && !find_letter(FONT_SMALL, *text).sprite)
            return false;
    return true;
}

struct size big_font_size(enum font font, const char *text)
{
    const struct metrics *metrics = &fonts[font];
    int width = *text ? metrics->shadow - metrics->gap : 0;

    for (; *text; text++)
        width += find_letter(font, *text).width + metrics->gap;
    return (struct size){width, (metrics->height + metrics->shadow + 1) / 2};
}

static void draw_letter(struct grid *grid, int left, int top, const struct letter *letter,
                        const struct metrics *metrics, struct shades shades)
{
    const uint8_t bands[] = {shades.top, shades.middle, shades.foot};
    uint8_t shadow =
        shades.foot < INK_COUNT ? COLOUR_BLACK : colour_darker(colour_darker(shades.foot));

    for (int y = 0; y < metrics->height; y++) {
        for (int x = 0; x < letter->width; x++) {
            if (!covers(letter, x, y))
                continue;
            if (metrics->shadow)
                grid_pixel(grid, left + x + 1, top + y + 1, shadow);
            grid_pixel(grid, left + x, top + y, bands[(3 * y + 1) / metrics->height]);
        }
    }
}

void big_font_draw(struct grid *grid, int x, int y, enum font font, struct shades shades,
                   const char *text)
{
    for (; *text; text++) {
        struct letter letter = find_letter(font, *text);

        draw_letter(grid, x, 2 * y, &letter, &fonts[font], shades);
        x += letter.width + fonts[font].gap;
    }
}

void big_font_fit(struct grid *grid, struct rect area, struct shades shades, const char *text)
{
    for (int font = big_font_knows(text) ? FONT_COUNT - 1 : -1; font >= 0; font--) {
        struct size size = big_font_size(font, text);
        struct rect place = rect_centre(area, size.width, size.height);

        if (size.width <= area.width && size.height <= area.height) {
            big_font_draw(grid, place.x, place.y, font, shades, text);
            return;
        }
    }
    if (area.height > 0)
        grid_label(grid, area.x, area.y + (area.height - 1) / 2, area.width, ALIGN_CENTRE,
                   STYLE(shades.middle, INK_NONE, ATTR_BOLD), text);
}

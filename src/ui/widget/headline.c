#include "ui/widget/headline.h"

#include <string.h>

#include "base/text.h"

static struct headline set_headline(const char *words, enum font font, bool broken)
{
    struct headline headline = {.font = font};
    size_t first = broken ? strcspn(words, " ") : strlen(words);

    text_copy_part(headline.lines[0], HEADLINE_SIZE, words, first);
    text_copy(headline.lines[1], HEADLINE_SIZE, words + first + (words[first] != '\0'));
    for (int i = 0; i < COUNT(headline.lines) && *headline.lines[i]; i++) {
        struct size size = big_font_size(font, headline.lines[i]);

        headline.size.width = max_int(headline.size.width, size.width);
        headline.size.height += size.height;
    }
    return headline;
}

struct headline headline_fit(const struct display_mode *display, const char *words,
                             struct size room, bool may_break)
{
    /* Strokes of one pixel cannot be read once they are turned into ASCII. */
    int smallest = display->ascii ? FONT_LARGE : FONT_SMALL;
    struct headline headline;

    for (int font = FONT_LARGE; font >= smallest && big_font_knows(words); font--)
        for (int broken = 0; broken <= may_break; broken++) {
            headline = set_headline(words, font, broken);
            if (size_fits(headline.size, room))
                return headline;
        }
    headline = (struct headline){.font = FONT_COUNT, .size = {text_width(words), 1}};
    text_copy(headline.lines[0], HEADLINE_SIZE, words);
    return headline;
}

void headline_draw(const struct headline *headline, struct shades shades, struct grid *grid,
                   struct rect area)
{
    int y = area.y + (area.height - headline->size.height) / 2;

    if (headline->font == FONT_COUNT) {
        grid_label(grid, area.x, y, area.width, ALIGN_CENTRE,
                   STYLE(shades.middle, INK_NONE, ATTR_BOLD), headline->lines[0]);
        return;
    }
    for (int i = 0; i < COUNT(headline->lines) && *headline->lines[i]; i++) {
        struct size size = big_font_size(headline->font, headline->lines[i]);

        big_font_draw(grid, area.x + (area.width - size.width) / 2, y, headline->font, shades,
                      headline->lines[i]);
        y += size.height;
    }
}

#include "gfx/indexed_palette.h"

#include "gfx/colour.h"

static int nearest(const struct indexed_palette *palette, uint32_t rgb)
{
    int best = 0;

    for (int i = 1; i < palette->count; i++)
        if (rgb_distance(rgb, palette->rgb[i]) < rgb_distance(rgb, palette->rgb[best]))
            best = i;
    return best;
}

int indexed_palette_add(struct indexed_palette *palette, uint32_t rgb)
{
    unsigned hash = rgb * 2654435761U >> 16;
    uint8_t *slot;

    while (*(slot = &palette->slots[hash++ % INDEXED_SLOTS]) != 0)
        if (palette->rgb[*slot - 1] == rgb)
            return *slot - 1;
    if (palette->count == INDEXED_MAX_COLOURS)
        return nearest(palette, rgb);
    palette->rgb[palette->count++] = rgb;
    *slot = (uint8_t)palette->count;
    return palette->count - 1;
}

#include "gfx/colour.h"

#include "base/util.h"

/* xterm's colours are a cube of six levels a side, and then a ramp of greys. */
enum { CUBE = 16, GREYS = 232 };

static const uint8_t levels[6] = {0, 95, 135, 175, 215, 255};

struct rgb {
    int r, g, b;
};

static struct rgb split(uint32_t rgb)
{
    return (struct rgb){rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff};
}

uint32_t colour_rgb(uint8_t colour)
{
    int n = max_int(colour - CUBE, 0);

    if (colour >= GREYS)
        return 0x010101U * (8U + 10U * (colour - GREYS));
    return (uint32_t)levels[n / 36] << 16 | (uint32_t)levels[n / 6 % 6] << 8 | levels[n % 6];
}

int colour_lightness(uint8_t colour)
{
    struct rgb c = split(colour_rgb(colour));

    return (77 * c.r + 150 * c.g + 29 * c.b) / 256;
}

/* Moves each of red, green and blue to the level that `steps` gives, or a grey by `grey_step`. */
static uint8_t move_levels(uint8_t colour, const uint8_t steps[6], int grey_step)
{
    int n = colour - CUBE;

    if (colour < CUBE)
        return colour;
    if (colour >= GREYS)
        return clamp_int(colour + grey_step, GREYS, UINT8_MAX);
    return CUBE + 36 * steps[n / 36] + 6 * steps[n / 6 % 6] + steps[n % 6];
}

uint8_t colour_lighter(uint8_t colour)
{
    return move_levels(colour, (const uint8_t[]){2, 3, 4, 4, 5, 5}, 6);
}

uint8_t colour_shade(uint8_t colour)
{
    return move_levels(colour, (const uint8_t[]){0, 0, 1, 2, 2, 3}, -7);
}

uint8_t colour_darker(uint8_t colour)
{
    return move_levels(colour, (const uint8_t[]){0, 0, 1, 1, 2, 2}, -(colour - GREYS + 1) / 2);
}

uint8_t colour_dimmed(uint8_t colour)
{
    struct rgb c = split(colour_rgb(colour));

    return GREYS + (colour_lightness(colour) + max_int(c.r, max_int(c.g, c.b))) / 56;
}

/* By hue, not by distance: most colours are nearer to a grey than to any of the six hues. */
uint8_t colour_ansi(uint8_t colour)
{
    struct rgb c = split(colour_rgb(colour));
    int high = max_int(c.r, max_int(c.g, c.b)), low = min_int(c.r, min_int(c.g, c.b));
    int middle = (high + low) / 2;

    if (high - low <= 40)
        return high < 70 ? 0 : high < 140 ? 8 : high < 215 ? 7 : 15;
    return (c.r >= middle) | (c.g >= middle) << 1 | (c.b >= middle) << 2 | (high > 200) << 3;
}

uint8_t colour_of_ansi(int ansi)
{
    static const uint8_t typical[16] = {16,  124, 34, 142, 19, 127, 37, 250,
                                        240, 196, 46, 226, 63, 201, 51, 231};

    return typical[ansi & 15];
}

/* Hue counts for more than lightness, or every muted colour would be nearest to a grey. */
int rgb_distance(uint32_t a, uint32_t b)
{
    struct rgb one = split(a), other = split(b);
    int red = one.r - other.r, green = one.g - other.g, blue = one.b - other.b;
    int light = (3 * red + 6 * green + blue) / 10;

    return 2 * light * light + (red - light) * (red - light) + (blue - light) * (blue - light);
}

uint8_t colour_nearest(uint32_t rgb)
{
    int best = CUBE, least = rgb_distance(rgb, colour_rgb(CUBE));

    for (int colour = CUBE + 1; colour <= UINT8_MAX; colour++) {
        int distance = rgb_distance(rgb, colour_rgb(colour));

        if (distance < least) {
            least = distance;
            best = colour;
        }
    }
    return best;
}

uint32_t rgb_blend(uint32_t under, uint32_t over, int opacity)
{
    struct rgb a = split(under), b = split(over);

    return (uint32_t)(a.r + (b.r - a.r) * opacity / 255) << 16 |
           (uint32_t)(a.g + (b.g - a.g) * opacity / 255) << 8 |
           (uint32_t)(a.b + (b.b - a.b) * opacity / 255);
}

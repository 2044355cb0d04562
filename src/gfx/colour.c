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

uint8_t colour_darker(uint8_t colour)
{
    static const uint8_t lower[6] = {0, 0, 1, 1, 2, 3};
    int n = colour - CUBE;

    if (colour < CUBE)
        return colour;
    if (colour >= GREYS)
        return GREYS + (colour - GREYS) / 2;
    return CUBE + 36 * lower[n / 36] + 6 * lower[n / 6 % 6] + lower[n % 6];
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

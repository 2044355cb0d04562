#include "view/tile_scale.h"

static bool fits(int scale, int width, int height, struct size room)
{
    struct size size = scale_size(scale, width, height);

    return size.width <= room.width && size.height <= room.height;
}

int scale_fit(const struct display_mode *display, int width, int height, struct size room)
{
    static const int scales[] = {SCALE_LARGEST, 8, 6, 4, SCALE_SMALLEST};
    int most = display->max_tile ? max_int(display->max_tile, SCALE_SMALLEST) : SCALE_LARGEST;

    for (int i = 0; i < COUNT(scales) && display_has_pixels(display); i++)
        if (scales[i] <= most && fits(scales[i], width, height, room))
            return scales[i];
    return fits(SCALE_TEXT, width, height, room) ? SCALE_TEXT : SCALE_NONE;
}

struct size scale_size(int scale, int width, int height)
{
    return (struct size){width * scale, (height * scale + 1) / 2};
}

struct point scale_tile_at(int scale, int column, int row)
{
    if (scale == SCALE_NONE || column < 0 || row < 0)
        return point_at(-1, -1);
    return point_at(column / scale, 2 * row / scale);
}

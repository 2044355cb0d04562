#include "support/image_model.h"

#include <stdlib.h>
#include <zlib.h>

#include "base/buffer.h"
#include "gfx/colour.h"
#include "support/suite.h"

enum { MAX_IMAGES = 4096, MAX_PLACED = 4096, UNSET = 1 << 24 };

static struct size window, cell; /* both in pixels */
static uint32_t *sixels;

static struct image {
    struct size size;
    unsigned char *rgba;
} images[MAX_IMAGES];

static struct placed {
    int image, id, z, x, y;
    struct rect part;
} placed[MAX_PLACED];
static int placed_count;

/* Checks in loops that run for every pixel: ck_assert() would log each success. */
#define REQUIRE(condition) ((condition) ? (void)0 : fail_with(#condition))

static void fail_with(const char *condition)
{
    ck_abort_msg("not so: %s", condition);
}

void image_model_clear(struct size cells, struct size cell_pixels)
{
    cell = cell_pixels;
    window = (struct size){cells.width * cell.width, cells.height * cell.height};
    free(sixels);
    sixels = calloc((size_t)window.width * (size_t)window.height + 1, sizeof *sixels);
    for (int i = 0; i < window.width * window.height; i++)
        sixels[i] = UNSET;
}

void image_model_wipe(int column, int row)
{
    for (int y = row * cell.height; y < (row + 1) * cell.height; y++)
        for (int x = column * cell.width; x < (column + 1) * cell.width; x++)
            sixels[y * window.width + x] = UNSET;
}

int image_model_count(void)
{
    int count = 0;

    for (int i = 0; i < MAX_IMAGES; i++)
        count += images[i].rgba != NULL;
    for (int i = 0; i < window.width * window.height; i++)
        if (sixels[i] != UNSET)
            return count + 1;
    return count;
}

/* Kitty. */

static void add_base64(struct buffer *out, const char *text, const char *end)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    unsigned bits = 0;

    REQUIRE(end - text <= 4096 && (end - text) % 4 == 0);
    for (int count = 0; text < end && *text != '='; text++) {
        bits = bits << 6 | (unsigned)(strchr(digits, *text) - digits);
        if ((count += 6) >= 8)
            buffer_add(out, (unsigned char[]){(unsigned char)(bits >> (count -= 8))}, 1);
    }
}

static void take_pixels(const int *keys, const char *text, const char *end)
{
    static struct buffer data;
    static struct image *image;

    if (keys['a'] == 't') {
        REQUIRE(keys['f'] == 32 && keys['o'] == 'z' && keys['i'] < MAX_IMAGES &&
                !images[keys['i']].rgba);
        image = &images[keys['i']];
        image->size = (struct size){keys['s'], keys['v']};
    }
    add_base64(&data, text, end);
    if (keys['m'])
        return;

    uLongf wanted = 4UL * image->size.width * image->size.height, length = wanted;

    image->rgba = malloc(length);
    REQUIRE(uncompress(image->rgba, &length, (const Bytef *)data.data, data.length) == Z_OK);
    REQUIRE(length == wanted);
    buffer_free(&data);
}

static void remove_placed(int image, int id)
{
    for (int i = 0; i < placed_count; i++) {
        REQUIRE(placed[i].id != id || placed[i].image == image); /* ids are unique */
        if (placed[i].id == id)
            placed[i--] = placed[--placed_count];
    }
}

static void place(const int *keys, int column, int row)
{
    struct size size = images[keys['i']].size;

    REQUIRE(images[keys['i']].rgba && keys['C'] == 1 && keys['z'] > 0 && placed_count < MAX_PLACED);
    REQUIRE(keys['X'] < cell.width && keys['Y'] < cell.height);
    remove_placed(keys['i'], keys['p']);
    placed[placed_count++] =
        (struct placed){keys['i'],
                        keys['p'],
                        keys['z'],
                        column * cell.width + keys['X'],
                        row * cell.height + keys['Y'],
                        {keys['x'], keys['y'], keys['w'] ? keys['w'] : size.width,
                         keys['h'] ? keys['h'] : size.height}};
}

static void delete_all(void)
{
    for (int i = 0; i < MAX_IMAGES; i++)
        free(images[i].rgba);
    memset(images, 0, sizeof images);
    placed_count = 0;
}

const char *image_model_kitty(const char *at, int column, int row)
{
    const char *end = strstr(at, "\033\\");
    int keys[128] = {0};

    for (; at < end && *at != ';'; at += 1 + strcspn(at + 1, ",;\033"))
        keys[(int)at[1]] = at[3] > '9' ? at[3] : (int)strtol(at + 3, NULL, 10);
    REQUIRE(keys['q'] == 2); /* or the terminal would answer */
    if (keys['a'] == 'p')
        place(keys, column, row);
    else if (keys['a'] == 'd' && keys['d'] == 'A')
        delete_all();
    else if (keys['a'] == 'd')
        remove_placed(keys['i'], keys['p']);
    else
        take_pixels(keys, at + 1, end);
    return end + 2;
}

static int compare_z(const void *a, const void *b)
{
    return ((const struct placed *)a)->z - ((const struct placed *)b)->z;
}

static void paint_placed(const struct placed *it, uint32_t *rgb)
{
    const struct image *image = &images[it->image];

    REQUIRE(it->x + it->part.width <= window.width && it->y + it->part.height <= window.height);
    for (int y = 0; y < it->part.height; y++) {
        for (int x = 0; x < it->part.width; x++) {
            const unsigned char *rgba =
                &image->rgba[4 * ((it->part.y + y) * image->size.width + it->part.x + x)];
            uint32_t *pixel = &rgb[(it->y + y) * window.width + it->x + x];

            *pixel = rgb_blend(*pixel, rgba[0] << 16 | rgba[1] << 8 | rgba[2], rgba[3]);
        }
    }
}

void image_model_paint(uint32_t *rgb)
{
    qsort(placed, (size_t)placed_count, sizeof *placed, compare_z);
    for (int i = 0; i < placed_count; i++)
        paint_placed(&placed[i], rgb);
    for (int i = 0; i < window.width * window.height; i++)
        rgb[i] = sixels[i] == UNSET ? rgb[i] : sixels[i];
}

/* Sixel. */

/* Reads the number after the character at `*at`. */
static int number_after(const char **at)
{
    char *end;
    int number = (int)strtol(*at + 1, &end, 10);

    *at = end;
    return number;
}

static int take_colour(const char **at, uint32_t *palette)
{
    int colour = number_after(at);

    REQUIRE(colour < 256);
    if (**at == ';' && number_after(at) == 2)
        for (int i = 0; i < 3; i++)
            palette[colour] =
                (palette[colour] << 8 | (uint32_t)(number_after(at) * 255 + 50) / 100) & 0xffffff;
    return colour;
}

const char *image_model_sixel(const char *at, int column, int row)
{
    struct rect area = {column * cell.width, row * cell.height, 0, 0};
    uint32_t palette[256] = {0};
    int colour = 0, x = 0, y = 0;

    at = strstr(at, "q\"1;1") + strlen("q\"1;1");
    area.width = number_after(&at);
    area.height = number_after(&at);
    REQUIRE(area.x + area.width <= window.width);
    REQUIRE(area.y + area.height <= window.height - cell.height); /* or some terminals scroll */
    while (*at != '\033') {
        if (*at == '#') {
            colour = take_colour(&at, palette);
        } else if (*at == '$' || *at == '-') {
            y += *at++ == '-' ? 6 : 0;
            x = 0;
        } else {
            for (int count = *at == '!' ? number_after(&at) : 1; count > 0; count--, x++) {
                for (int bit = 0; bit < 6; bit++) {
                    if ((*at - '?') >> bit & 1) {
                        REQUIRE(x < area.width && y + bit < area.height);
                        sixels[(area.y + y + bit) * window.width + area.x + x] = palette[colour];
                    }
                }
            }
            at++;
        }
    }
    return at + 2;
}

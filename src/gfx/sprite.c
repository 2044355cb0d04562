#include "gfx/sprite.h"

#include <pthread.h>

#include "gfx/sprite_index.h"

void sprite_add_inks(struct inks *inks, const char *name, const struct display_mode *display)
{
    const struct sprite_block *block = sprite_index_find(name, SHEET_COLOURS);

    for (int i = 0; block && i < block->ink_count; i++)
        inks->of[block->inks[i].letter] = block->inks[i].colours[display->depth];
}

static struct inks common[DEPTH_COUNT];

static void read_common_inks(void)
{
    for (int depth = 0; depth < DEPTH_COUNT; depth++)
        sprite_add_inks(&common[depth], "common", &(struct display_mode){.depth = depth});
}

const struct inks *sprite_inks(const struct display_mode *display)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, read_common_inks);
    return &common[display->depth];
}

struct sprite sprite_find(const char *name, int height)
{
    for (int zoom = 1; zoom <= height; zoom++) {
        const struct sprite_block *b =
            height % zoom ? NULL : sprite_index_find(name, height / zoom);

        if (b)
            return (struct sprite){b->rows, b->stride, b->width, b->height, b->frames, zoom};
    }
    return (struct sprite){0};
}

static const char *first_letter(const struct sprite *sprite, int frame)
{
    return sprite->rows + (unsigned)frame % sprite->frames * (sprite->width + 1);
}

char sprite_letter(const struct sprite *sprite, int frame, int x, int y)
{
    if (x < 0 || y < 0 || x >= sprite->width * sprite->zoom || y >= sprite->height * sprite->zoom)
        return '.';
    return first_letter(sprite, frame)[y / sprite->zoom * sprite->stride + x / sprite->zoom];
}

/* A walk over a frame's letters, in the order in which they are painted. */
struct walk {
    const char *first;
    int across, down;
};

static struct walk plan_walk(const struct sprite *sprite, int frame, int turn)
{
    struct walk walk = {first_letter(sprite, frame), 1, sprite->stride};

    if (turn & SPRITE_TRANSPOSE && sprite->width == sprite->height)
        walk = (struct walk){walk.first, walk.down, walk.across};
    if (turn & SPRITE_FLIP_X) {
        walk.first += (sprite->width - 1) * walk.across;
        walk.across = -walk.across;
    }
    if (turn & SPRITE_FLIP_Y) {
        walk.first += (sprite->height - 1) * walk.down;
        walk.down = -walk.down;
    }
    return walk;
}

/* The usual case, made quick: life size and wholly on the canvas. */
static void draw_whole(uint8_t *out, int stride, struct size size, struct walk walk,
                       const struct inks *inks)
{
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            uint8_t colour = inks->of[walk.first[y * walk.down + x * walk.across] & 0x7f];

            if (colour != INK_NONE)
                out[y * stride + x] = colour;
        }
    }
}

void sprite_draw(struct canvas *canvas, int x, int y, const struct sprite *sprite, int frame,
                 int turn, const struct inks *inks)
{
    if (!sprite->rows)
        return;

    struct walk walk = plan_walk(sprite, frame, turn);
    struct size size = {sprite->width, sprite->height};
    int zoom = sprite->zoom;

    if (zoom == 1 && canvas_contains(canvas, x, y) &&
        canvas_contains(canvas, x + size.width - 1, y + size.height - 1)) {
        draw_whole(&canvas->pixels[y * canvas->width + x], canvas->width, size, walk, inks);
        return;
    }
    for (int row = 0; row < size.height; row++) {
        for (int i = 0; i < size.width; i++) {
            uint8_t colour = inks->of[walk.first[row * walk.down + i * walk.across] & 0x7f];

            if (colour != INK_NONE)
                canvas_fill(canvas, (struct rect){x + i * zoom, y + row * zoom, zoom, zoom},
                            colour);
        }
    }
}

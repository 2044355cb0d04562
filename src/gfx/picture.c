#include "gfx/picture.h"

#include <string.h>

#include "base/text.h"
#include "gfx/sprite_list.h"

/* The sides of a tile in images. Those that are no multiple of 16 are for want of room. */
static const int image_tiles[] = {192, 160, 144, 128, 112, 96, 80, 64, 48, 32, 24, 16, 12, 8, 6, 4};

/* The largest first, and among equals the finest. All art is enlarged by whole numbers. */
static const struct block_scale {
    enum blocks blocks;
    enum art_set art;
    struct size tile;
} block_scales[] = {
    {BLOCKS_QUADRANTS, ART_16X16, {64, 32}}, {BLOCKS_QUADRANTS, ART_16X16, {32, 16}},
    {BLOCKS_QUADRANTS, ART_12X12, {24, 12}}, {BLOCKS_QUADRANTS, ART_8X8, {16, 8}},
    {BLOCKS_OCTANTS, ART_12X12, {12, 12}},   {BLOCKS_SEXTANTS, ART_12X9, {12, 9}},
    {BLOCKS_QUADRANTS, ART_12X6, {12, 6}},   {BLOCKS_OCTANTS, ART_8X8, {8, 8}},
    {BLOCKS_SEXTANTS, ART_8X6, {8, 6}},      {BLOCKS_QUADRANTS, ART_8X4, {8, 4}},
    {BLOCKS_SEXTANTS, ART_6X5, {6, 5}},      {BLOCKS_QUADRANTS, ART_6X3, {6, 3}},
};

/* A frame seldom has two pictures of this many cells. */
enum { LARGE_CELLS = 400 };

struct label {
    int column, row, depth;
    uint32_t code;
    struct style style;
};

bool picture_scale_at(const struct display_mode *display, int n, struct picture_scale *scale)
{
    if (!display_has_pixels(display))
        return false;
    if (display->images != IMAGES_NONE) {
        if (n < COUNT(image_tiles))
            *scale = (struct picture_scale){
                ART_16X16, {image_tiles[n], image_tiles[n]}, display->cell, true};
        return n < COUNT(image_tiles);
    }
    for (const struct block_scale *row = block_scales; row < block_scales + COUNT(block_scales);
         row++) {
        if ((int)row->blocks <= display->blocks && n-- == 0) {
            *scale = (struct picture_scale){row->art, row->tile, {2, 2 + (int)row->blocks}, false};
            return true;
        }
    }
    return false;
}

struct size picture_cells(const struct picture_scale *scale, struct size pixels)
{
    return (struct size){(pixels.width + scale->cell.width - 1) / scale->cell.width,
                         (pixels.height + scale->cell.height - 1) / scale->cell.height};
}

struct size picture_sprite_size(const struct picture_scale *scale, const struct sprite *sprite)
{
    struct size art = art_tile(scale->art);

    return (struct size){max_int(sprite->size.width * scale->tile.width / art.width, 1),
                         max_int(sprite->size.height * scale->tile.height / art.height, 1)};
}

void picture_begin(struct picture *picture, struct grid *grid, struct rect area,
                   const struct display_mode *display, const struct picture_scale *scale)
{
    static const struct scenery none;

    *picture = (struct picture){
        .grid = grid_part(grid, area), .display = display, .scale = *scale, .scenery = &none};
}

void picture_draw(struct picture *picture, int x, int y, int depth, struct bitmap bitmap)
{
    if (bitmap.sprite)
        bitmap.frame %= bitmap.sprite->frames;
    if (bitmap.sprite && bitmap.width == 0) {
        struct size size = picture_sprite_size(&picture->scale, bitmap.sprite);

        bitmap.width = (uint16_t)size.width;
        bitmap.height = (uint16_t)size.height;
    }
    if (bitmap.width <= BITMAP_MAX_WIDTH)
        placements_add_within(
            &picture->placements,
            &(struct placement){bitmap, {0, 0, bitmap.width, bitmap.height}, x, y, depth, 0},
            rect_in_pixels(picture->grid.clip, picture->scale.cell));
}

void picture_draw_scenery(struct picture *picture, const void *key, size_t size,
                          void (*draw)(void *context), void *context)
{
    const struct picture_scale *scale = &picture->scale;
    struct rect clip = rect_in_pixels(picture->grid.clip, scale->cell);
    const int geometry[] = {clip.x,
                            clip.y,
                            clip.width,
                            clip.height,
                            (int)scale->art,
                            scale->tile.width,
                            scale->tile.height};
    struct scenery *kept = picture->grid.sprites ? &picture->grid.sprites->scenery : NULL;

    if (!kept) {
        draw(context);
        return;
    }
    picture->scenery = kept;
    if (!kept->placements.items.failed && kept->key.length == size + sizeof geometry &&
        memcmp(kept->key.data, key, size) == 0 &&
        memcmp(kept->key.data + size, geometry, sizeof geometry) == 0)
        return;
    draw(context);
    placements_free(&kept->placements);
    buffer_free(&kept->key);
    *kept = (struct scenery){picture->placements, .serial = kept->serial + 1};
    picture->placements = (struct placements){0};
    buffer_add(&kept->key, key, size);
    buffer_add(&kept->key, geometry, sizeof geometry);
}

void picture_fill(struct picture *picture, struct rect pixels, int depth, uint8_t colour)
{
    if (pixels.width > 0 && pixels.height > 0)
        picture_draw(picture, pixels.x, pixels.y, depth,
                     (struct bitmap){.width = (uint16_t)pixels.width,
                                     .height = (uint16_t)pixels.height,
                                     .tint = colour});
}

void picture_label(struct picture *picture, int x, int y, int depth, struct style style,
                   const char *text)
{
    struct size cell = picture->scale.cell;

    for (int column = x / cell.width; *text && x >= 0 && y >= 0; column++) {
        struct label label = {column, y / cell.height, depth, text_next(&text), style};

        buffer_add(&picture->labels, &label, sizeof label);
    }
}

/* `canvas` tells what lies in front of a label. It is NULL for images, which a label cuts through.
 */
static void show_labels(struct picture *picture, const struct block_canvas *canvas)
{
    const struct label *label = (const void *)picture->labels.data;

    for (size_t left = picture->labels.length / sizeof *label; left > 0; left--, label++) {
        struct cell *cell = grid_cell(&picture->grid, label->column, label->row);

        if (cell &&
            (!canvas || block_canvas_depth(canvas, label->column, label->row) <= label->depth))
            cell_set(cell, label->code, label->style);
    }
}

/* The canvas that most likely shows this picture as the last frame had it, or NULL. */
static struct block_canvas *kept_canvas(const struct grid *grid)
{
    struct sprite_list *list = grid->sprites;

    if (list && grid->width * grid->height >= LARGE_CELLS)
        return &list->large_canvas;
    return list && list->small_count < SMALL_CANVASES ? &list->small_canvases[list->small_count++]
                                                      : NULL;
}

static void show_as_blocks(struct picture *picture)
{
    struct grid *grid = &picture->grid;
    struct block_canvas own = {0}, *kept = kept_canvas(grid), *canvas = kept ? kept : &own;

    if (block_canvas_update(canvas, picture->display, (struct size){grid->width, grid->height},
                            picture->scale.cell.height, picture->scenery, &picture->placements)) {
        block_canvas_show(canvas, grid);
        show_labels(picture, canvas);
    }
    block_canvas_free(&own);
}

/* Marks the cells that are to show the images of the picture `number`. */
static void mark_cells(struct grid *grid, struct rect cells, int number)
{
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        struct cell *cell = grid_cell(grid, cells.x, y);

        for (int i = 0; i < cells.width; i++, cell++)
            if (!(cell->attrs & ATTR_IMAGE) && !cell_has_text(cell))
                *cell = cell_of_image(cell->bg, number);
    }
}

static void add_images(struct picture *picture, const struct placements *list, int number)
{
    struct placements *all = &picture->grid.sprites->placements;
    int first = placements_count(all);

    buffer_add(&all->items, list->items.data, list->items.length);
    for (int i = first; i < placements_count(all); i++) {
        struct placement *placement = placements_at(all, i);

        placement->x += picture->grid.left * picture->scale.cell.width;
        placement->y += picture->grid.top * picture->scale.cell.height;
        placement->depth += number * (PICTURE_MAX_DEPTH + 1);
        placement->picture = number;
    }
}

static void show_as_images(struct picture *picture)
{
    int number = picture->grid.sprites->picture_count++;

    if (placements_count(&picture->scenery->placements) > 0)
        mark_cells(&picture->grid, picture->grid.clip, number);
    for (int i = 0; i < placements_count(&picture->placements); i++)
        mark_cells(&picture->grid,
                   rect_in_cells(placement_area(placements_at(&picture->placements, i)),
                                 picture->scale.cell),
                   number);
    add_images(picture, &picture->scenery->placements, number);
    add_images(picture, &picture->placements, number);
    show_labels(picture, NULL);
}

void picture_end(struct picture *picture)
{
    if (placements_count(&picture->scenery->placements) + placements_count(&picture->placements) >
        0)
        (picture->scale.images ? show_as_images : show_as_blocks)(picture);
    placements_free(&picture->placements);
    buffer_free(&picture->labels);
}

#include "term/kitty_output.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "term/modes.h"

/* With more images than this, all are deleted and those still wanted are sent again. */
enum { MAX_IMAGES = 2048 };

/* The protocol takes at most 4096 characters of base64 at a time. */
enum { CHUNK_BYTES = 4096 / 4 * 3 };

struct placement_id {
    unsigned image, placement;
};

static void add_base64(struct buffer *out, const unsigned char *bytes, size_t count)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    for (size_t i = 0; i < count; i += 3) {
        size_t left = count - i;
        uint32_t bits =
            bytes[i] << 16 | (left > 1 ? bytes[i + 1] << 8 : 0) | (left > 2 ? bytes[i + 2] : 0);
        const char four[] = {digits[bits >> 18], digits[bits >> 12 & 63],
                             left > 1 ? digits[bits >> 6 & 63] : '=',
                             left > 2 ? digits[bits & 63] : '='};

        buffer_add(out, four, sizeof four);
    }
}

static void deflate_into(z_stream *stream, struct buffer *out, int flush)
{
    unsigned char bytes[4096];

    do {
        stream->next_out = bytes;
        stream->avail_out = sizeof bytes;
        deflate(stream, flush);
        buffer_add(out, bytes, sizeof bytes - stream->avail_out);
    } while (stream->avail_out == 0);
}

/* Terminals blur what they scale, so a bitmap is sent at its full size, as deflated RGBA. */
static void compress_bitmap(const struct bitmap *bitmap, struct buffer *out)
{
    enum { WINDOW_BITS = 12, MEMORY_LEVEL = 3 };
    uint32_t colours[ART_LETTERS], argb[BITMAP_MAX_WIDTH];
    unsigned char rgba[BITMAP_MAX_WIDTH][4];
    z_stream stream = {0};

    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        out->failed = true;
        return;
    }
    bitmap_colours(bitmap, colours);
    for (int y = 0; y < bitmap->height; y++) {
        bitmap_row(bitmap, colours, y, argb);
        for (int x = 0; x < bitmap->width; x++)
            for (int i = 0; i < 4; i++)
                rgba[x][i] = (unsigned char)(argb[x] >> (i == 3 ? 24 : 16 - 8 * i));
        stream.next_in = rgba[0];
        stream.avail_in = 4U * bitmap->width;
        deflate_into(&stream, out, y == bitmap->height - 1 ? Z_FINISH : Z_NO_FLUSH);
    }
    deflateEnd(&stream);
}

static void send_image(const struct bitmap *bitmap, unsigned id, struct buffer *out)
{
    struct buffer data = {0};

    compress_bitmap(bitmap, &data);
    out->failed |= data.failed;
    for (size_t sent = 0; sent < data.length && !data.failed; sent += CHUNK_BYTES) {
        bool more = data.length - sent > CHUNK_BYTES;

        buffer_printf(out, "\033_G");
        if (sent == 0)
            buffer_printf(out, "a=t,f=32,o=z,i=%u,s=%d,v=%d,", id, bitmap->width, bitmap->height);
        buffer_printf(out, "q=2,m=%d;", more);
        add_base64(out, (const unsigned char *)data.data + sent,
                   more ? CHUNK_BYTES : data.length - sent);
        buffer_printf(out, "\033\\");
    }
    buffer_free(&data);
}

static unsigned image_count(const struct kitty_output *kitty)
{
    return (unsigned)(kitty->bitmaps.length / sizeof(struct bitmap));
}

/* The id of a bitmap's image, which is sent if the terminal lacks it. */
static unsigned image_of(struct kitty_output *kitty, const struct bitmap *bitmap,
                         struct buffer *out)
{
    const struct bitmap *sent = (const void *)kitty->bitmaps.data;

    for (unsigned i = 0; i < image_count(kitty); i++)
        if (sent[i].sprite == bitmap->sprite && memcmp(&sent[i], bitmap, sizeof *bitmap) == 0)
            return i + 1;
    buffer_add(&kitty->bitmaps, bitmap, sizeof *bitmap);
    send_image(bitmap, image_count(kitty), out);
    return image_count(kitty);
}

/* Below a depth of 1, some terminals hide an image behind the cells' backgrounds. */
static void place(const struct placement *placement, struct placement_id id, struct size cell,
                  struct buffer *out)
{
    struct rect part = placement->part;

    buffer_printf(out, "\033[%d;%dH\033_Ga=p,q=2,C=1,i=%u,p=%u,z=%d,X=%d,Y=%d",
                  placement->y / cell.height + 1, placement->x / cell.width + 1, id.image,
                  id.placement, placement->depth + 1, placement->x % cell.width,
                  placement->y % cell.height);
    if (part.width != placement->bitmap.width || part.height != placement->bitmap.height)
        buffer_printf(out, ",x=%d,y=%d,w=%d,h=%d", part.x, part.y, part.width, part.height);
    buffer_printf(out, "\033\\");
}

static bool is_in_use(const struct buffer *ids, unsigned placement)
{
    const struct placement_id *id = (const void *)ids->data;

    for (size_t left = ids->length / sizeof *id; left > 0; left--, id++)
        if (id->placement == placement)
            return true;
    return false;
}

/*
 * Placing an image again under the same id moves it, which saves deleting it. Otherwise the id is
 * one that no image has, since some terminals tell placements apart by that alone.
 */
static struct placement_id choose_id(struct kitty_output *kitty, unsigned image,
                                     struct placement_changes *changes,
                                     const struct buffer *next_ids)
{
    const struct placement_id *old = (const void *)kitty->ids.data;
    unsigned most = 2 * (unsigned)((kitty->ids.length + next_ids->length) / sizeof *old) + 8;

    for (int i = changes->unchanged; i < placements_count(&kitty->shown); i++) {
        if (!changes->kept[i] && old[i].image == image) {
            changes->kept[i] = true;
            return old[i];
        }
    }
    do
        kitty->last_placement_id = kitty->last_placement_id % most + 1;
    while (is_in_use(&kitty->ids, kitty->last_placement_id) ||
           is_in_use(next_ids, kitty->last_placement_id));
    return (struct placement_id){image, kitty->last_placement_id};
}

static void send_changes(struct kitty_output *kitty, const struct placements *visible,
                         struct placement_changes *changes, struct size cell, struct buffer *out)
{
    const struct placement_id *old = (const void *)kitty->ids.data;
    struct buffer ids = {0};

    buffer_printf(out, CURSOR_SAVE);
    buffer_add(&ids, old, (size_t)changes->unchanged * sizeof *old);
    for (int i = changes->unchanged; i < placements_count(visible); i++) {
        const struct placement *placement = placements_at(visible, i);
        bool is_new = changes->old_index[i] < 0;
        struct placement_id id =
            is_new ? choose_id(kitty, image_of(kitty, &placement->bitmap, out), changes, &ids)
                   : old[changes->old_index[i]];

        if (is_new)
            place(placement, id, cell, out);
        buffer_add(&ids, &id, sizeof id);
    }
    for (int i = changes->unchanged; i < placements_count(&kitty->shown); i++)
        if (!changes->kept[i])
            buffer_printf(out, "\033_Ga=d,q=2,d=i,i=%u,p=%u\033\\", old[i].image, old[i].placement);
    buffer_printf(out, CURSOR_RESTORE);
    buffer_free(&kitty->ids);
    kitty->ids = ids;
    placements_update(&kitty->shown, visible, changes);
}

void kitty_output_show(struct kitty_output *kitty, const struct placements *visible,
                       struct size cell, struct buffer *out)
{
    struct placement_changes changes;

    if (image_count(kitty) > MAX_IMAGES || kitty->ids.failed || kitty->bitmaps.failed ||
        kitty->shown.items.failed)
        kitty_output_clear(kitty, out);
    if (!placements_compare(&kitty->shown, visible, &changes)) {
        out->failed = true;
        return;
    }
    if (changes.count > 0)
        send_changes(kitty, visible, &changes, cell, out);
    placement_changes_free(&changes);
}

void kitty_output_clear(struct kitty_output *kitty, struct buffer *out)
{
    if (kitty_output_is_used(kitty))
        buffer_printf(out, KITTY_DELETE_IMAGES);
    buffer_free(&kitty->bitmaps);
    buffer_free(&kitty->ids);
    placements_free(&kitty->shown);
    *kitty = (struct kitty_output){0};
}

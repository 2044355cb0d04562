#include "term/frame_output.h"

#include <stdlib.h>

#include "term/modes.h"

static void show_with_sixel(struct frame_output *output, const struct grid *frame,
                            const struct display_mode *display, struct buffer *out)
{
    uint8_t *written = calloc((size_t)frame->width * (size_t)frame->height + 1, 1);

    if (!written) {
        out->failed = true;
        return;
    }
    curses_output_paint(output->curses, frame, display, written, out);
    sixel_output_show(&output->sixel, frame, &output->visible, display, written, out);
    free(written);
}

void frame_output_show(struct frame_output *output, const struct grid *frame,
                       const struct display_mode *display, struct buffer *out)
{
    /* Terminals differ in what clearing or resizing does to images, so all are sent again. */
    if (curses_output_will_clear(output->curses, frame, display))
        frame_output_reset(output, out);
    if (display->images != IMAGES_NONE)
        sprite_list_visible(frame, display->cell, &output->visible);
    if (display->images == IMAGES_SIXEL)
        show_with_sixel(output, frame, display, out);
    else
        curses_output_paint(output->curses, frame, display, NULL, out);
    if (display->images == IMAGES_KITTY)
        kitty_output_show(&output->kitty, &output->visible, display->cell, out);
}

static bool has_sixel(const struct frame_output *output)
{
    return placements_count(&output->sixel.shown) > 0;
}

enum images frame_output_images(const struct frame_output *output)
{
    return kitty_output_is_used(&output->kitty) ? IMAGES_KITTY
           : has_sixel(output)                  ? IMAGES_SIXEL
                                                : IMAGES_NONE;
}

void frame_output_reset(struct frame_output *output, struct buffer *out)
{
    if (has_sixel(output))
        buffer_printf(out, SIXEL_ERASE_IMAGES);
    sixel_output_free(&output->sixel);
    kitty_output_clear(&output->kitty, out);
    curses_output_invalidate(output->curses);
}

void frame_output_free(struct frame_output *output)
{
    struct buffer unsent = {0};

    frame_output_reset(output, &unsent);
    buffer_free(&unsent);
    placements_free(&output->visible);
    curses_output_close(output->curses);
}

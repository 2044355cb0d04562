/*
 * What a terminal can draw beyond text, from its answers. No query tells which block characters it
 * has, nor whether kitty's protocol works well enough for sprites, so those go by name and version.
 */
#ifndef BOOM_TERM_GRAPHICS_SUPPORT_H
#define BOOM_TERM_GRAPHICS_SUPPORT_H

#include "gfx/display_mode.h"
#include "input/escape_sequence.h"

/* The queries. The last prints a character of ambiguous width, and asks where the cursor went. */
#define ASK_GRAPHICS   "\033[>0q\033[>c\033[?1;1;0S"
#define ASK_PIXELS     "\033[14t\033[16t"
#define ASK_CHAR_WIDTH "\033[H▄\033[6n"

/* Zeroed, nothing has been answered. */
struct graphics_support {
    int blocks;              /* enum blocks */
    bool named;              /* it is one that we know, or gave a name */
    bool kitty, lacks_kitty; /* sprites are known to work, or known not to; or neither */
    bool sixel;
    bool few_sixel_colours;
    bool multiplexer;   /* images would be lost or left behind in it */
    bool wide_blocks;   /* it draws blocks and lines two columns wide */
    struct size cell;   /* in pixels */
    struct size window; /* the same */
};

/* Takes note of an answer. Returns false if it was not one to these queries. */
bool graphics_support_take(struct graphics_support *support, const struct escape_sequence *answer);

/* The best way to send it images. */
enum images graphics_support_images(const struct graphics_support *support);

/*
 * The pixels of a cell, in a window of `cells` that the pty says is `pty_pixels`. Zero if nothing
 * tells, or what does is absurd.
 */
struct size graphics_support_cell(const struct graphics_support *support, struct size cells,
                                  struct size pty_pixels);

#endif

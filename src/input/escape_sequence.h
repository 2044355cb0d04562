/* Parses one whole escape sequence from a terminal. input/decoder.h finds where they end. */
#ifndef BOOM_INPUT_ESCAPE_SEQUENCE_H
#define BOOM_INPUT_ESCAPE_SEQUENCE_H

#include <stdbool.h>
#include <stdint.h>

#include "input/input.h"

enum sequence_type {
    SEQUENCE_NOTHING,
    SEQUENCE_INPUT, /* `input`; a key in Windows' own encoding has its virtual key in `number` */
    SEQUENCE_ATTRIBUTES, /* the answer to `CSI c`: `number` is whether it has sixel */
    SEQUENCE_STATUS,     /* to `CSI 5 n` */
    SEQUENCE_KITTY,      /* to `CSI ? u`: it speaks kitty's keyboard protocol */
    SEQUENCE_MODE,       /* to `CSI ? number $ p`: it has that mode */
    SEQUENCE_MODEL, /* to `CSI > c`: `number` says what kind of terminal it is, `second` its version
                     */
    SEQUENCE_NAME,  /* to `CSI > q`: `text` is its name and version */
    SEQUENCE_SIXEL_COLOURS, /* to `CSI ? 1 ; 1 S`: how many an image may have */
    SEQUENCE_WINDOW_PIXELS, /* to `CSI 14 t`: `number` is the height, `second` the width */
    SEQUENCE_CELL_PIXELS,   /* to `CSI 16 t`: the same */
    SEQUENCE_CURSOR,        /* to `CSI 6 n`: `number` is the row and `second` the column, from 1 */

    /* These are internal to the decoder. */
    SEQUENCE_PASTE_BEGIN,
    SEQUENCE_PASTE_END,
    SEQUENCE_WRAPPED, /* Windows sent the byte `number` of another sequence as a key event */
};

struct escape_sequence {
    enum sequence_type type;
    struct input input;
    int number, second;
    const char *text; /* lasts until the decoder takes another byte */
};

/* A character that came alone. */
struct escape_sequence sequence_of_character(uint32_t code);

/* `body` is all that followed `ESC [`, the final letter included. */
struct escape_sequence sequence_of_csi(const char *body);

/* `body` is all that was between `ESC P` and its end. */
struct escape_sequence sequence_of_string(const char *body);

/* `final` followed `ESC O`. */
struct escape_sequence sequence_of_ss3(char final);

/* The three bytes that follow `ESC [ M` in the X10 mouse encoding. */
struct escape_sequence sequence_of_old_mouse(const uint8_t bytes[3]);

#endif

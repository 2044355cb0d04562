/* The values of `--graphics` and of the setting `glyphs`. */
#ifndef BOOM_BASE_GRAPHICS_OPTION_H
#define BOOM_BASE_GRAPHICS_OPTION_H

#include "base/parse.h"

enum graphics {
    GRAPHICS_AUTO,
    GRAPHICS_KITTY,
    GRAPHICS_SIXEL,
    GRAPHICS_OCTANTS,
    GRAPHICS_SEXTANTS,
    GRAPHICS_BLOCKS,
    GRAPHICS_ASCII,
    GRAPHICS_COUNT
};

extern const struct names graphics_names;

#define GRAPHICS_OPTION_HELP "auto, kitty, sixel, octants, sextants, blocks or ascii"

/* What a command line asks for. Zeroed, it leaves the choice to the setting. */
struct graphics_option {
    bool given;
    int graphics; /* enum graphics */
};

#define GRAPHICS_OPTION_ASCII ((struct graphics_option){true, GRAPHICS_ASCII})

/* Reads the option's value. The error names the option and lists the values. */
bool graphics_option_parse(struct graphics_option *option, const char *word, struct error *error);

#endif

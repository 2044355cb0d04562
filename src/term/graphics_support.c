#include "term/graphics_support.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SINCE(major, minor, patch) (((major)*1000L + (minor)) * 1000 + (patch))
#define NEVER                      LONG_MAX
#define UNTRIED                    (LONG_MAX - 1)

enum { MIN_CELL_PIXELS = 4, MAX_CELL_WIDTH = 64, MAX_CELL_HEIGHT = 128, SIXEL_COLOURS = 256 };

/* The first version of each terminal that has each thing. */
static const struct known_terminal {
    const char *name; /* as its answer to `CSI > q` begins */
    long kitty, sextants, octants;
} known[] = {
    {"kitty", SINCE(0, 20, 0), SINCE(0, 19, 0), SINCE(0, 40, 0)},
    {"ghostty", 0, 0, SINCE(1, 1, 1)},
    {"Konsole", SINCE(22, 4, 0), SINCE(22, 4, 0), NEVER},
    {"foot", NEVER, SINCE(1, 9, 0), NEVER},
    {"WezTerm", UNTRIED, 0, NEVER},
    {"iTerm2", UNTRIED, SINCE(3, 5, 0), NEVER},
    {"xterm.js", UNTRIED, 0, NEVER},
    {"XTerm(", NEVER, NEVER, NEVER},
};

/* These answer only `CSI > c`, with a number for their version. */
static const struct numbered_terminal {
    int model, last_version;
    int sextants, octants;
} numbered[] = {
    {65, 9999, 6200, 7800},   /* VTE, as in GNOME Terminal */
    {61, 99999, 6200, 7800},  /* the same, from 0.76 */
    {0, 9999, 2300, INT_MAX}, /* Alacritty, from 0.13.2 */
};

static long version_in(const char *text)
{
    long version = 0;

    text += strcspn(text, "0123456789");
    for (int part = 0; part < 3; part++) {
        char *end;
        long number = strtol(text, &end, 10);

        version = version * 1000 + (number < 0 ? 0 : number > 999 ? 999 : number);
        text = end + (*end == '.');
    }
    return version;
}

static void take_name(struct graphics_support *support, const char *text)
{
    support->multiplexer |= strncmp(text, "tmux", strlen("tmux")) == 0 ||
                            strncasecmp(text, "Zellij", strlen("Zellij")) == 0;
    support->named = true;
    support->lacks_kitty = support->multiplexer;
    for (const struct known_terminal *it = known; it < known + COUNT(known); it++) {
        if (strncasecmp(text, it->name, strlen(it->name)) == 0) {
            long version = version_in(text + strlen(it->name));

            support->kitty = version >= it->kitty;
            support->lacks_kitty = it->kitty == NEVER;
            support->blocks = version >= it->octants    ? BLOCKS_OCTANTS
                              : version >= it->sextants ? BLOCKS_SEXTANTS
                                                        : BLOCKS_QUADRANTS;
        }
    }
}

static void take_model(struct graphics_support *support, int model, int version)
{
    for (const struct numbered_terminal *it = numbered; it < numbered + COUNT(numbered); it++) {
        if (model == it->model && version >= it->sextants && version <= it->last_version) {
            support->blocks = version >= it->octants ? BLOCKS_OCTANTS : BLOCKS_SEXTANTS;
            support->named = support->lacks_kitty = true;
        }
    }
}

bool graphics_support_take(struct graphics_support *support, const struct escape_sequence *answer)
{
    switch (answer->type) {
    case SEQUENCE_ATTRIBUTES:
        support->sixel = answer->number;
        return true;
    case SEQUENCE_NAME:
        take_name(support, answer->text);
        return true;
    case SEQUENCE_MODEL:
        take_model(support, answer->number, answer->second);
        return true;
    case SEQUENCE_SIXEL_COLOURS:
        support->few_sixel_colours = answer->number < SIXEL_COLOURS;
        return true;
    case SEQUENCE_CELL_PIXELS:
        support->cell = (struct size){answer->second, answer->number};
        return true;
    case SEQUENCE_WINDOW_PIXELS:
        support->window = (struct size){answer->second, answer->number};
        support->cell = (struct size){0}; /* until the next answer, if that one comes */
        return true;
    default:
        return false;
    }
}

enum images graphics_support_images(const struct graphics_support *support)
{
    if (support->multiplexer)
        return IMAGES_NONE;
    if (support->kitty)
        return IMAGES_KITTY;
    return support->sixel && !support->few_sixel_colours ? IMAGES_SIXEL : IMAGES_NONE;
}

struct size graphics_support_cell(const struct graphics_support *support, struct size cells,
                                  struct size pty_pixels)
{
    const struct size sources[] = {
        support->cell,
        {support->window.width / cells.width, support->window.height / cells.height},
        {pty_pixels.width / cells.width, pty_pixels.height / cells.height},
    };

    for (int i = 0; i < COUNT(sources); i++)
        if (size_fits((struct size){MIN_CELL_PIXELS, MIN_CELL_PIXELS}, sources[i]) &&
            size_fits(sources[i], (struct size){MAX_CELL_WIDTH, MAX_CELL_HEIGHT}))
            return sources[i];
    return (struct size){0};
}

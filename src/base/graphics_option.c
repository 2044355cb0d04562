#include "base/graphics_option.h"

static const char *const names[GRAPHICS_COUNT] = {"auto",     "kitty",  "sixel", "octants",
                                                  "sextants", "blocks", "ascii"};
const struct names graphics_names = NAMES_OF_LIST(names);

bool graphics_option_parse(struct graphics_option *option, const char *word, struct error *error)
{
    int found = parse_name(word, &graphics_names, "value", error);

    if (found < 0)
        return error_prefix(error, "--graphics");
    *option = (struct graphics_option){true, found};
    return true;
}

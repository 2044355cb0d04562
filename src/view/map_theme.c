#include "view/map_theme.h"

/* clang-format off */
const struct scenery sceneries[THEME_COUNT] = {
    [THEME_CASTLE] = {"castle",
        {"flagstones", " . ", {" .  ", "    "}}, {"pillar", "┬┴┬", {"─┬──", "┬┴─┬"}},
        {"masonry", "┴┬─", {"┴─┬─", "┬─┴─"}}, {"crate", "[╳]", {"╔╲╱╗", "╚╱╲╝"}}},
    [THEME_GARDEN] = {"garden",
        {"grass", " \" ", {" \"  ", "   ,"}}, {"boulder", "╭─╮", {"╭──╮", "╰──╯"}},
        {"hedge", "♣•♣", {"♣•♣ ", " ♣ ♣"}}, {"log", "╪═╪", {"╒╤╤╕", "╘╧╧╛"}}},
    [THEME_FACTORY] = {"factory",
        {"plates", "· ·", {"·  ·", "·  ·"}}, {"machine", "[≡]", {"┌≡≡┐", "└──┘"}},
        {"stripes", "╱╱╱", {"╱╱╱╱", "╱╱╱╱"}}, {"barrel", "╞═╡", {"╒══╕", "╘══╛"}}},
    [THEME_GLACIER] = {"glacier",
        {"ripples", " · ", {" ·  ", "   ·"}}, {"snowcap", "╱╲╱", {"╱╲╱╲", "╲╱╲╱"}},
        {"snowdrift", " * ", {" *  ", "   ·"}}, {"crate", "│╳│", {"┌╲╱┐", "└╱╲┘"}}},
    [THEME_DESERT] = {"desert",
        {"ripples", "~~ ", {"~~  ", "    "}}, {"pyramid", "╱ ╲", {" ╱╲ ", "╱──╲"}},
        {"masonry", "┴┬─", {"┴─┬─", "┬─┴─"}}, {"urn", "≈≈≈", {")≈≈(", "(≈≈)"}}},
    [THEME_VOLCANO] = {"volcano",
        {"cracks", " ╱ ", {"  ╱ ", " ╱  "}}, {"boulder", "╲╱╲", {"╱╲ ╱", " ╱╲ "}},
        {"waves", "~≈~", {"~≈  ", "  ~≈"}}, {"rubble", "▒░▒", {"░▒▒░", "▒░░▒"}}},
    [THEME_NEON] = {"neon",
        {"lattice", " + ", {" +  ", "    "}}, {"tube", "[□]", {"╔══╗", "╚══╝"}},
        {"strip", "═══", {"════", "════"}}, {"chip", "┤≡├", {"┤┌┐├", "┤└┘├"}}},
    [THEME_CELLS] = {"cells",
        {"flagstones", " . ", {" .  ", "    "}}, {"pillar", "─┬─", {"──┬─", "┬─┴─"}},
        {"bars", "╫╫╫", {"╫╫╫╫", "║║║║"}}, {"bunk", "╟─╢", {"╟──╢", "╟──╢"}}},
    [THEME_YARD] = {"yard",
        {"grass", " \" ", {" \"  ", "   ,"}}, {"brickwork", "┬┴┬", {"┬┴┬┴", "┴┬┴┬"}},
        {"mesh", "╳╳╳", {"╳╳╳╳", "╳╳╳╳"}}, {"sandbags", "(═)", {"(══)", "═)(═"}}},
    [THEME_SEWER] = {"sewer",
        {"cracks", " ~ ", {" ~  ", "   ~"}}, {"brickwork", "┴┬┴", {"┬┴┬┴", "┴┬┴┬"}},
        {"pipes", "═╪═", {"═╪══", "═══╪"}}, {"barrel", "╞═╡", {"╒══╕", "╘══╛"}}},
    [THEME_DOCKS] = {"docks",
        {"planks", "───", {"──┬─", "──┴─"}}, {"container", "║║║", {"╓╥╥╖", "╙╨╨╜"}},
        {"waves", "~ ~", {"~~  ", "  ~~"}}, {"crate", "│╳│", {"┌╲╱┐", "└╱╲┘"}}},
};
/* clang-format on */

void scenery_inks(struct inks *inks, enum theme theme, const struct display_mode *display)
{
    static const char *const amendments[PALETTE_COUNT] = {
        [PALETTE_CONTRAST] = "contrast",
        [PALETTE_COLOUR_BLIND] = "colour-blind",
    };

    *inks = *sprite_inks(display);
    sprite_add_inks(inks, sceneries[theme].inks, display);
    if (amendments[display->palette])
        sprite_add_inks(inks, amendments[display->palette], display);
}

void scenery_subdue(struct inks *inks)
{
    for (const char *pair = "56677$HIIJJ&"; *pair; pair += 2)
        inks->of[(int)pair[0]] = inks->of[(int)pair[1]];
}

#include "view/player_colours.h"

#include "game/arena/units.h"

/* clang-format off */
static const struct colour_set {
    struct colour_ladder players[MAX_PLAYERS], teams[MAX_PLAYERS];
    const char *team_names[MAX_PLAYERS]; /* no two with one initial */
} usual = {
    {{51, 14, 14}, {213, 13, 13}, {118, 10, 10}, {227, 11, 11},
     {208, 9, 9}, {75, 12, 12}, {255, 15, 15}, {141, 7, 7}},
    {{203, 9, 9}, {75, 12, 12}, {118, 10, 10}, {227, 11, 11},
     {213, 13, 13}, {51, 14, 14}, {255, 15, 15}, {141, 7, 7}},
    {"Red", "Blue", "Green", "Yellow", "Pink", "Cyan", "White", "Violet"},
};

/* Apart in lightness and along blue to yellow, which most kinds of colour blindness leave alone. */
static const struct colour_set colour_blind = {
    {{117, 14, 14}, {208, 9, 9}, {231, 15, 15}, {226, 11, 11},
     {33, 12, 12}, {175, 13, 13}, {36, 10, 10}, {145, 7, 7}},
    {{208, 9, 9}, {39, 12, 12}, {231, 15, 15}, {226, 11, 11},
     {175, 13, 13}, {36, 14, 14}, {246, 7, 7}, {99, 10, 10}},
    {"Orange", "Blue", "White", "Yellow", "Pink", "Teal", "Grey", "Violet"},
};
/* clang-format on */

static const struct colour_set *set_of(const struct display_mode *display)
{
    return display->palette == PALETTE_COLOUR_BLIND ? &colour_blind : &usual;
}

uint8_t player_colour(const struct display_mode *display, int player, int team)
{
    if (team != NO_TEAM)
        return team_colour(display, team);
    return display_ladder_colour(display, set_of(display)->players[(unsigned)player % MAX_PLAYERS]);
}

uint8_t team_colour(const struct display_mode *display, int team)
{
    return display_ladder_colour(display, set_of(display)->teams[(unsigned)team % MAX_PLAYERS]);
}

const char *team_name(const struct display_mode *display, int team)
{
    return set_of(display)->team_names[(unsigned)team % MAX_PLAYERS];
}

/* The part of icon.h that says who wears what. The colours are in etc/art/inks.art. */
#include "gfx/sprite.h"
#include "view/icon.h"

static const struct livery {
    const char *players, *teams;
    const char *team_names[MAX_PLAYERS]; /* no two with one initial */
} liveries[] = {
    {"players", "teams", {"Red", "Blue", "Green", "Yellow", "Pink", "Cyan", "White", "Violet"}},
    {"colour-blind-players",
     "colour-blind-teams",
     {"Orange", "Blue", "White", "Yellow", "Pink", "Teal", "Grey", "Violet"}},
};

static const struct livery *livery_of(const struct display_mode *display)
{
    return &liveries[display->palette == PALETTE_COLOUR_BLIND];
}

static uint8_t numbered_colour(const char *list, const struct display_mode *display, int index)
{
    struct inks inks = {{0}};

    sprite_add_inks(&inks, list, display);
    return inks.of['1' + (unsigned)index % MAX_PLAYERS];
}

uint8_t icon_player_colour(const struct display_mode *display, int player, int team)
{
    if (team != NO_TEAM)
        return icon_team_colour(display, team);
    return numbered_colour(livery_of(display)->players, display, player);
}

uint8_t icon_team_colour(const struct display_mode *display, int team)
{
    return numbered_colour(livery_of(display)->teams, display, team);
}

const char *icon_team_name(const struct display_mode *display, int team)
{
    return livery_of(display)->team_names[(unsigned)team % MAX_PLAYERS];
}

int icon_player_chip(struct grid *grid, int x, int y, const struct display_mode *display,
                     int player, int team)
{
    struct style style = {COLOUR_BLACK, icon_player_colour(display, player, team), ATTR_BOLD};
    const char text[] = {team == NO_TEAM ? ' ' : *icon_team_name(display, team),
                         (char)('1' + player), ' ', '\0'};

    return grid_text(grid, x, y, style, text);
}

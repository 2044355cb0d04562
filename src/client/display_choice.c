#include "client/display_choice.h"

#include <stdlib.h>

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);

    return value && *value;
}

static enum depth depth_of(int colours)
{
    return colours >= 256  ? DEPTH_256
           : colours >= 16 ? DEPTH_16
           : colours >= 8  ? DEPTH_8
                           : DEPTH_NONE;
}

void display_choice_begin(struct display_choice *choice, const struct capabilities *capabilities,
                          const struct client_options *options)
{
    bool utf8 = options->remote ? !options->locale || locale_is_utf8(options->locale)
                                : locale_is_utf8(NULL);

    *choice = (struct display_choice){
        .depth = depth_of(capabilities->colours),
        .ascii = capabilities->old || !utf8,
        .force_ascii = options->ascii,
        .force_no_colour = options->no_colour,
    };
    if (options->remote)
        return;
    if (is_set("COLORTERM") && choice->depth != DEPTH_NONE && !capabilities->old)
        choice->depth = DEPTH_256;
    if (is_set("NO_COLOR"))
        choice->depth = DEPTH_NONE;
}

static void drop_stale_overrides(struct display_choice *choice, const struct settings *settings)
{
    if (!choice->seen) {
        choice->seen = true;
        choice->first_colours = settings->colours;
        choice->first_glyphs = settings->glyphs;
    }
    choice->force_no_colour &= settings->colours == choice->first_colours;
    choice->force_ascii &= settings->glyphs == choice->first_glyphs;
}

struct display_mode display_choice_resolve(struct display_choice *choice,
                                           const struct settings *settings, enum link_speed speed)
{
    static const enum depth depths[] = {[USE_256] = DEPTH_256,
                                        [USE_16] = DEPTH_16,
                                        [USE_8] = DEPTH_8,
                                        [USE_NO_COLOURS] = DEPTH_NONE};
    static const struct display_mode by_link_speed[] = {
        [LINK_FAST] = {.effect_level = EFFECTS_FULL},
        [LINK_SLOW] = {.effect_level = EFFECTS_FEW, .max_tile = 4},
        [LINK_CRAWLING] = {.effect_level = EFFECTS_OFF, .max_tile = 3},
    };
    struct display_mode display = by_link_speed[speed];

    drop_stale_overrides(choice, settings);
    display.depth =
        settings->colours == USE_COLOURS_AUTO ? choice->depth : depths[settings->colours];
    display.ascii =
        settings->glyphs == USE_GLYPHS_AUTO ? choice->ascii : settings->glyphs == USE_ASCII;
    display.ascii |= choice->force_ascii;
    if (choice->force_no_colour)
        display.depth = DEPTH_NONE;
    display.palette = settings->theme;
    display.reduced_motion = settings->reduced_motion;
    return display;
}

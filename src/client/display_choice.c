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

void looks_begin(struct looks *looks, const struct description *description,
                 const struct client_options *options)
{
    bool utf8 = options->remote ? !options->locale || locale_is_utf8(options->locale)
                                : locale_is_utf8(NULL);

    *looks = (struct looks){
        .depth = depth_of(description->colours),
        .ascii = description->old || !utf8,
        .force_ascii = options->ascii,
        .force_no_colour = options->no_colour,
    };
    if (options->remote)
        return;
    if (is_set("COLORTERM") && looks->depth != DEPTH_NONE && !description->old)
        looks->depth = DEPTH_256;
    if (is_set("NO_COLOR"))
        looks->depth = DEPTH_NONE;
}

static void drop_overruled(struct looks *looks, const struct settings *settings)
{
    if (!looks->seen) {
        looks->seen = true;
        looks->first_colours = settings->colours;
        looks->first_glyphs = settings->glyphs;
    }
    looks->force_no_colour &= settings->colours == looks->first_colours;
    looks->force_ascii &= settings->glyphs == looks->first_glyphs;
}

struct look looks_choose(struct looks *looks, const struct settings *settings,
                         enum link_speed speed)
{
    static const enum depth depths[] = {[USE_256] = DEPTH_256,
                                        [USE_16] = DEPTH_16,
                                        [USE_8] = DEPTH_8,
                                        [USE_NO_COLOURS] = DEPTH_NONE};
    static const struct look thrift[] = {
        [LINK_FAST] = {.sparkle = SPARKLE_FULL},
        [LINK_SLOW] = {.sparkle = SPARKLE_THIN, .max_tile = 4},
        [LINK_CRAWLING] = {.sparkle = SPARKLE_OFF, .max_tile = 3},
    };
    struct look look = thrift[speed];

    drop_overruled(looks, settings);
    look.depth = settings->colours == USE_COLOURS_AUTO ? looks->depth : depths[settings->colours];
    look.ascii = settings->glyphs == USE_GLYPHS_AUTO ? looks->ascii : settings->glyphs == USE_ASCII;
    look.ascii |= looks->force_ascii;
    if (looks->force_no_colour)
        look.depth = DEPTH_NONE;
    look.palette = settings->theme;
    look.reduced_motion = settings->reduced_motion;
    return look;
}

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
        .remote = options->remote,
        .depth = depth_of(capabilities->colours),
        .ascii = capabilities->old || !utf8,
        .graphics = options->graphics,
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
    choice->graphics.given &= settings->glyphs == choice->first_glyphs;
}

/*
 * A setting follows its player to other terminals, so it gives way to one that is known to differ.
 */
static enum graphics graphics_wanted(const struct display_choice *choice,
                                     const struct settings *settings,
                                     const struct terminal *terminal)
{
    const struct graphics_support *support = &terminal->graphics;
    bool waiting = terminal_awaits_answers(terminal);

    if (choice->graphics.given)
        return choice->graphics.graphics;
    if (settings->glyphs == GRAPHICS_KITTY && (waiting || support->lacks_kitty))
        return GRAPHICS_AUTO;
    if (settings->glyphs == GRAPHICS_SIXEL &&
        (waiting || (support->named && !support->sixel) || support->multiplexer))
        return GRAPHICS_AUTO;
    return settings->glyphs;
}

static void choose_images(struct display_mode *display, enum graphics wanted,
                          const struct terminal *terminal)
{
    static const struct size usual_cell = {10, 20};
    struct size cell = terminal_cell_pixels(terminal);
    enum images images = wanted == GRAPHICS_KITTY   ? IMAGES_KITTY
                         : wanted == GRAPHICS_SIXEL ? IMAGES_SIXEL
                                                    : IMAGES_NONE;

    if (wanted == GRAPHICS_AUTO && display->depth == DEPTH_256 && cell.width > 0)
        images = graphics_support_images(&terminal->graphics);
    if (images == IMAGES_SIXEL && terminal->too_slow_for_sixel)
        images = IMAGES_NONE;
    if (images != IMAGES_NONE && display_has_pixels(display)) {
        display->images = images;
        display->cell = cell.width > 0 ? cell : usual_cell;
    }
}

struct display_mode display_choice_resolve(struct display_choice *choice,
                                           const struct settings *settings,
                                           const struct terminal *terminal)
{
    static const enum depth depths[] = {[USE_256] = DEPTH_256,
                                        [USE_16] = DEPTH_16,
                                        [USE_8] = DEPTH_8,
                                        [USE_NO_COLOURS] = DEPTH_NONE};
    static const struct display_mode by_link_speed[] = {
        [LINK_FAST] = {.effect_level = EFFECTS_FULL},
        [LINK_SLOW] = {.effect_level = EFFECTS_FEW, .max_tile = 4},
        [LINK_CRAWLING] = {.effect_level = EFFECTS_OFF, .max_tile = 4},
    };
    struct display_mode display = by_link_speed[terminal->pacer.speed];

    drop_stale_overrides(choice, settings);

    enum graphics wanted = graphics_wanted(choice, settings, terminal);

    display.depth =
        settings->colours == USE_COLOURS_AUTO ? choice->depth : depths[settings->colours];
    if (choice->force_no_colour)
        display.depth = DEPTH_NONE;
    display.ascii = wanted == GRAPHICS_AUTO ? choice->ascii || terminal->graphics.wide_blocks
                                            : wanted == GRAPHICS_ASCII;
    display.ascii |= choice->no_unicode;
    display.blocks = wanted == GRAPHICS_OCTANTS    ? BLOCKS_OCTANTS
                     : wanted == GRAPHICS_SEXTANTS ? BLOCKS_SEXTANTS
                     : wanted == GRAPHICS_BLOCKS   ? BLOCKS_QUADRANTS
                                                   : terminal->graphics.blocks;
    choose_images(&display, wanted, terminal);
    display.palette = settings->theme;
    display.reduced_motion = settings->reduced_motion;
    display.smooth = display.images != IMAGES_NONE && !choice->remote;
    return display;
}

/* Chooses the display mode from the terminal, the command line, the settings and the link speed. */
#ifndef BOOM_CLIENT_DISPLAY_CHOICE_H
#define BOOM_CLIENT_DISPLAY_CHOICE_H

#include "client/client.h"
#include "term/capabilities.h"
#include "term/frame_pacer.h"

struct display_choice {
    /* The values of the "auto" settings. */
    enum depth depth;
    bool ascii;

    /* Command-line overrides, which hold until the player changes that setting. */
    bool force_ascii, force_no_colour;
    bool seen;
    int first_colours, first_glyphs;
};

/* For a terminal of this machine it reads the locale, NO_COLOR and COLORTERM. */
void display_choice_begin(struct display_choice *choice, const struct capabilities *capabilities,
                          const struct client_options *options);

struct display_mode display_choice_resolve(struct display_choice *choice,
                                           const struct settings *settings, enum link_speed speed);

#endif

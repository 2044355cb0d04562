/* Works out each frame's look from the terminal, the command line, the settings and the link. */
#ifndef BOOM_CLIENT_DISPLAY_CHOICE_H
#define BOOM_CLIENT_DISPLAY_CHOICE_H

#include "client/client.h"
#include "term/capabilities.h"
#include "term/frame_pacer.h"

struct display_choice {
    /* What "auto" comes to. */
    enum depth depth;
    bool ascii;

    /* What the command line insists on, while the settings stay as they were first seen. */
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

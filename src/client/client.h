/*
 * The main loop of an interactive program: it joins standard input and output, the screens and a
 * hub.
 *
 *     struct client *client = client_open(&options, error);
 *     ...push the first screen on `ui`; perhaps give up the right to open files...
 *     bool ok = client_run(client, ui, error);
 *     client_close(client);
 */
#ifndef BOOM_CLIENT_CLIENT_H
#define BOOM_CLIENT_CLIENT_H

#include <stdbool.h>

#include "base/error.h"
#include "base/graphics_option.h"
#include "input/devices.h"
#include "ui/ui.h"

struct client_options {
    const char *term; /* the terminal's name, which may be untrusted; NULL for $TERM */
    bool remote;      /* it is not this machine's: no Ctrl-Z, and no locale or NO_COLOR to go by */
    const char *locale; /* if a remote client named one; else NULL, which is taken for UTF-8 */

    /* From the command line. The first two hold until the player changes that setting. */
    struct graphics_option graphics;
    bool no_colour, no_sound;

    /* Sound and gamepads, or NULL. Opened after the first frame, and closed by client_run(). */
    const struct devices *devices;
};

/* Reads all the files that the loop will need. It changes nothing on the terminal yet. */
struct client *client_open(const struct client_options *options, struct error *error);

/*
 * Takes the terminal, runs `ui` and gives the terminal back, even after a crash; then ui_free()s.
 * It opens no file, and needs only poll, read, write, fcntl, a pipe, signals and terminal ioctls.
 *
 * Returns true when the screens quit, and on Ctrl-C, a signal to end or the terminal's vanishing.
 * Returns false, with a message in `error`, when the hub has ended the link.
 */
bool client_run(struct client *client, struct ui *ui, struct error *error);

void client_close(struct client *client);

#endif

/* The game at this machine, wired together: settings, a hub in this process, screens, terminal. */
#ifndef BOOM_APP_BOOM_LOCAL_GAME_H
#define BOOM_APP_BOOM_LOCAL_GAME_H

#include "app/boom/replay_saver.h"
#include "storage/storage_files.h"
#include "ui/ui.h"

/* The options of every command that takes the terminal, in this order. */
enum { CABINET_CONFIG, CABINET_ASCII, CABINET_NO_COLOR, CABINET_NO_SOUND, CABINET_OPTION_COUNT };

/* clang-format off */
#define CABINET_OPTIONS \
    {"config", 0, "FILE", "read and save the settings there"}, \
    {"ascii", 0, NULL, "draw with plain characters"}, \
    {"no-color", 0, NULL, "draw without colour"}, \
    {"no-sound", 0, NULL, "be silent"}
/* clang-format on */

/* Zero it, take options and fill the catalog; then open, push screens on `ui`, run and close. */
struct cabinet {
    const char *config;
    bool ascii, no_colour, no_sound;
    struct catalog catalog;
    struct recorder recorder;
    struct settings settings;
    struct keeper_files files;
    struct ui ui;
};

void cabinet_take_option(struct cabinet *cabinet, int option, const char *value);

bool cabinet_open(struct cabinet *cabinet, struct error *error);

/* Takes the terminal until the player leaves. */
bool cabinet_run(struct cabinet *cabinet, struct error *error);

/* Releases everything, opened or not, and reports `error` if `status` is a failure. Returns it. */
int cabinet_close(struct cabinet *cabinet, int status, const struct error *error);

#endif

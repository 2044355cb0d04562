/* Sets up and runs local play: settings, a hub in this process, screens, terminal. */
#ifndef BOOM_APP_BOOM_LOCAL_GAME_H
#define BOOM_APP_BOOM_LOCAL_GAME_H

#include "app/boom/live_bots.h"
#include "app/boom/replay_saver.h"
#include "storage/storage_files.h"
#include "ui/ui.h"

/* The options of every command that takes the terminal, in this order. */
enum {
    LOCAL_GAME_CONFIG,
    LOCAL_GAME_GRAPHICS,
    LOCAL_GAME_ASCII,
    LOCAL_GAME_NO_COLOR,
    LOCAL_GAME_NO_SOUND,
    LOCAL_GAME_OPTION_COUNT
};

/* clang-format off */
#define LOCAL_GAME_OPTIONS \
    {"config", 0, "FILE", "read and save the settings there"}, \
    {"graphics", 0, "KIND", GRAPHICS_OPTION_HELP}, \
    {"ascii", 0, NULL, "draw with plain characters"}, \
    {"no-color", 0, NULL, "draw without colour"}, \
    {"no-sound", 0, NULL, "be silent"}
/* clang-format on */

/* Zero it, take options and fill the catalog; then open, push screens on `ui`, run and close. */
struct local_game {
    const char *config;
    struct graphics_option graphics;
    bool no_colour, no_sound;
    struct catalog catalog;
    struct replay_saver saver;
    struct live_bots bots;
    struct settings settings;
    struct storage_files files;
    struct ui ui;
};

bool local_game_take_option(struct local_game *game, int option, const char *value,
                            struct error *error);

bool local_game_open(struct local_game *game, struct error *error);

/* Takes the terminal until the player leaves. */
bool local_game_run(struct local_game *game, struct error *error);

/* The same for other screens than those of `game->ui`. */
bool local_game_show(const struct local_game *game, struct ui *ui, struct error *error);

/* Makes `game->ui` ready for new screens, after a run. */
void local_game_reset_ui(struct local_game *game);

/* Releases everything, opened or not, and reports `error` if `status` is a failure. Returns it. */
int local_game_close(struct local_game *game, int status, const struct error *error);

#endif

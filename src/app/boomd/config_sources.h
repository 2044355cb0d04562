/* Where the settings come from: the defaults, then the file, then the command line. */
#ifndef BOOM_APP_BOOMD_CONFIG_SOURCES_H
#define BOOM_APP_BOOMD_CONFIG_SOURCES_H

#include <stdbool.h>

#include "base/error.h"
#include "base/file.h"
#include "content/catalog.h"
#include "server/config/server_config.h"

#define CONFIG_DEFAULT_FILE SYSCONFDIR "/boom-game/boomd.ini"

enum { CONFIG_MAX_OVERRIDES = 128, CONFIG_KEY_SIZE = 64 };

/* Zero it, add the overrides, and open it. */
struct config_sources {
    const char *path; /* NULL for no file */
    int folder, file; /* kept open, for the path may be out of reach once root is given up */
    bool was_read;
    char start_folder[FILE_PATH_SIZE]; /* the working directory when they were first read */
    int override_count;
    struct override {
        char key[CONFIG_KEY_SIZE];
        const char *value;
    } overrides[CONFIG_MAX_OVERRIDES];
};

/* Adds a setting from the command line, if it is a good one. `value` must last. */
bool config_sources_override(struct config_sources *sources, const char *key, const char *value,
                             struct error *error);

/* The same for "KEY=VALUE". */
bool config_sources_assign(struct config_sources *sources, const char *assignment,
                           struct error *error);

/*
 * Opens the file at `path`; for NULL, the default one if there is one. After an upgrade it takes
 * the descriptors `folder` and `file` instead, which are otherwise -1.
 */
bool config_sources_open(struct config_sources *sources, const char *path, int folder, int file,
                         struct error *error);

/* Reads the settings as they now stand. */
bool config_sources_read(struct config_sources *sources, struct server_config *config,
                         struct error *error);

/* Fills the catalog, and turns the rules and map of quick play into ids in it. */
bool config_sources_catalog(struct server_config *config, struct catalog *catalog,
                            struct error *error);

/* Checks that quick play can be played, given those ids. */
bool config_sources_check(const struct server_config *config, const struct catalog *catalog,
                          struct error *error);

#endif

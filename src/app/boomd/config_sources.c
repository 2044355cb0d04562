#include "app/boomd/config_sources.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/log.h"
#include "base/text.h"
#include "base/warning.h"
#include "content/catalog_load.h"
#include "match/map_rotation.h"
#include "match/setup.h"
#include "proto/message.h"
#include "server/records/db.h"

bool config_sources_override(struct config_sources *sources, const char *key, const char *value,
                             struct error *error)
{
    struct server_config trial;

    if (sources->override_count == CONFIG_MAX_OVERRIDES)
        return error_set(error, "more than %d settings on the command line; use --config",
                         CONFIG_MAX_OVERRIDES);
    server_config_default(&trial);
    if (!server_config_set(&trial, key, value, error))
        return false;

    struct override *override = &sources->overrides[sources->override_count++];

    text_copy(override->key, sizeof override->key, key);
    override->value = value;
    return true;
}

bool config_sources_assign(struct config_sources *sources, const char *assignment,
                           struct error *error)
{
    const char *equals = strchr(assignment, '=');
    char key[CONFIG_KEY_SIZE];

    if (!equals)
        return error_set(error, "--set: expected KEY=VALUE, not '%.60s'", assignment);
    snprintf(key, sizeof key, "%.*s", (int)(equals - assignment), assignment);
    equals += 1 + strspn(equals + 1, " ");
    return config_sources_override(sources, text_trim(key), equals, error) ||
           error_prefix(error, "--set");
}

static bool open_file(struct config_sources *sources, const char *path, struct error *error)
{
    char copy[FILE_PATH_SIZE];

    sources->path = path || access(CONFIG_DEFAULT_FILE, F_OK) ? path : CONFIG_DEFAULT_FILE;
    sources->folder = sources->file = -1;
    if (!sources->path)
        return true;
    sources->file = open(sources->path, O_RDONLY | O_NOCTTY);
    if (sources->file < 0)
        return error_system(error, "%s", sources->path);
    text_copy(copy, sizeof copy, sources->path);
    sources->folder = open(dirname(copy), O_RDONLY | O_DIRECTORY);
    return true;
}

bool config_sources_open(struct config_sources *sources, const char *path, int folder, int file,
                         struct error *error)
{
    if (file < 0)
        return open_file(sources, path, error);
    sources->path = path ? path : CONFIG_DEFAULT_FILE;
    sources->folder = folder;
    sources->file = file;
    sources->was_read = true;
    return true;
}

/*
 * Editors save by putting a new file in the old one's place, so it is looked up anew. If we may no
 * longer do that, the one that is open will do for as long as it has not been replaced.
 */
static bool reopen(struct config_sources *sources, struct error *error)
{
    char copy[FILE_PATH_SIZE];
    struct stat old;

    text_copy(copy, sizeof copy, sources->path);

    int fd = sources->folder < 0
                 ? open(sources->path, O_RDONLY | O_NOCTTY | O_NONBLOCK)
                 : openat(sources->folder, basename(copy), O_RDONLY | O_NOCTTY | O_NONBLOCK);

    if (fd >= 0) {
        dup2(fd, sources->file); /* it keeps its number, by which an upgrade hands it on */
        close(fd);
        return true;
    }
    if (errno == EACCES && fstat(sources->file, &old) == 0 && old.st_nlink > 0)
        return lseek(sources->file, 0, SEEK_SET) == 0 || error_system(error, "%s", sources->path);
    return error_system(error, "%s", sources->path);
}

static void log_warning(void *context, const char *text)
{
    (void)context;
    log_note("warning: %s", text);
}

static bool read_file(struct config_sources *sources, struct server_config *config,
                      struct error *error)
{
    struct buffer text = {0};
    bool ok = (!sources->was_read || reopen(sources, error)) &&
              file_read_fd(sources->file, sources->path, FILE_TYPED_MAX, &text, error) &&
              server_config_parse(config, sources->path, text.data, text.length, error);

    sources->was_read = true;
    buffer_free(&text);
    return ok;
}

static void check_motd(const char *line)
{
    for (int number = 1; *line; number++) {
        size_t length = strcspn(line, "\n");

        if (number > MOTD_LINES) {
            warning_report("motd: only %d lines are shown; shorten it, or join lines", MOTD_LINES);
            return;
        }
        if (length >= MOTD_LINE_SIZE)
            warning_report("motd: line %d is cut after %d bytes", number, MOTD_LINE_SIZE - 1);
        line += length + (line[length] != '\0');
    }
}

/* These files are read again once the server has moved to its state folder. */
static bool make_absolute(struct config_sources *sources, char path[CONFIG_PATH_SIZE],
                          struct error *error)
{
    char whole[FILE_PATH_SIZE + CONFIG_PATH_SIZE];

    if (!*path || *path == '/')
        return true;
    if (!*sources->start_folder)
        return error_set(error, "%s: give the whole path", path);
    snprintf(whole, sizeof whole, "%s/%s", sources->start_folder, path);
    return text_copy(path, CONFIG_PATH_SIZE, whole) ||
           error_set(error, "%s: the path is too long", whole);
}

static bool read_sources(struct config_sources *sources, struct server_config *config,
                         struct error *error)
{
    bool own_motd = false;

    server_config_default(config);
    if (!*sources->start_folder && !getcwd(sources->start_folder, sizeof sources->start_folder))
        sources->start_folder[0] = '\0';
    if (sources->path && !read_file(sources, config, error))
        return false;
    for (int i = 0; i < sources->override_count; i++) {
        const struct override *override = &sources->overrides[i];

        /* Lines of a message add up, but those given here replace the file's. */
        if (parse_same_name(override->key, "motd") && !own_motd) {
            config->motd[0] = '\0';
            own_motd = true;
        }
        if (parse_same_name(override->key, "motd") && !text_is_utf8(override->value))
            warning_report(
                "--set: motd: this is not UTF-8, so some of its characters are left out");
        if (!server_config_set(config, override->key, override->value, error))
            return error_prefix(error, "--set");
    }
    check_motd(config->motd);
    return make_absolute(sources, config->members, error) &&
           make_absolute(sources, config->content_dir, error);
}

/* The handler is set only meanwhile: what players send is no matter for the operator's log. */
bool config_sources_read(struct config_sources *sources, struct server_config *config,
                         struct error *error)
{
    warning_set_handler(log_warning, NULL);

    bool ok = read_sources(sources, config, error);

    warning_set_handler(NULL, NULL);
    return ok;
}

static bool fill_catalog(struct server_config *config, struct catalog *catalog, struct error *error)
{
    char rules[CATALOG_ID_SIZE] = "";
    char map[CATALOG_ID_SIZE] = "";

    if (!catalog_load_shipped(catalog, error))
        return false;
    if (*config->quick_rules &&
        catalog_pick_rules(catalog, config->quick_rules, rules, error) != PICK_OK)
        return error_prefix(error, "quick-rules");
    if (*config->quick_map &&
        rotation_pick_map(catalog, config->quick_map, true, map, error) != PICK_OK)
        return error_prefix(error, "quick-map");
    text_copy(config->quick_rules, sizeof config->quick_rules, rules);
    text_copy(config->quick_map, sizeof config->quick_map, map);
    return true;
}

bool config_sources_catalog(struct server_config *config, struct catalog *catalog,
                            struct error *error)
{
    warning_set_handler(log_warning, NULL);

    bool ok = fill_catalog(config, catalog, error);

    warning_set_handler(NULL, NULL);
    return ok;
}

bool config_sources_check(const struct server_config *config, const struct catalog *catalog,
                          struct error *error)
{
    int level = parse_name(config->quick_bots, &bot_level_names, "level", error);
    struct setup setup;

#ifndef HAVE_POSTGRESQL
    if (*config->database)
        return error_set(error, "database: " DB_NO_POSTGRESQL);
#endif
    if (level < 0)
        return error_prefix(error, "quick-bots");
    if (level == BOT_EXPERT && !config->expert_bots)
        return error_set(error, "quick-bots: expert needs expert-bots = yes");
    setup_default(&setup, MODE_BATTLE);
    setup.seats = config->quick_seats ? config->quick_seats : 2;
    text_copy(setup.rules, sizeof setup.rules, config->quick_rules);
    text_copy(setup.map, sizeof setup.map, config->quick_map);
    return setup_check(&setup, catalog, error) || error_prefix(error, "quick-seats");
}

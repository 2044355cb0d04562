/* `boom map import`. */
#include <stdio.h>
#include <string.h>

#include "app/boom/commands.h"
#include "base/options.h"
#include "base/path.h"
#include "content/catalog_load.h"
#include "content/map_file.h"
#include "content/xblast_import.h"
#include "match/map_rotation.h"

enum { TO, HELP, OPTION_COUNT };

static const struct option_spec specs[OPTION_COUNT] = {
    [TO] = {"to", 0, "DIR", "the folder to write the maps in"},
    [HELP] = {"help", 'h', NULL, "show this help"},
};

static void print_help(void)
{
    puts("usage: boom map import FILE... --to DIR\n\n"
         "Makes a map, DIR/NAME.map, of each XBlast level that can be played, and says\n"
         "what was changed or left out. It never replaces a file.\n\nOptions:");
    options_print(specs, OPTION_COUNT, stdout);
    puts("\nExample:\n"
         "  boom map import /usr/share/games/xblast-tnt/level/*.xal \\\n"
         "      --to ~/.local/share/boom-game/maps");
}

/* A number is added to a name that --map would take for a shipped map, or for an earlier file. */
static void choose_id(const struct catalog *taken, const char *path, char id[CATALOG_ID_SIZE])
{
    char stem[CATALOG_ID_SIZE - 12];

    path_stem(path, stem, sizeof stem);
    path_stem(path, id, CATALOG_ID_SIZE);
    for (int number = 2; catalog_map_index(taken, id) >= 0 || rotation_of(taken, id); number++)
        snprintf(id, CATALOG_ID_SIZE, "%s-%d", stem, number);
}

/* A file that is there may have been edited since an earlier import. */
static bool write_new(const char *path, const struct buffer *text, struct error *error)
{
    struct buffer old = {0};

    if (!file_exists(path))
        return file_make_parents(path, 0777, error) &&
               file_write(path, text->data, text->length, error);
    if (!file_read(path, FILE_TYPED_MAX, &old, error))
        return false;

    bool same = old.length == text->length && memcmp(old.data, text->data, old.length) == 0;

    buffer_free(&old);
    return same || error_set(error, "%s: another map is there already; move it away first", path);
}

static bool write_map(const struct catalog_map *entry, const char *folder, struct error *error)
{
    struct buffer path = {0}, text = {0};

    buffer_printf(&path, "%s/%s.map", folder, entry->id);
    map_file_format(&entry->map, &text);

    bool ok = buffer_check(&path, error) && buffer_check(&text, error) &&
              write_new(path.data, &text, error);

    buffer_free(&path);
    buffer_free(&text);
    return ok;
}

static void print_result(const struct xblast_import *result, const char *id)
{
    printf("%s.map: %s, %d starts\n", id, result->map.name, map_starts(&result->map));
    if (*result->changed)
        printf("  changed: %s\n", result->changed);
    if (*result->lost)
        printf("  not carried over: %s\n", result->lost);
}

static bool import_file(struct catalog *taken, const char *path, const char *folder,
                        struct error *error)
{
    struct buffer text = {0};
    struct xblast_import result;
    bool read = file_read(path, FILE_TYPED_MAX, &text, error) &&
                xblast_import(&result, path, text.data, text.length, error);

    buffer_free(&text);
    if (!read)
        return false;

    struct catalog_map entry = {.map = result.map};

    choose_id(taken, path, entry.id);
    if (!catalog_add_map(taken, &entry, error) || !write_map(&entry, folder, error))
        return false;
    print_result(&result, entry.id);
    return true;
}

static int import_files(const char *const *paths, int count, const char *folder)
{
    struct catalog taken = {0};
    struct error error;
    int written = 0;

    if (!catalog_load_shipped(&taken, &error)) {
        catalog_free(&taken);
        return error_report(&error, "boom", STATUS_FAILED);
    }
    for (int i = 0; i < count; i++) {
        if (import_file(&taken, paths[i], folder, &error))
            written++;
        else
            error_report(&error, "boom", STATUS_FAILED);
        fflush(stdout); /* so that it keeps in step with stderr */
    }
    catalog_free(&taken);
    printf("%d of %d imported\n", written, count);
    return written == count ? STATUS_OK : STATUS_FAILED;
}

int command_map_import(char **words)
{
    struct options options = {.specs = specs, .count = OPTION_COUNT, .words = words};
    /* The operands are gathered at the front of `words`, which has been read past by then. */
    const char **paths = (const char **)words;
    const char *folder = "";
    struct error error;
    int option, count = 0;

    while ((option = options_next(&options, &error)) != OPTIONS_END) {
        if (option == OPTIONS_WRONG)
            return error_report(&error, "boom", STATUS_USAGE);
        if (option == HELP) {
            print_help();
            return STATUS_OK;
        }
        if (option == TO)
            folder = options.value;
        else
            paths[count++] = options.value;
    }
    if (count > 0 && *folder)
        return import_files(paths, count, folder);
    error_set(&error, "usage: boom map import FILE... --to DIR");
    return error_report(&error, "boom", STATUS_USAGE);
}

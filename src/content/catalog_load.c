#include "content/catalog_load.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/embedded.h"
#include "base/path.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/xdg.h"
#include "content/breakout_level_file.h"
#include "content/map_file.h"
#include "content/map_folder.h"
#include "content/rules_file.h"
#include "content/stage_file.h"

/* Up to this many of a player's maps are read at the start, so that a mistake is reported then. */
enum { MAPS_READ_AT_ONCE = 32 };

/* A file's text, wherever it came from. */
struct source {
    const char *path;
    const char *text;
    size_t length;
    enum map_demand demand; /* if it is a map */
};

/* A kind of file, and the folder that has them both in etc/ and among the player's data. */
struct kind {
    const char *folder;
    const char *ending;
    bool (*add)(struct catalog *catalog, const struct source *source, struct error *error);
};

static bool add_map(struct catalog *catalog, const struct source *source, struct error *error)
{
    struct catalog_map entry = {0};

    path_stem(source->path, entry.id, sizeof entry.id);
    return map_file_parse(&entry.map, source->path, source->text, source->length, source->demand,
                          error) &&
           catalog_add_map(catalog, &entry, error);
}

static bool add_rules(struct catalog *catalog, const struct source *source, struct error *error)
{
    /* What a file leaves out is as the shipped `classic` has it. */
    const struct embedded *classic = embedded_next(NULL, "rules/classic.ini");
    struct catalog_rules entry = {.rules.curses = DEFAULT_CURSES};

    return rules_file_parse(&entry, catalog, classic->path, classic->text, classic->length,
                            error) &&
           rules_file_parse(&entry, catalog, source->path, source->text, source->length, error) &&
           catalog_add_rules(catalog, &entry, error);
}

static bool add_breakout_level(struct catalog *catalog, const struct source *source,
                               struct error *error)
{
    if (catalog->breakout_level_count == BREAKOUT_MAX_LEVELS)
        return error_set(error, "%s: there can be no more than %d levels", source->path,
                         BREAKOUT_MAX_LEVELS);
    if (!breakout_level_file_parse(&catalog->breakout_levels[catalog->breakout_level_count],
                                   source->path, source->text, source->length, error))
        return false;
    catalog->breakout_level_count++;
    return true;
}

static bool add_stage(struct catalog *catalog, const struct source *source, struct error *error)
{
    struct catalog_stage stage;

    return stage_file_parse(&stage, source->path, source->text, source->length, source->demand,
                            error) &&
           catalog_add_stage(catalog, &stage, error);
}

enum { KIND_MAP, KIND_RULES, KIND_BREAKOUT_LEVEL, KIND_STAGE };

/* Maps come first, because rule sets name them. */
static const struct kind kinds[] = {
    [KIND_MAP] = {"maps/", ".map", add_map},
    [KIND_RULES] = {"rules/", ".ini", add_rules},
    [KIND_BREAKOUT_LEVEL] = {"breakout/", ".wall", add_breakout_level},
    [KIND_STAGE] = {"stages/", ".stage", add_stage},
};

bool catalog_load_shipped(struct catalog *catalog, struct error *error)
{
    for (const struct kind *kind = kinds; kind < kinds + COUNT(kinds); kind++) {
        const struct embedded *file = NULL;

        /* The tests check these maps and stages, so no start-up has to. */
        while ((file = embedded_next(file, kind->folder)))
            if (!kind->add(catalog,
                           &(struct source){file->path, file->text, file->length, MAP_DRAFT},
                           error))
                return false;
    }
    return true;
}

bool catalog_load_text(struct catalog *catalog, enum content_kind kind, const char *path,
                       const struct buffer *text, enum map_demand demand, struct error *error)
{
    struct source source = {path, text->data, text->length, demand};

    return (kind == CONTENT_MAP ? add_map : add_rules)(catalog, &source, error);
}

static bool add_file(struct catalog *catalog, const struct kind *kind, const char *path,
                     enum map_demand demand, struct error *error)
{
    struct buffer text = {0};
    bool ok = file_read(path, FILE_TYPED_MAX, &text, error) &&
              kind->add(catalog, &(struct source){path, text.data, text.length, demand}, error);

    buffer_free(&text);
    return ok;
}

/* The files of a folder are added as far as they can be, and the first failure is reported. */
struct loading {
    struct catalog *catalog;
    enum map_demand demand;
    bool failed;
    struct error *error;
};

static void note_failure(struct loading *loading, const struct error *error)
{
    if (!loading->failed)
        *loading->error = *error;
    loading->failed = true;
}

static void add_listed(struct loading *loading, const struct kind *kind,
                       const struct content_folder *folder, const char *name)
{
    char path[FILE_PATH_SIZE];
    struct error error;

    if (!content_folder_path(folder, name, path, &error) ||
        !add_file(loading->catalog, kind, path, loading->demand, &error))
        note_failure(loading, &error);
}

/* Those that take the place of a map in the catalog are read now, since they may turn out bad. */
static void add_unread_maps(struct loading *loading, struct map_folder *maps)
{
    struct catalog *catalog = loading->catalog;

    for (int i = 0; i < catalog->map_count; i++) {
        int index = content_folder_find(&maps->content, catalog->maps[i].id);

        if (index < 0)
            continue;
        add_listed(loading, &kinds[KIND_MAP], &maps->content, maps->content.files[index].name);
        map_folder_drop(maps, index);
    }
    map_folder_close(catalog->unread_maps);
    catalog->unread_maps = maps;
}

static void add_folder(struct loading *loading, const struct kind *kind, const char *path)
{
    struct content_folder folder;
    struct error error;

    if (!content_folder_list(&folder, path, kind->ending, &error))
        note_failure(loading, &error);

    struct map_folder *maps = kind == &kinds[KIND_MAP] && folder.count > MAPS_READ_AT_ONCE
                                  ? map_folder_open(&folder, loading->demand)
                                  : NULL;

    if (maps) {
        add_unread_maps(loading, maps);
        return;
    }
    for (int i = 0; i < folder.listing.count; i++)
        add_listed(loading, kind, &folder, folder.listing.names[i]);
    content_folder_free(&folder);
}

static void add_own_folder(struct loading *loading, const struct kind *kind)
{
    char path[FILE_PATH_SIZE];
    struct error ignored;

    if (xdg_path(XDG_DATA, kind->folder, path, &ignored) && file_exists(path))
        add_folder(loading, kind, path);
}

bool catalog_load_own(struct catalog *catalog, struct error *error)
{
    struct loading loading = {catalog, MAP_PLAYABLE, .error = error};

    for (const struct kind *kind = kinds; kind < kinds + COUNT(kinds); kind++)
        add_own_folder(&loading, kind);
    return !loading.failed;
}

void catalog_load_drafts(struct catalog *catalog)
{
    struct error ignored;

    add_own_folder(&(struct loading){catalog, MAP_DRAFT, .error = &ignored}, &kinds[KIND_MAP]);
}

/* Never 0. It goes by the folder's real path, so that a save is found from any directory. */
static uint32_t identify_story(const char *folder)
{
    char *real = realpath(folder, NULL);
    uint64_t hash = 0;

    for (const char *c = real ? real : folder; *c; c++)
        hash = rng_mix(hash, (unsigned char)*c);
    free(real);
    return (uint32_t)hash | 1;
}

bool catalog_load_story(struct catalog *catalog, const char *path, struct error *error)
{
    struct loading loading = {catalog, MAP_PLAYABLE, .error = error};
    char folder[FILE_PATH_SIZE];

    if (!*path)
        return error_set(error, "the folder of stages has no name");
    snprintf(folder, sizeof folder, "%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/");
    catalog->stage_count = 0;
    catalog->story = identify_story(folder);
    add_folder(&loading, &kinds[KIND_STAGE], folder);
    if (!loading.failed && catalog->stage_count == 0)
        return error_set(error, "%s: there is no file ending in .stage here", path);
    return !loading.failed;
}

/* `known` says whether the catalog has `word`; if not, `error` already lists what it has. */
static enum catalog_pick pick(struct catalog *catalog, const struct kind *kind, const char *word,
                              bool known, enum map_demand demand, char id[CATALOG_ID_SIZE],
                              struct error *error)
{
    char name[FILE_PATH_SIZE];
    char own[FILE_PATH_SIZE];
    struct error ignored;

    text_copy(id, CATALOG_ID_SIZE, word);
    if (known && !strchr(word, '/'))
        return PICK_OK;
    /* A plain word is a file only for certain: a server may be started in folders closed to it. */
    if (!strpbrk(word, "/.") && access(word, F_OK) != 0) {
        /* One of the player's own that was left out: loading it again tells why. */
        snprintf(name, sizeof name, "%s%s%s", kind->folder, word, kind->ending);
        if (!xdg_path(XDG_DATA, name, own, &ignored) || access(own, F_OK) != 0)
            return PICK_UNKNOWN;
        word = own;
    }
    path_stem(word, id, CATALOG_ID_SIZE);
    return add_file(catalog, kind, word, demand, error) ? PICK_OK : PICK_BAD_FILE;
}

enum catalog_pick catalog_pick_rules(struct catalog *catalog, const char *word,
                                     char id[CATALOG_ID_SIZE], struct error *error)
{
    bool known = catalog_find_rules(catalog, word, error) != NULL;

    return pick(catalog, &kinds[KIND_RULES], word, known, MAP_DRAFT, id, error);
}

enum catalog_pick catalog_pick_map(struct catalog *catalog, const char *word, bool for_battle,
                                   char id[CATALOG_ID_SIZE], struct error *error)
{
    bool known = catalog_find_map(catalog, word, error) != NULL;

    return pick(catalog, &kinds[KIND_MAP], word, known, for_battle ? MAP_PLAYABLE : MAP_FORMED, id,
                error);
}

#include "ui/editor/edited_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/path.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/xdg.h"
#include "content/map_file.h"
#include "ui/editor/map_edits.h"

static void gather_comments(struct buffer *comments, const char *text)
{
    text += text_mark_length(text, strlen(text));
    while (*(text += strspn(text, " \t\r\n")) != '\0') {
        size_t length = strcspn(text, "\r\n");

        if (*text == ';')
            buffer_printf(comments, "%.*s\n", (int)length, text);
        text += length;
    }
}

bool document_open(struct document *document, const char *path, struct error *error)
{
    struct buffer text = {0};
    bool ok;

    *document = (struct document){.exists = file_exists(path)};
    if (*path == '\0' || !text_copy(document->path, sizeof document->path, path))
        return error_set(error, "'%.60s' is no file's name", path);
    if (!document->exists) {
        map_generate(&document->saved, DOCUMENT_NEW_WIDTH, DOCUMENT_NEW_HEIGHT);
        path_stem(path, document->saved.name, sizeof document->saved.name);
        return true;
    }
    ok = file_read(path, FILE_TYPED_MAX, &text, error) &&
         map_file_parse(&document->saved, path, text.data, text.length, MAP_DRAFT, error);
    if (ok)
        gather_comments(&document->comments, text.data);
    buffer_free(&text);
    return ok;
}

void document_close(struct document *document)
{
    buffer_free(&document->comments);
}

static bool write_map(const struct document *document, const char *path, const struct map *map,
                      struct error *error)
{
    struct buffer text = {0};
    bool ok;

    if (document->comments.length > 0)
        buffer_add(&text, document->comments.data, document->comments.length);
    map_file_format(map, &text);
    ok = buffer_check(&text, error) && file_write(path, text.data, text.length, error);
    buffer_free(&text);
    return ok;
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text != '\0'; text++)
        hash = rng_mix(hash, (unsigned char)*text);
    return hash;
}

/* Named for the whole path, for two folders may each have a `mine.map`. */
static bool autosave_path(const struct document *document, char path[FILE_PATH_SIZE],
                          struct error *error)
{
    char folder[FILE_PATH_SIZE], stem[MAP_NAME_SIZE], name[2 * MAP_NAME_SIZE];
    const char *rest = document->path;
    uint64_t hash = 0;

    if (*rest != '/' && getcwd(folder, sizeof folder))
        hash = hash_text(hash_text(hash, folder), "/");
    while (strncmp(rest, "./", 2) == 0)
        rest += 2;
    path_stem(rest, stem, sizeof stem);
    snprintf(name, sizeof name, "unsaved/%s-%08" PRIx32 ".map", stem,
             (uint32_t)hash_text(hash, rest));
    return xdg_path(XDG_DATA, name, path, error);
}

bool document_autosave(const struct document *document, const struct map *map, struct error *error)
{
    char path[FILE_PATH_SIZE];

    if (!autosave_path(document, path, error))
        return false;
    if (!draft_same(map, &document->saved))
        return file_make_parents(path, 0700, error) && write_map(document, path, map, error);
    return !file_exists(path) || remove(path) == 0 || error_system(error, "%s", path);
}

bool document_recover(const struct document *document, struct map *map)
{
    char path[FILE_PATH_SIZE];
    struct error error;

    return autosave_path(document, path, &error) && map_file_load(map, path, MAP_DRAFT, &error) &&
           !draft_same(map, &document->saved);
}

bool document_save(struct document *document, const struct map *map, struct error *error)
{
    struct error ignored;

    if (!write_map(document, document->path, map, error))
        return false;
    document->saved = *map;
    document->exists = true;
    document_autosave(document, map, &ignored);
    return true;
}

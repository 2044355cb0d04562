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

bool edited_file_open(struct edited_file *file, const char *path, struct error *error)
{
    struct buffer text = {0};
    bool ok;

    *file = (struct edited_file){.exists = file_exists(path)};
    if (*path == '\0' || !text_copy(file->path, sizeof file->path, path))
        return error_set(error, "'%.60s' is no file's name", path);
    if (!file->exists) {
        map_generate(&file->saved, NEW_MAP_WIDTH, NEW_MAP_HEIGHT);
        path_stem(path, file->saved.name, sizeof file->saved.name);
        return true;
    }
    ok = file_read(path, FILE_TYPED_MAX, &text, error) &&
         map_file_parse(&file->saved, path, text.data, text.length, MAP_DRAFT, error);
    if (ok)
        gather_comments(&file->comments, text.data);
    buffer_free(&text);
    return ok;
}

void edited_file_close(struct edited_file *file)
{
    buffer_free(&file->comments);
}

static bool write_map(const struct edited_file *file, const char *path, const struct map *map,
                      struct error *error)
{
    struct buffer text = {0};
    bool ok;

    if (file->comments.length > 0)
        buffer_add(&text, file->comments.data, file->comments.length);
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
static bool autosave_path(const struct edited_file *file, char path[FILE_PATH_SIZE],
                          struct error *error)
{
    char folder[FILE_PATH_SIZE], stem[MAP_NAME_SIZE], name[2 * MAP_NAME_SIZE];
    const char *rest = file->path;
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

bool edited_file_autosave(const struct edited_file *file, const struct map *map,
                          struct error *error)
{
    char path[FILE_PATH_SIZE];

    if (!autosave_path(file, path, error))
        return false;
    if (!map_edits_same_map(map, &file->saved))
        return file_make_parents(path, 0700, error) && write_map(file, path, map, error);
    return !file_exists(path) || remove(path) == 0 || error_system(error, "%s", path);
}

bool edited_file_recover(const struct edited_file *file, struct map *map)
{
    char path[FILE_PATH_SIZE];
    struct error error;

    return autosave_path(file, path, &error) && map_file_load(map, path, MAP_DRAFT, &error) &&
           !map_edits_same_map(map, &file->saved);
}

bool edited_file_save(struct edited_file *file, const struct map *map, struct error *error)
{
    struct error ignored;

    if (!write_map(file, file->path, map, error))
        return false;
    file->saved = *map;
    file->exists = true;
    edited_file_autosave(file, map, &ignored);
    return true;
}

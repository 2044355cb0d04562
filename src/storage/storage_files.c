#include "storage/storage_files.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/path.h"
#include "base/text.h"
#include "base/xdg.h"

enum { MAX_SET_ASIDE = 100 };

static struct storage_files *files_of(struct user_storage *storage)
{
    return (struct storage_files *)storage;
}

static bool uses_config_option(const struct storage_files *files, const char *name)
{
    return files->config && strcmp(name, "settings") == 0;
}

/* Leaves the text's path in files->path. */
static bool locate(struct storage_files *files, const char *name, struct error *error)
{
    char file[64];

    if (uses_config_option(files, name))
        return text_copy(files->path, sizeof files->path, files->config) ||
               error_set(error, "the path of the settings file is too long");
    snprintf(file, sizeof file, "%s.ini", name);
    return xdg_path(strcmp(name, "settings") == 0 ? XDG_CONFIG : XDG_DATA, file, files->path,
                    error);
}

static bool load(struct user_storage *storage, const char *name, struct buffer *out,
                 struct error *error)
{
    struct storage_files *files = files_of(storage);

    if (uses_config_option(files, name))
        return file_read(files->config, FILE_TYPED_MAX, out, error);

    /* Someone with no home has saved nothing, and may still play. */
    if (locate(files, name, error) && file_exists(files->path))
        return file_read(files->path, FILE_TYPED_MAX, out, error);
    buffer_add(out, "", 0);
    return buffer_check(out, error);
}

static bool apply(struct storage_files *files, const char *name, const struct buffer *change,
                  struct error *error)
{
    struct buffer text = {0};
    bool ok = load(&files->storage, name, &text, error) &&
              (ini_change_apply(change->data, change->length, &text, FILE_TYPED_MAX, error) ||
               error_prefix(error, "%s", files->path)) &&
              file_write(files->path, text.data, text.length, error);

    buffer_free(&text);
    return ok;
}

static bool apply_locked(struct user_storage *storage, const char *name,
                         const struct buffer *change, struct error *error)
{
    struct storage_files *files = files_of(storage);

    if (!locate(files, name, error) || !file_make_parents(files->path, 0700, error))
        return false;

    int lock = file_lock_folder(files->path, error);

    if (lock < 0)
        return false;

    bool ok = apply(files, name, change, error);

    close(lock);
    return ok;
}

static bool set_aside(struct user_storage *storage, const char *name, struct error *error)
{
    struct storage_files *files = files_of(storage);
    const struct error fault = *error;
    char aside[FILE_PATH_SIZE + 16];

    if (!locate(files, name, error))
        return false;
    snprintf(aside, sizeof aside, "%s.damaged", files->path);
    for (int n = 2; n <= MAX_SET_ASIDE && file_exists(aside); n++)
        snprintf(aside, sizeof aside, "%s.damaged-%d", files->path, n);
    if (rename(files->path, aside) != 0)
        return error_system(error, "%s; it cannot be moved aside", fault.text);
    error_set(error, "%s; it is kept as %s", fault.text, path_name(aside));
    return true;
}

static const char *location(struct user_storage *storage, const char *name)
{
    struct error ignored;

    return locate(files_of(storage), name, &ignored) ? files_of(storage)->path : name;
}

struct user_storage *storage_files_open(struct storage_files *files, const char *config)
{
    *files = (struct storage_files){
        .storage = {load, apply_locked, set_aside, .location = location}, .config = config};
    return &files->storage;
}

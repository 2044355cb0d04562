#include "storage/replay_files.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/xdg.h"

static const char *const folder_paths[] = {
    [REPLAYS_RECENT] = "replays/recent/", [REPLAYS_KEPT] = "replays/"};
static const char ending[] = ".replay";

bool replay_file_load(struct replay *replay, const char *path, struct error *error)
{
    struct buffer bytes = {0};

    if (!file_read(path, REPLAY_MAX_BYTES, &bytes, error))
        return false;

    bool ok = replay_decode(replay, bytes.data, bytes.length, error);

    buffer_free(&bytes);
    return ok || error_prefix(error, "%s", path);
}

bool replay_file_save(const struct replay *replay, const char *path, struct error *error)
{
    struct replay stamped = *replay;
    struct buffer bytes = {0};

    if (!stamped.played_at)
        stamped.played_at = (uint64_t)time(NULL);

    bool ok =
        replay_encode(&stamped, &bytes, error) && file_write(path, bytes.data, bytes.length, error);

    buffer_free(&bytes);
    return ok;
}

bool replay_file_path(enum replay_folder folder, const char *name, char path[FILE_PATH_SIZE],
                      struct error *error)
{
    char below[FILE_PATH_SIZE];

    snprintf(below, sizeof below, "%s%s", folder_paths[folder], name);
    return xdg_path(XDG_DATA, below, path, error);
}

struct folder replay_file_list(enum replay_folder folder)
{
    struct folder files = {0};
    char path[FILE_PATH_SIZE];
    struct error ignored;

    if (replay_file_path(folder, "", path, &ignored))
        folder_list(&files, path, ending, &ignored);
    return files;
}

/* Never drops `newest`, which may sort first if the clock has been put back. */
static void drop_oldest(const char *newest)
{
    struct folder files = replay_file_list(REPLAYS_RECENT);
    int excess = files.count - RECENT_REPLAYS;

    for (int i = 0; i < files.count && excess > 0; i++) {
        char path[FILE_PATH_SIZE];
        struct error ignored;

        if (replay_file_path(REPLAYS_RECENT, files.names[i], path, &ignored) &&
            strcmp(path, newest) != 0) {
            unlink(path);
            excess--;
        }
    }
    folder_free(&files);
}

/* Names are in UTC, so that they sort by age wherever and whenever they were made. */
static bool choose_path(enum replay_folder folder, time_t when, char path[FILE_PATH_SIZE],
                        struct error *error)
{
    char name[REPLAY_FILE_NAME_SIZE];
    struct tm date;

    if (!gmtime_r(&when, &date))
        date = (struct tm){0};

    size_t length = strftime(name, sizeof name, "%Y%m%d-%H%M%S", &date);

    for (int serial = 1; serial < 100; serial++) {
        snprintf(name + length, sizeof name - length, "-%02d%s", serial, ending);
        if (!replay_file_path(folder, name, path, error))
            return false;
        if (!file_exists(path))
            return true;
    }
    return error_set(error, "%s: cannot find a free name for the replay", path);
}

/* Under the folder's lock, or two copies of the game could choose the same name. */
static bool store_locked(const struct replay *replay, enum replay_folder folder,
                         char path[FILE_PATH_SIZE], struct error *error)
{
    time_t when = replay->played_at ? (time_t)replay->played_at : time(NULL);

    if (!choose_path(folder, when, path, error) || !replay_file_save(replay, path, error))
        return false;
    if (folder == REPLAYS_RECENT)
        drop_oldest(path);
    return true;
}

bool replay_file_store(const struct replay *replay, enum replay_folder folder,
                       char path[FILE_PATH_SIZE], struct error *error)
{
    if (!replay_file_path(folder, ending, path, error) || !file_make_parents(path, 0700, error))
        return false;

    int lock = file_lock_folder(path, error);

    if (lock < 0)
        return false;

    bool ok = store_locked(replay, folder, path, error);

    close(lock);
    return ok;
}

#include "app/boom/recorder.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "store/replayfile.h"

bool recorder_check(const char *path, struct error *error)
{
    char copy[FILE_PATH_SIZE];
    struct stat status;
    bool exists = stat(path, &status) == 0;

    if (*path == '\0' || !text_copy(copy, sizeof copy, path))
        return error_set(error, "--record: that is no file's name");
    if (exists && S_ISDIR(status.st_mode))
        errno = EISDIR;
    else if (access(exists ? path : dirname(copy), W_OK) == 0)
        return true;
    return error_system(error, "%s", path);
}

static void number_path(const struct recorder *recorder, char out[FILE_PATH_SIZE])
{
    const char *path = recorder->path, *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *ending = strrchr(name, '.');

    if (!ending || ending == name)
        ending = name + strlen(name);
    if (recorder->rounds == 0)
        text_copy(out, FILE_PATH_SIZE, path);
    else
        snprintf(out, FILE_PATH_SIZE, "%.*s-%d%s", (int)(ending - path), path, recorder->rounds + 1,
                 ending);
}

void recorder_round_abandoned(void *context, const struct replay *replay)
{
    struct recorder *recorder = context;
    char path[FILE_PATH_SIZE];
    struct error error;

    if (!recorder->path)
        return;
    number_path(recorder, path);
    if (replayfile_save(replay, path, &error)) {
        recorder->rounds++;
        return;
    }
    ui_toast(recorder->ui, INK_BAD, "%s", error.text);
    if (!recorder->failed)
        recorder->error = error;
    recorder->failed = true;
}

void recorder_round_finished(void *context, const struct round_report *report)
{
    struct recorder *recorder = context;
    char path[FILE_PATH_SIZE];
    struct error error;

    if (!report->replay)
        return;
    if (!replayfile_shelve(report->replay, SHELF_RECENT, path, &error))
        ui_toast(recorder->ui, INK_WARN, "The replay was not saved: %s", error.text);
    recorder_round_abandoned(recorder, report->replay);
}

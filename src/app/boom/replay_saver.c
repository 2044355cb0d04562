#include "app/boom/replay_saver.h"

#include <stdio.h>
#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "storage/replay_files.h"

bool recorder_check(const char *path, struct error *error)
{
    if (*path == '\0' || strlen(path) >= FILE_PATH_SIZE)
        return error_set(error, "--record: that is no file's name");
    return file_can_write(path) || error_system(error, "%s", path);
}

static void number_path(const struct recorder *recorder, char out[FILE_PATH_SIZE])
{
    const char *path = recorder->path;
    const char *ending = path_ending(path);

    if (recorder->rounds == 0)
        text_copy(out, FILE_PATH_SIZE, path);
    else
        snprintf(out, FILE_PATH_SIZE, "%.*s-%d%s", (int)(ending - path), path, recorder->rounds + 1,
                 ending);
}

static void save_where_asked(struct recorder *recorder, const struct replay *replay)
{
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

    if (!replayfile_shelve(report->replay, SHELF_RECENT, path, &error))
        ui_toast(recorder->ui, INK_WARN, "The replay was not saved: %s", error.text);
    save_where_asked(recorder, report->replay);
}

void recorder_round_abandoned(void *context, const struct replay *replay)
{
    save_where_asked(context, replay);
}

#include "app/boom/replay_saver.h"

#include <stdio.h>
#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "storage/replay_files.h"

bool replay_saver_check(const char *path, struct error *error)
{
    if (*path == '\0' || strlen(path) >= FILE_PATH_SIZE)
        return error_set(error, "--record: that is no file's name");
    return file_can_write(path) || error_system(error, "%s", path);
}

static void number_path(const struct replay_saver *saver, char out[FILE_PATH_SIZE])
{
    const char *path = saver->path;
    const char *ending = path_ending(path);

    if (saver->rounds == 0)
        text_copy(out, FILE_PATH_SIZE, path);
    else
        snprintf(out, FILE_PATH_SIZE, "%.*s-%d%s", (int)(ending - path), path, saver->rounds + 1,
                 ending);
}

static void save_to_record_path(struct replay_saver *saver, const struct replay *replay)
{
    char path[FILE_PATH_SIZE];
    struct error error;

    if (!saver->path)
        return;
    number_path(saver, path);
    if (replay_file_save(replay, path, &error)) {
        saver->rounds++;
        return;
    }
    ui_toast(saver->ui, INK_BAD, "%s", error.text);
    if (!saver->failed)
        saver->error = error;
    saver->failed = true;
}

void replay_saver_round_finished(void *context, const struct round_report *report)
{
    struct replay_saver *saver = context;
    char path[FILE_PATH_SIZE];
    struct error error;

    saver->ui->last_replay[0] = '\0';
    if (replay_file_store(report->replay, REPLAYS_RECENT, path, &error))
        text_copy(saver->ui->last_replay, sizeof saver->ui->last_replay, path_name(path));
    else
        ui_toast(saver->ui, INK_WARN, "The replay was not saved: %s", error.text);
    save_to_record_path(saver, report->replay);
}

void replay_saver_round_abandoned(void *context, const struct replay *replay)
{
    save_to_record_path(context, replay);
}

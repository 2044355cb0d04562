#include "app/boom-jam/game_log.h"

#include <stdio.h>
#include <time.h>

void game_log_flush(struct game_log *log)
{
    if (log->lines.length > 0) {
        fwrite(log->lines.data, 1, log->lines.length, stdout);
        fflush(stdout);
    }
    buffer_free(&log->lines);
}

void game_log_line(void *context, int tick, int id, const char *text)
{
    struct game_log *log = context;
    time_t now = time(NULL);
    struct tm local;
    char date[32] = "";

    if (localtime_r(&now, &local))
        strftime(date, sizeof date, "%Y-%m-%d %H:%M:%S", &local);
    buffer_printf(&log->lines, "[%s][tick:%03d]", date, tick);
    if (id != GAME_LOG_NOBODY)
        buffer_printf(&log->lines, "[player:%d]", id);
    buffer_printf(&log->lines, " %s\n", text);
    if (log->live)
        game_log_flush(log);
}

void game_log_start(struct game_log *log, int number, int games, int32_t seed)
{
    char text[80];

    snprintf(text, sizeof text, "Game %d of %d, seed %d", number, games, seed);
    game_log_line(log, 0, GAME_LOG_NOBODY, text);
}

static void log_list(struct game_log *log, int tick, struct buffer *text)
{
    if (!text->failed)
        game_log_line(log, tick, GAME_LOG_NOBODY, text->data);
    buffer_free(text);
}

void game_log_end(struct game_log *log, const struct jam_record *record)
{
    struct buffer text = {0};

    for (int id = 0; id < JAM_PLAYERS; id++)
        buffer_printf(&text, "%s%s: %d", id == 0 ? "Scores: " : ", ", record->names.of[id],
                      record->results[id].score);
    log_list(log, record->count, &text);
    for (int rank = 1; rank <= JAM_PLAYERS; rank++)
        for (int id = 0; id < JAM_PLAYERS; id++)
            if (record->results[id].rank == rank)
                buffer_printf(&text, "%s%s", rank == 1 ? "Game ended, ranked players: " : ", ",
                              record->names.of[id]);
    log_list(log, record->count, &text);
    buffer_printf(&text, "Game duration: %.3f s", (double)record->play_us / 1e6);
    log_list(log, record->count, &text);
}

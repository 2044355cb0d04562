/* One game's log, in the contest's form: [date time][tick:007][player:2] text. */
#ifndef BOOM_APP_JAM_GAME_LOG_H
#define BOOM_APP_JAM_GAME_LOG_H

#include "jam/record.h"

enum { GAME_LOG_NOBODY = -1 };

/*
 * Zeroed, it holds its lines until game_log_flush(), so that games side by side do not interleave.
 */
struct game_log {
    bool live; /* print each line at once */
    struct buffer lines;
};

/* `context` is a struct game_log. This has the shape of jam_match's on_log. */
void game_log_line(void *context, int tick, int id, const char *text);

void game_log_start(struct game_log *log, int number, int games, int32_t seed);
void game_log_end(struct game_log *log, const struct jam_record *record);

/* Prints what is held, and frees it. */
void game_log_flush(struct game_log *log);

#endif

/* One game's log, in the contest's form: [date time][tick:007][player:2] text. */
#ifndef BOOM_APP_JAM_LOG_H
#define BOOM_APP_JAM_LOG_H

#include "jam/record.h"

enum { LOG_NOBODY = -1 };

/* Zeroed, it holds its lines until log_flush(), so that games side by side do not interleave. */
struct log {
    bool live; /* print each line at once */
    struct buffer lines;
};

/* `context` is a struct log. This has the shape of jam_match's on_news. */
void log_line(void *context, int tick, int id, const char *text);

void log_opening(struct log *log, int number, int games, int32_t seed);
void log_closing(struct log *log, const struct jam_record *record);

/* Prints what is held, and frees it. */
void log_flush(struct log *log);

#endif

#include "jam/record.h"

#include <stdlib.h>
#include <string.h>

void jam_record_free(struct jam_record *record)
{
    for (int id = 0; id < JAM_PLAYERS; id++)
        buffer_free(&record->results[id].errors);
    free(record->frames);
    *record = (struct jam_record){0};
}

bool jam_record_add(struct jam_record *record, const struct jam_frame *frame, struct error *error)
{
    if (record->count == record->capacity) {
        int capacity = record->capacity + jam_contest_rules.sudden_death + JAM_CELLS;
        struct jam_frame *frames = realloc(record->frames, (size_t)capacity * sizeof *frames);

        if (!frames)
            return error_set(error, "out of memory");
        record->frames = frames;
        record->capacity = capacity;
    }
    record->frames[record->count++] = *frame;
    return true;
}

bool jam_record_sync(struct jam_record *copy, const struct jam_record *record, struct error *error)
{
    copy->config = record->config;
    copy->names = record->names;
    for (int id = 0; id < JAM_PLAYERS; id++) {
        const struct buffer *all = &record->results[id].errors;
        struct buffer errors = copy->results[id].errors;

        if (all->length > errors.length)
            buffer_add(&errors, all->data + errors.length, all->length - errors.length);
        copy->results[id] = record->results[id];
        copy->results[id].errors = errors;
    }
    while (copy->count < record->count)
        if (!jam_record_add(copy, &record->frames[copy->count], error))
            return false;
    return true;
}

/* A line without a tick, such as the rest of a stack trace, has that of the line before. */
bool jam_record_next_error(const struct jam_record *record, int id,
                           struct jam_error_line *error_line)
{
    static const char mark[] = "Tick#";
    const char *line =
        error_line->text ? error_line->text + error_line->length : record->results[id].errors.data;

    if (!line)
        return false;
    line += strspn(line, "\n");
    if (*line == '\0')
        return false;
    if (strncmp(line, mark, strlen(mark)) == 0) {
        char *rest;
        long tick = strtol(line + strlen(mark), &rest, 10);

        error_line->tick = tick < 0 || tick > JAM_TICKS_MAX ? JAM_TICKS_MAX : (int)tick;
        line = rest + (*rest == ' ');
    }
    error_line->text = line;
    error_line->length = (int)strcspn(line, "\n");
    return true;
}

int jam_record_nearest_error(const struct jam_record *record, int tick, int way)
{
    int nearest = 0;

    for (int id = 0; id < JAM_PLAYERS; id++)
        for (struct jam_error_line error_line = {0};
             jam_record_next_error(record, id, &error_line);)
            if (error_line.tick > 0 && (error_line.tick - tick) * way > 0 &&
                (nearest == 0 || (error_line.tick - nearest) * way < 0))
                nearest = error_line.tick;
    return nearest;
}

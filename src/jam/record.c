/* Keeping, writing and verifying a record. record_read.c reads one. */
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

bool jam_record_follow(struct jam_record *copy, const struct jam_record *record,
                       struct error *error)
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
bool jam_record_next_fault(const struct jam_record *record, int id, struct jam_fault *fault)
{
    static const char mark[] = "Tick#";
    const char *line = fault->text ? fault->text + fault->length : record->results[id].errors.data;

    if (!line)
        return false;
    line += strspn(line, "\n");
    if (*line == '\0')
        return false;
    if (strncmp(line, mark, strlen(mark)) == 0) {
        char *rest;
        long tick = strtol(line + strlen(mark), &rest, 10);

        fault->tick = tick < 0 || tick > JAM_TICKS_MAX ? JAM_TICKS_MAX : (int)tick;
        line = rest + (*rest == ' ');
    }
    fault->text = line;
    fault->length = (int)strcspn(line, "\n");
    return true;
}

int jam_record_fault_near(const struct jam_record *record, int tick, int way)
{
    int nearest = 0;

    for (int id = 0; id < JAM_PLAYERS; id++)
        for (struct jam_fault fault = {0}; jam_record_next_fault(record, id, &fault);)
            if (fault.tick > 0 && (fault.tick - tick) * way > 0 &&
                (nearest == 0 || (fault.tick - nearest) * way < 0))
                nearest = fault.tick;
    return nearest;
}

static void put_key(struct buffer *out, int id)
{
    jam_put_text(out, id == 0 ? "{" : ",", jam_id_words[id]);
}

static void put_optional(struct buffer *out, const char *before, const char *text)
{
    jam_put(out, before);
    if (*text)
        buffer_add_json(out, text);
    else
        jam_put(out, "null");
}

static void write_summary(const struct jam_record *record, struct buffer *out)
{
    jam_put(out, "{\"players\":");
    for (int id = 0; id < JAM_PLAYERS; id++) {
        const struct jam_result *result = &record->results[id];

        put_key(out, id);
        jam_put_text(out, ":{\"id\":", jam_id_words[id]);
        jam_put_text(out, ",\"name\":", record->names.of[id]);
        jam_put_int(out, ",\"score\":", result->score);
        jam_put_int(out, ",\"rank\":", result->rank);
        jam_put_text(out, ",\"errors\":", result->errors.data ? result->errors.data : "");
        put_optional(out, ",\"websiteId\":", result->website);
        jam_put(out, ",\"botId\":null,\"points\":null,\"deltaPoints\":null}");
    }
    jam_put_seconds(out, "},\"errors\":\"\",\"initDuration\":", record->start_us);
    jam_put_seconds(out, ",\"gameDuration\":", record->play_us);
    jam_put(out, ",\"standardOutput\":\"\",\"standardError\":\"\"}");
}

static void write_answers(const struct jam_frame *frame, struct buffer *out)
{
    jam_put(out, ",\"actions\":");
    for (int id = 0; id < JAM_PLAYERS; id++) {
        enum jam_action action = frame->actions[id];

        put_key(out, id);
        put_optional(out, ":", action == JAM_NO_ACTION ? "" : jam_action_words[action]);
    }
    jam_put(out, "},\"latencies\":");
    for (int id = 0; id < JAM_PLAYERS; id++) {
        put_key(out, id);
        if (frame->actions[id] == JAM_NO_ACTION)
            jam_put(out, ":null");
        else
            jam_put_seconds(out, ":", frame->latency_us[id]);
    }
    jam_put(out, "}");
}

void jam_record_write(const struct jam_record *record, struct buffer *out)
{
    jam_put(out, "{\"configuration\":");
    jam_config_write(&record->config, out);
    jam_put(out, ",\"summary\":");
    write_summary(record, out);
    jam_put(out, ",\"ticks\":[");
    for (int i = 0; i < record->count; i++) {
        jam_put(out, i == 0 ? "{\"state\":" : ",{\"state\":");
        jam_state_write(&record->frames[i].game, &record->names, out);
        write_answers(&record->frames[i], out);
        jam_put(out, "}");
    }
    jam_put(out, "]}");
}

static int exit_tick(const struct jam_record *record, int id)
{
    for (struct jam_fault fault = {0}; jam_record_next_fault(record, id, &fault);)
        if (strncmp(fault.text, JAM_EXIT_TEXT, strlen(JAM_EXIT_TEXT)) == 0)
            return fault.tick;
    return 0;
}

static bool look_alike(const struct jam_game *a, const struct jam_game *b)
{
    static const struct jam_names nameless;
    struct buffer first = {0}, second = {0};

    jam_state_write(a, &nameless, &first);
    jam_state_write(b, &nameless, &second);

    bool alike = !first.failed && !second.failed && strcmp(first.data, second.data) == 0;

    buffer_free(&first);
    buffer_free(&second);
    return alike;
}

static bool verify_results(const struct jam_record *record, const struct jam_game *game,
                           struct error *error)
{
    if (!game->finished)
        return error_set(error, "the replay stops at tick %d, before the game's end", game->tick);
    for (int id = 0; id < JAM_PLAYERS; id++)
        if (record->results[id].score != game->players[id].score ||
            record->results[id].rank != jam_rank(game, id))
            return error_set(error, "the summary of player %d differs from the game", id);
    return true;
}

bool jam_record_verify(const struct jam_record *record, struct error *error)
{
    struct jam_game game;
    int exits[JAM_PLAYERS];

    for (int id = 0; id < JAM_PLAYERS; id++)
        exits[id] = exit_tick(record, id);
    jam_begin(&game, &record->config.rules, record->config.seed);
    for (int i = 0; i < record->count; i++) {
        if (game.finished)
            return error_set(error, "the replay goes on after the game's end");
        if (i > 0)
            jam_step(&game, record->frames[i - 1].actions);
        if (game.finished)
            game.tick--;
        for (int id = 0; id < JAM_PLAYERS; id++)
            if (exits[id] == game.tick && !game.finished)
                jam_kill(&game, id);
        if (!look_alike(&game, &record->frames[i].game))
            return error_set(error, "tick %d does not follow from the seed and the actions", i + 1);
    }
    return verify_results(record, &game, error);
}

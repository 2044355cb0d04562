/* Reads a record from the contest's replay file. */
#define ZLIB_CONST

#include <limits.h>
#include <string.h>
#include <zlib.h>

#include "jam/record.h"

static bool is_gzip(const char *bytes, size_t count)
{
    return count >= 2 && memcmp(bytes, "\x1f\x8b", 2) == 0;
}

bool jam_record_sniff(const char *bytes, size_t count)
{
    size_t at = text_mark_length(bytes, count);

    while (at < count && bytes[at] && strchr(" \t\r\n", bytes[at]))
        at++;
    return is_gzip(bytes, count) || (at < count && bytes[at] == '{');
}

/* Stops soon after JAM_RECORD_MAX, which the caller checks. */
static bool unpack(const char *bytes, size_t count, struct buffer *out)
{
    enum { GZIP_ONLY = 16 + MAX_WBITS };
    z_stream stream = {.next_in = (const Bytef *)bytes, .avail_in = (uInt)count};
    int status = inflateInit2(&stream, GZIP_ONLY);

    while (status == Z_OK && out->length <= JAM_RECORD_MAX && !out->failed) {
        Bytef chunk[16384];

        stream.next_out = chunk;
        stream.avail_out = sizeof chunk;
        status = inflate(&stream, Z_NO_FLUSH);
        buffer_add(out, chunk, sizeof chunk - stream.avail_out);
    }
    inflateEnd(&stream);
    return !out->failed && (status == Z_OK || status == Z_STREAM_END);
}

static int64_t read_microseconds(struct jam_reader from, const char *key)
{
    double seconds = json_number_value(json_object_get(from.object, key));

    return seconds > 0 && seconds < INT_MAX ? (int64_t)(seconds * 1e6 + 0.5) : 0;
}

static void read_errors(struct buffer *errors, const char *text)
{
    while (*text) {
        char line[1024];
        size_t length = strcspn(text, "\n");

        text_copy_part(line, sizeof line, text, length);
        text_clean(line, sizeof line, line, sizeof line);
        buffer_printf(errors, "%s%s", errors->length ? "\n" : "", line);
        text += length + (text[length] == '\n');
    }
}

static void read_summary(struct jam_record *record, struct jam_reader from)
{
    for (int id = 0; id < JAM_PLAYERS; id++) {
        struct jam_reader player =
            jam_get_object(jam_get_object(from, "players"), jam_id_words[id]);
        struct jam_result *result = &record->results[id];
        const char *errors = json_string_value(json_object_get(player.object, "errors"));
        const char *website = json_string_value(json_object_get(player.object, "websiteId"));

        text_clean(record->names.of[id], JAM_NAME_SIZE, jam_get_text(player, "name"), INT_MAX);
        result->score = jam_get_int(player, "score", 0, INT_MAX);
        result->rank = jam_get_int(player, "rank", 1, JAM_PLAYERS);
        read_errors(&result->errors, errors ? errors : "");
        text_clean(result->website, JAM_GUID_SIZE, website ? website : "", INT_MAX);
    }
    record->start_us = read_microseconds(from, "initDuration");
    record->play_us = read_microseconds(from, "gameDuration");
}

static void read_frame(struct jam_frame *frame, struct jam_reader from)
{
    jam_state_read(&frame->game, jam_get_object(from, "state"));

    struct jam_reader actions = jam_get_object(from, "actions");
    struct jam_reader latencies = jam_get_object(from, "latencies");

    for (int id = 0; id < JAM_PLAYERS; id++) {
        const char *key = jam_id_words[id];

        frame->actions[id] = json_is_null(json_object_get(actions.object, key))
                                 ? JAM_NO_ACTION
                                 : jam_get_word(actions, key, jam_action_words, JAM_ACTIONS);
        frame->latency_us[id] = read_microseconds(latencies, key);
    }
}

static bool read_record(struct jam_record *record, json_t *root, struct error *error)
{
    bool failed = false;
    struct jam_reader from = {root, &failed, error};
    const json_t *ticks = json_object_get(root, "ticks");
    size_t count = json_array_size(ticks);

    record->config.rules = jam_contest_rules;
    jam_config_read(&record->config, jam_get_object(from, "configuration"));
    read_summary(record, jam_get_object(from, "summary"));
    jam_require(from, count > 0 && count <= JAM_TICKS_MAX, "ticks", "a list of one game's states");
    if (failed)
        return error_prefix(error, "not a Bomberjam replay");
    for (size_t i = 0; i < count; i++) {
        struct jam_frame frame = {.game.rules = record->config.rules};

        from.object = json_array_get(ticks, i);
        read_frame(&frame, from);
        if (failed || !jam_record_add(record, &frame, error))
            return error_prefix(error, "tick %zu", i + 1);
    }
    return true;
}

static bool parse_text(struct jam_record *record, const char *path, const char *text, size_t length,
                       struct error *error)
{
    if (length > JAM_RECORD_MAX)
        return error_set(error, "%s: the replay is too large (the limit is %d MB, unpacked)", path,
                         JAM_RECORD_MAX / FILE_MEGABYTE);

    json_t *root = jam_json_parse(path, text, length, error);
    bool ok = root && (read_record(record, root, error) || error_prefix(error, "%s", path));

    json_decref(root);
    if (!ok)
        jam_record_free(record);
    return ok;
}

bool jam_record_parse(struct jam_record *record, const char *path, const char *bytes, size_t count,
                      struct error *error)
{
    if (!is_gzip(bytes, count))
        return parse_text(record, path, bytes, count, error);

    struct buffer text = {0};
    bool ok = false;

    if (unpack(bytes, count, &text))
        ok = parse_text(record, path, text.data, text.length, error);
    else
        error_set(error, "%s: %s", path,
                  text.failed ? "out of memory" : "the gzip data is damaged or cut short");

    buffer_free(&text);
    return ok;
}

/* Writes a record as the contest's replay file. */
#include "jam/record.h"

static void put_key(struct buffer *out, int id)
{
    json_put_text(out, id == 0 ? "{" : ",", jam_id_words[id]);
}

static void put_optional(struct buffer *out, const char *before, const char *text)
{
    json_put(out, before);
    if (*text)
        buffer_add_json(out, text);
    else
        json_put(out, "null");
}

static void write_summary(const struct jam_record *record, struct buffer *out)
{
    json_put(out, "{\"players\":");
    for (int id = 0; id < JAM_PLAYERS; id++) {
        const struct jam_result *result = &record->results[id];

        put_key(out, id);
        json_put_text(out, ":{\"id\":", jam_id_words[id]);
        json_put_text(out, ",\"name\":", record->names.of[id]);
        json_put_int(out, ",\"score\":", result->score);
        json_put_int(out, ",\"rank\":", result->rank);
        json_put_text(out, ",\"errors\":", result->errors.data ? result->errors.data : "");
        put_optional(out, ",\"websiteId\":", result->website);
        json_put(out, ",\"botId\":null,\"points\":null,\"deltaPoints\":null}");
    }
    json_put_seconds(out, "},\"errors\":\"\",\"initDuration\":", record->start_us);
    json_put_seconds(out, ",\"gameDuration\":", record->play_us);
    json_put(out, ",\"standardOutput\":\"\",\"standardError\":\"\"}");
}

static void write_answers(const struct jam_frame *frame, struct buffer *out)
{
    json_put(out, ",\"actions\":");
    for (int id = 0; id < JAM_PLAYERS; id++) {
        enum jam_action action = frame->actions[id];

        put_key(out, id);
        put_optional(out, ":", action == JAM_NO_ACTION ? "" : jam_action_words[action]);
    }
    json_put(out, "},\"latencies\":");
    for (int id = 0; id < JAM_PLAYERS; id++) {
        put_key(out, id);
        if (frame->actions[id] == JAM_NO_ACTION)
            json_put(out, ":null");
        else
            json_put_seconds(out, ":", frame->latency_us[id]);
    }
    json_put(out, "}");
}

void jam_record_write(const struct jam_record *record, struct buffer *out)
{
    json_put(out, "{\"configuration\":");
    jam_config_write(&record->config, out);
    json_put(out, ",\"summary\":");
    write_summary(record, out);
    json_put(out, ",\"ticks\":[");
    for (int i = 0; i < record->count; i++) {
        json_put(out, i == 0 ? "{\"state\":" : ",{\"state\":");
        jam_state_write(&record->frames[i].game, &record->names, out);
        write_answers(&record->frames[i], out);
        json_put(out, "}");
    }
    json_put(out, "]}");
}

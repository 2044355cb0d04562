/* Writes a record as the contest's replay file. */
#include "jam/record.h"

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

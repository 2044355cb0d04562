#include "server/requests/community_requests.h"

#include "base/parse.h"
#include "base/text.h"
#include "content/map_file.h"
#include "server/commands/command_words.h"
#include "server/queries/key_queries.h"
#include "server/queries/match_queries.h"
#include "server/queries/report_queries.h"
#include "server/queries/upload_queries.h"

static void send_text(const struct requester *requester, enum message_type type, const char *text)
{
    struct message message = {.type = type};

    text_copy(message.text, sizeof message.text, text);
    connection_send(requester->connection, &message);
}

static void send_done(const struct requester *requester, const char *text)
{
    send_text(requester, MESSAGE_DONE, text);
}

static void send_keys(const struct requester *requester, const struct key_list *list)
{
    connection_send(requester->connection, &(struct message){MESSAGE_KEYS, .keys = *list});
}

void request_keys(struct requester requester, const struct request *request)
{
    (void)request;
    query_keys(requester, "", send_keys);
}

static void send_code(const struct requester *requester, const char *code)
{
    send_text(requester, MESSAGE_LINK_CODE, code);
}

void request_link_code(struct requester requester, const struct request *request)
{
    (void)request;
    query_link_code(requester, send_code);
}

static void send_loss(const struct requester *requester, const char *text)
{
    send_text(requester, MESSAGE_LINK_LOSS, text);
}

void request_link(struct requester requester, const struct request *request)
{
    struct link_params params = {.confirmed = request->link.confirmed, .ask = send_loss};

    text_copy(params.key, sizeof params.key, requester.connection->greeting.key);
    text_copy(params.code, sizeof params.code, request->link.code);
    query_link(requester, &params, send_done);
}

void request_unlink(struct requester requester, const struct request *request)
{
    query_unlink(requester, request->text, false, send_done);
}

static void send_matches(const struct requester *requester, const struct match_list *list)
{
    connection_send(requester->connection, &(struct message){MESSAGE_MATCHES, .matches = *list});
}

void request_matches(struct requester requester, const struct request *request)
{
    query_matches(requester, request->text, send_matches);
}

static void send_uploads(const struct requester *requester, const struct uploads *uploads,
                         const struct upload_name *wanted, int64_t own)
{
    struct message message = {.type = MESSAGE_UPLOADS, .uploads.count = 0};
    struct upload_list *list = &message.uploads;

    (void)wanted;
    for (int i = 0; i < uploads->count && list->count < UPLOADS_PER_PLAYER; i++)
        if (uploads->list[i].owner == own)
            list->names[list->count++] = uploads->list[i].id;
    connection_send(requester->connection, &message);
}

void request_uploads(struct requester requester, const struct request *request)
{
    (void)request;
    query_uploads(requester, &(struct upload_name){0}, send_uploads);
}

void request_put_map(struct requester requester, const struct request *request)
{
    struct buffer text = {0};
    struct upload_name id;
    struct error error;

    if (!upload_name_parse(&id, CONTENT_MAP, request->map.id, &error)) {
        requester.refuse(&requester, error.text);
        return;
    }
    map_file_format(&request->map.map, &text);
    query_put_upload(requester, &id, &text, send_done);
    buffer_free(&text);
}

void request_delete_upload(struct requester requester, const struct request *request)
{
    query_delete_upload(requester, &request->upload, send_done);
}

void request_report(struct requester requester, const struct request *request)
{
    query_report(requester, request->report.name, request->report.reason, send_done);
}

bool request_from_report_line(struct request *report, const char *line)
{
    char copy[CHAT_SIZE];
    char *words = copy;

    text_copy(copy, sizeof copy, line);
    if (!parse_same_name(command_word(&words), "/report"))
        return false;
    report->type = REQUEST_REPORT;
    text_copy(report->report.name, sizeof report->report.name, command_word(&words));
    text_copy(report->report.reason, sizeof report->report.reason, words);
    return true;
}

#include "server/requests/dispatch.h"

#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "server/cluster/peers.h"
#include "server/commands/commands.h"
#include "server/login/login.h"
#include "server/requests/community_requests.h"
#include "server/requests/cup_requests.h"
#include "server/requests/record_requests.h"

enum {
    GREETING_MS = 30 * 1000,
    LOGIN_MS = 3 * 1000,
    COMMAND_MS = 30 * 1000,
    SILENT_MS = 30 * 1000,
};

/* Far above what a person can type. Past it, requests are dropped. */
static const struct rate request_rate = {500, 2000};
/* For requests that use the database or that other players see. */
static const struct rate expensive_rate = {30, 15000};

static void send_refusal(const struct requester *requester, const char *why)
{
    connection_refuse(requester->connection, requester->request, why);
}

static struct requester requester_of(struct connection *connection, const struct request *request)
{
    struct requester requester = {connection, .request = request->type, .refuse = send_refusal};

    text_copy(requester.key, sizeof requester.key, connection->identity.key);
    return requester;
}

static void on_latency(struct requester requester, const struct request *request)
{
    struct connection *connection = requester.connection;

    connection->latency = request->number;
    if (request->number < LATENCY_MAX)
        connection->silent_since = 0;
    else if (!connection->silent_since)
        connection->silent_since = clock_ms();
    hub_receive(connection->member, request);
}

/* A request with no handler goes to the hub. */
static const struct {
    void (*handler)(struct requester requester, const struct request *request);
    bool expensive;
} routes[REQUEST_COUNT] = {
    [REQUEST_CREATE] = {.handler = request_create, .expensive = true},
    [REQUEST_QUICK] = {.expensive = true},
    [REQUEST_JOIN] = {.handler = request_join, .expensive = true},
    [REQUEST_WATCH] = {.handler = request_join, .expensive = true},
    [REQUEST_CONFIGURE] = {.expensive = true},
    [REQUEST_RESTART] = {.expensive = true},
    [REQUEST_STOP] = {.expensive = true},
    [REQUEST_HOST] = {.expensive = true},
    [REQUEST_TEAM] = {.expensive = true},
    [REQUEST_READY] = {.expensive = true},
    [REQUEST_LATENCY] = {.handler = on_latency},
    [REQUEST_RENAME] = {.handler = request_rename, .expensive = true},
    [REQUEST_SAVE_TEXT] = {.handler = request_save_text},
    [REQUEST_LEADERBOARD] = {.handler = request_leaderboard, .expensive = true},
    [REQUEST_PROFILE] = {.handler = request_profile, .expensive = true},
    [REQUEST_REPLAY] = {.handler = request_replay, .expensive = true},
    [REQUEST_DAILY] = {.handler = request_daily, .expensive = true},
    [REQUEST_DAILY_REPLAY] = {.handler = request_daily_replay, .expensive = true},
    [REQUEST_FORGET] = {.handler = request_forget, .expensive = true},
    [REQUEST_CUP] = {.expensive = true},
    [REQUEST_OPEN_CUP] = {.handler = request_open_cup, .expensive = true},
    [REQUEST_CUP_LIST] = {.handler = request_cup_list, .expensive = true},
    [REQUEST_LEAGUE] = {.handler = request_league, .expensive = true},
    [REQUEST_KEEP_ROOM] = {.handler = request_keep_room, .expensive = true},
    [REQUEST_KEYS] = {.handler = request_keys, .expensive = true},
    [REQUEST_LINK_CODE] = {.handler = request_link_code, .expensive = true},
    [REQUEST_LINK] = {.handler = request_link, .expensive = true},
    [REQUEST_UNLINK] = {.handler = request_unlink, .expensive = true},
    [REQUEST_MATCHES] = {.handler = request_matches, .expensive = true},
    [REQUEST_UPLOADS] = {.handler = request_uploads, .expensive = true},
    [REQUEST_PUT_MAP] = {.handler = request_put_map, .expensive = true},
    [REQUEST_DELETE_UPLOAD] = {.handler = request_delete_upload, .expensive = true},
    [REQUEST_REPORT] = {.handler = request_report, .expensive = true},
};

/* A held node drops these, as it does ticks. */
static bool moves_a_room(enum request_type type)
{
    return type == REQUEST_PROCEED || type == REQUEST_RESTART || type == REQUEST_START ||
           type == REQUEST_CUP;
}

static bool serve(struct connection *connection, const struct request *request)
{
    int64_t now = clock_ms();

    if (!token_bucket_take(&connection->requests, request_rate, now) &&
        request->type != REQUEST_SAVE_TEXT && request->type != REQUEST_LEAVE)
        return true;
    if (cluster_is_held(connection->server) && moves_a_room(request->type))
        return true;
    if (routes[request->type].expensive &&
        !token_bucket_take(&connection->expensive_requests, expensive_rate, now))
        connection_refuse(connection, request->type, "Not so fast! Try again in a moment.");
    else if (routes[request->type].handler)
        routes[request->type].handler(requester_of(connection, request), request);
    else
        return hub_receive(connection->member, request);
    return true;
}

bool dispatch_request(struct connection *connection, const struct request *request)
{
    enum place place = connection->state == CONNECTION_NEW ? PLACE_CONNECTING : PLACE_LOBBY;
    struct request report;

    if (request_legality(request->type, place) == ILLEGAL)
        return false;
    if (connection->state == CONNECTION_COMMAND)
        return request->type == REQUEST_INPUT && command_take_input(connection, &request->input);
    if (request->type == REQUEST_SAY && connection->member &&
        request_from_report_line(&report, request->text))
        return serve(connection, &report);
    if (place != PLACE_CONNECTING)
        return serve(connection, request);
    if (!login_identify(connection, &request->greeting))
        return true;
    if (request->greeting.command[0])
        commands_run(connection);
    else
        login_begin(connection);
    return true;
}

void dispatch_check_timeouts(struct connection *connection)
{
    int64_t now = clock_ms();
    int64_t waited = now - connection->state_since;

    if (connection->state == CONNECTION_CLIENT) /* a timed mute may have ended */
        hub_mute(connection->member, connection_is_muted(connection));
    if (connection->state == CONNECTION_NEW && waited > GREETING_MS) {
        connection_drop(connection, "no greeting");
    } else if (connection->queued) {
        login_retry(connection);
    } else if (connection->state == CONNECTION_LOGIN && waited > LOGIN_MS) {
        login_stop_waiting(connection);
    } else if (connection->state == CONNECTION_COMMAND && waited > COMMAND_MS) {
        connection_dismiss(connection, connection->awaited_file.name[0]
                                           ? "No file came. Give it on standard input, with <FILE"
                                           : NO_RECORDS_TEXT);
    } else if (connection->state == CONNECTION_CLIENT && connection->silent_since &&
               now - connection->silent_since > SILENT_MS) {
        connection_dismiss(connection, "Your terminal has stopped answering.");
        connection->dropped = true;
    }
}

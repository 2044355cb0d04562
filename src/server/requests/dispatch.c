#include "server/requests/dispatch.h"

#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "server/cluster/peers.h"
#include "server/commands/commands.h"
#include "server/jobs/text_queue.h"
#include "server/login/login.h"
#include "server/queries/daily_queries.h"
#include "server/queries/player_queries.h"
#include "server/requests/community_requests.h"
#include "server/requests/cup_requests.h"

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

static void send_leaderboard(const struct requester *requester,
                             const struct leaderboard *leaderboard)
{
    connection_send(requester->connection,
                    &(struct message){.type = MESSAGE_LEADERBOARD, .leaderboard = *leaderboard});
}

static void on_leaderboard(struct connection *connection, const struct request *request)
{
    query_leaderboard(requester_of(connection, request), send_leaderboard);
}

static void send_profile(const struct requester *requester, const struct profile *profile)
{
    connection_send(requester->connection,
                    &(struct message){.type = MESSAGE_PROFILE, .profile = *profile});
}

static void on_profile(struct connection *connection, const struct request *request)
{
    query_profile(requester_of(connection, request), request->text, send_profile);
}

static void send_replay(const struct requester *requester, const struct buffer *replay)
{
    struct message message = {.type = MESSAGE_REPLAY_CHUNK};

    for (size_t at = 0; !message.chunk.last; at += CHUNK_MAX) {
        message.chunk.last = replay->length - at <= CHUNK_MAX;
        message.chunk.length = message.chunk.last ? (int)(replay->length - at) : CHUNK_MAX;
        memcpy(message.chunk.bytes, replay->data + at, (size_t)message.chunk.length);
        connection_send(requester->connection, &message);
    }
}

static void on_replay(struct connection *connection, const struct request *request)
{
    query_replay(requester_of(connection, request), request->id, send_replay);
}

static void send_daily(const struct requester *requester, const struct daily_board *board)
{
    connection_send(requester->connection, &(struct message){MESSAGE_DAILY, .daily = *board});
}

static void on_daily(struct connection *connection, const struct request *request)
{
    query_daily(requester_of(connection, request), send_daily);
}

static void on_daily_replay(struct connection *connection, const struct request *request)
{
    query_daily_replay(requester_of(connection, request), request->id, send_replay);
}

/* Of a daily, nothing is taken from the client but the wish to play it. */
static void on_create(struct connection *connection, const struct request *request)
{
    if (request->config.setup.mode == MODE_DAILY)
        query_play_daily(requester_of(connection, request));
    else
        hub_receive(connection->member, request);
}

static void on_forget(struct connection *connection, const struct request *request)
{
    query_forget(requester_of(connection, request), NULL);
}

static void on_rename(struct connection *connection, const struct request *request)
{
    struct error error;

    if (!login_rename(connection, request->text, &error))
        connection_refuse(connection, REQUEST_RENAME, error.text);
}

static void on_save_text(struct connection *connection, const struct request *request)
{
    text_queue_add(connection, &request->user_text);
}

static void on_latency(struct connection *connection, const struct request *request)
{
    connection->latency = request->number;
    if (request->number < LATENCY_MAX)
        connection->silent_since = 0;
    else if (!connection->silent_since)
        connection->silent_since = clock_ms();
    hub_receive(connection->member, request);
}

/* A request with no handler goes to the hub. */
static const struct {
    void (*handler)(struct connection *connection, const struct request *request);
    bool expensive;
    void (*query)(struct requester requester, const struct request *request); /* or this */
} routes[REQUEST_COUNT] = {
    [REQUEST_CREATE] = {.handler = on_create, .expensive = true},
    [REQUEST_QUICK] = {.expensive = true},
    [REQUEST_JOIN] = {.query = request_join, .expensive = true},
    [REQUEST_WATCH] = {.query = request_join, .expensive = true},
    [REQUEST_CONFIGURE] = {.expensive = true},
    [REQUEST_RESTART] = {.expensive = true},
    [REQUEST_STOP] = {.expensive = true},
    [REQUEST_HOST] = {.expensive = true},
    [REQUEST_TEAM] = {.expensive = true},
    [REQUEST_READY] = {.expensive = true},
    [REQUEST_LATENCY] = {.handler = on_latency},
    [REQUEST_RENAME] = {.handler = on_rename, .expensive = true},
    [REQUEST_SAVE_TEXT] = {.handler = on_save_text},
    [REQUEST_LEADERBOARD] = {.handler = on_leaderboard, .expensive = true},
    [REQUEST_PROFILE] = {.handler = on_profile, .expensive = true},
    [REQUEST_REPLAY] = {.handler = on_replay, .expensive = true},
    [REQUEST_DAILY] = {.handler = on_daily, .expensive = true},
    [REQUEST_DAILY_REPLAY] = {.handler = on_daily_replay, .expensive = true},
    [REQUEST_FORGET] = {.handler = on_forget, .expensive = true},
    [REQUEST_CUP] = {.expensive = true},
    [REQUEST_OPEN_CUP] = {.query = request_open_cup, .expensive = true},
    [REQUEST_CUP_LIST] = {.query = request_cup_list, .expensive = true},
    [REQUEST_LEAGUE] = {.query = request_league, .expensive = true},
    [REQUEST_KEEP_ROOM] = {.query = request_keep_room, .expensive = true},
    [REQUEST_KEYS] = {.query = request_keys, .expensive = true},
    [REQUEST_LINK_CODE] = {.query = request_link_code, .expensive = true},
    [REQUEST_LINK] = {.query = request_link, .expensive = true},
    [REQUEST_UNLINK] = {.query = request_unlink, .expensive = true},
    [REQUEST_MATCHES] = {.query = request_matches, .expensive = true},
    [REQUEST_UPLOADS] = {.query = request_uploads, .expensive = true},
    [REQUEST_PUT_MAP] = {.query = request_put_map, .expensive = true},
    [REQUEST_DELETE_UPLOAD] = {.query = request_delete_upload, .expensive = true},
    [REQUEST_REPORT] = {.query = request_report, .expensive = true},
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
        routes[request->type].handler(connection, request);
    else if (routes[request->type].query)
        routes[request->type].query(requester_of(connection, request), request);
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

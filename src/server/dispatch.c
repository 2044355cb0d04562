#include "server/dispatch.h"

#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "server/login.h"
#include "server/queries.h"
#include "server/write_queue.h"

/* Far above what a person can type. Past it, requests are dropped. */
static const struct rate request_rate = {500, 2000};
/* For requests that use the database or that other players see. */
static const struct rate expensive_rate = {30, 15000};

void dispatch_refuse(struct connection *connection, enum request_type type, const char *why)
{
    struct message message = {.type = MESSAGE_REFUSED, .refusal.request = type};

    text_copy(message.refusal.text, sizeof message.refusal.text, why);
    connection_send(connection, &message);
}

static void send_replay(struct connection *connection, const struct buffer *replay)
{
    struct message message = {.type = MESSAGE_REPLAY_CHUNK};

    for (size_t at = 0; !message.piece.last; at += CHUNK_MAX) {
        message.piece.last = replay->length - at <= CHUNK_MAX;
        message.piece.length = message.piece.last ? (int)(replay->length - at) : CHUNK_MAX;
        memcpy(message.piece.bytes, replay->data + at, (size_t)message.piece.length);
        connection_send(connection, &message);
    }
}

static void answer(struct connection *connection, const struct lookup *lookup, const char *error)
{
    if (error)
        dispatch_refuse(connection, lookup->tag, error);
    else if (lookup->kind == LOOKUP_LEADERS)
        connection_send(connection,
                        &(struct message){.type = MESSAGE_LEADERBOARD, .leaders = lookup->leaders});
    else if (lookup->kind == LOOKUP_PROFILE)
        connection_send(connection,
                        &(struct message){.type = MESSAGE_PROFILE, .profile = lookup->profile});
    else if (lookup->kind == LOOKUP_REPLAY)
        send_replay(connection, &lookup->replay);
}

static void on_lookup(struct connection *connection, const struct request *request)
{
    static const enum lookup_kind kinds[REQUEST_COUNT] = {
        [REQUEST_LEADERBOARD] = LOOKUP_LEADERS,
        [REQUEST_PROFILE] = LOOKUP_PROFILE,
        [REQUEST_REPLAY] = LOOKUP_REPLAY,
        [REQUEST_FORGET] = LOOKUP_FORGET,
    };
    struct lookup lookup = {.kind = kinds[request->type], .tag = request->type, .answer = answer};

    if (lookup.kind == LOOKUP_PROFILE)
        text_copy(lookup.name, sizeof lookup.name, request->text);
    if (lookup.kind == LOOKUP_REPLAY)
        lookup.id = request->id;
    lookup_ask(connection, connection->identity.key, &lookup);
}

static void on_rename(struct connection *connection, const struct request *request)
{
    struct error error;

    if (!login_rename(connection, request->text, &error))
        dispatch_refuse(connection, REQUEST_RENAME, error.text);
}

static void on_save_text(struct connection *connection, const struct request *request)
{
    write_queue_add_text(connection, &request->kept);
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
} routes[REQUEST_COUNT] = {
    [REQUEST_CREATE] = {NULL, true},
    [REQUEST_QUICK] = {NULL, true},
    [REQUEST_JOIN] = {NULL, true},
    [REQUEST_WATCH] = {NULL, true},
    [REQUEST_CONFIGURE] = {NULL, true},
    [REQUEST_RESTART] = {NULL, true},
    [REQUEST_STOP] = {NULL, true},
    [REQUEST_TEAM] = {NULL, true},
    [REQUEST_READY] = {NULL, true},
    [REQUEST_LATENCY] = {on_latency, false},
    [REQUEST_RENAME] = {on_rename, true},
    [REQUEST_SAVE_TEXT] = {on_save_text, false},
    [REQUEST_LEADERBOARD] = {on_lookup, true},
    [REQUEST_PROFILE] = {on_lookup, true},
    [REQUEST_REPLAY] = {on_lookup, true},
    [REQUEST_FORGET] = {on_lookup, true},
};

static bool serve(struct connection *connection, const struct request *request)
{
    int64_t now = clock_ms();

    if (!token_bucket_take(&connection->requests, request_rate, now) &&
        request->type != REQUEST_SAVE_TEXT && request->type != REQUEST_LEAVE)
        return true;
    if (routes[request->type].expensive &&
        !token_bucket_take(&connection->expensive_requests, expensive_rate, now))
        dispatch_refuse(connection, request->type, "Not so fast! Try again in a moment.");
    else if (routes[request->type].handler)
        routes[request->type].handler(connection, request);
    else
        return hub_receive(connection->member, request);
    return true;
}

bool dispatch_request(struct connection *connection, const struct request *request)
{
    enum place place = connection->state == CONNECTION_NEW ? PLACE_CONNECTING : PLACE_LOBBY;

    if (request_legality(request->type, place) == ILLEGAL ||
        connection->state == CONNECTION_COMMAND)
        return false;
    if (place != PLACE_CONNECTING)
        return serve(connection, request);
    login_greet(connection, &request->greeting);
    return true;
}

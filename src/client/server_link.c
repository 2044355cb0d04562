#include "client/server_link.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/parse.h"
#include "base/text.h"
#include "proto/protocol_filter.h"

enum {
    PING_EVERY_MS = 1000,
    FIRST_PINGS_EVERY_MS = 100, /* until there are enough to go by */
    DEAD_MS = 4000,             /* of silence after a ping */
    CLOSE_MS = 1500,            /* for ssh to deliver the last requests */
};

static struct server_link *link_of(struct hub_client *client)
{
    return (struct server_link *)client;
}

static void link_send(struct hub_client *client, const struct request *request)
{
    hub_client_send(link_of(client)->socket, request);
}

static void ping(struct server_link *link, int64_t now_ms)
{
    hub_client_send(link->socket, &(struct request){REQUEST_PING, .id = (uint32_t)now_ms});
    link->unanswered_since = time_sooner(link->unanswered_since, now_ms);
    link->ping_at =
        now_ms + (link->pongs < SERVER_LINK_PINGS ? FIRST_PINGS_EVERY_MS : PING_EVERY_MS);
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/*
 * Goes by the median and the upper quartile of the last few, which one lost packet does not move.
 */
static void take_pong(struct server_link *link, uint32_t sent_at, int64_t now_ms)
{
    uint32_t round_trip = (uint32_t)now_ms - sent_at;
    int sorted[SERVER_LINK_PINGS];

    if (round_trip >= LATENCY_MAX)
        return;
    memmove(link->round_trips + 1, link->round_trips, sizeof sorted - sizeof *sorted);
    link->round_trips[0] = (int)round_trip;
    link->pongs = min_int(link->pongs + 1, SERVER_LINK_PINGS);
    memcpy(sorted, link->round_trips, sizeof sorted);
    qsort(sorted, (size_t)link->pongs, sizeof *sorted, compare_ints);
    link->client.rtt_ms = max_int(sorted[link->pongs / 2], 1);
    link->client.delay_ms = max_int(sorted[link->pongs * 3 / 4], 1);
}

static void note_room(struct server_link *link, const struct room_view *room)
{
    bool is_shared = room && room->config.access != ACCESS_CLOSED;

    text_copy(link->room, sizeof link->room, is_shared ? room->code : "");
    link->watching = is_shared && !room->mine && !room->queued;
}

/* Returns whether the message was for the link alone. */
static bool take_message(struct server_link *link, const struct message *message, int64_t now_ms)
{
    link->unanswered_since = TIME_NEVER;
    switch (message->type) {
    case MESSAGE_PONG:
        take_pong(link, message->id, now_ms);
        return true;
    case MESSAGE_ROOM:
    case MESSAGE_LEFT:
        note_room(link, message->type == MESSAGE_ROOM ? &message->room : NULL);
        return false;
    default:
        return false;
    }
}

static int64_t dead_at(const struct server_link *link)
{
    return link->unanswered_since == TIME_NEVER ? TIME_NEVER : link->unanswered_since + DEAD_MS;
}

static enum hub_client_status link_receive(struct hub_client *client, int64_t now_ms,
                                           struct message *message)
{
    struct server_link *link = link_of(client);
    enum hub_client_status status = hub_client_receive(link->socket, now_ms, message);

    if (status == HUB_CLIENT_MESSAGE && take_message(link, message, now_ms))
        status = HUB_CLIENT_EMPTY;
    link->lost = status == HUB_CLIENT_CLOSED || now_ms >= dead_at(link);
    if (now_ms >= link->ping_at)
        ping(link, now_ms);
    return link->lost ? HUB_CLIENT_CLOSED : status;
}

static int64_t link_due(const struct hub_client *client)
{
    const struct server_link *link = (const struct server_link *)client;

    return time_sooner(hub_client_due(link->socket), time_sooner(link->ping_at, dead_at(link)));
}

static void link_close(struct hub_client *client)
{
    struct server_link *link = link_of(client);

    hub_client_close(link->socket);
    ssh_process_end(&link->ssh, link->lost ? 0 : CLOSE_MS);
}

/* Reads no further than the end of the first line. Returns false if there is no such line. */
static bool read_banner(struct ssh_process *ssh, char *line, size_t size)
{
    for (size_t length = 0; length < size; length++) {
        ssh_process_await(ssh);
        if (read(ssh->stream, &line[length], 1) != 1)
            return false;
        if (line[length] == '\n') {
            line[length] = '\0';
            return true;
        }
    }
    return false;
}

static enum server_link_result explain_failure(struct ssh_process *ssh, struct error *error)
{
    int status = ssh_process_end(ssh, CLOSE_MS);

    /* Release 1.0 knows no such command. */
    if (status == STATUS_USAGE && strstr(ssh->last_line.text, "unknown command")) {
        error_set(error, "the server is of an older release");
        return SERVER_LINK_NO_PROTOCOL;
    }
    if (status == SSH_STATUS_FAILED || status == STATUS_FAILED) {
        error_set(error, "cannot connect%s%s", *ssh->last_line.text ? ": " : "",
                  ssh->last_line.text);
        return SERVER_LINK_UNREACHABLE;
    }
    error_set(error, "no boom server answered%s%s", *ssh->last_line.text ? ": " : "",
              ssh->last_line.text);
    return SERVER_LINK_FAILED;
}

static enum server_link_result agree_on_version(struct ssh_process *ssh, struct error *error)
{
    const size_t prefix = strlen(PROTOCOL_BANNER);
    char line[64];
    int version;

    if (!read_banner(ssh, line, sizeof line) || strncmp(line, PROTOCOL_BANNER, prefix) != 0 ||
        !parse_int(line + prefix, 1, INT_MAX, &version, error))
        return explain_failure(ssh, error);
    if (version == PROTO_VERSION)
        return SERVER_LINK_OPEN;
    ssh_process_end(ssh, CLOSE_MS);
    error_set(error, "the server speaks protocol %d, and this boom speaks %d", version,
              PROTO_VERSION);
    return SERVER_LINK_OTHER_PROTOCOL;
}

enum server_link_result server_link_open(struct server_link *link, const struct ssh_target *target,
                                         const char *token, struct catalog *catalog,
                                         struct error *error)
{
    static const struct hub_client_ops ops = {link_send, link_receive, link_due, link_close};
    static const char *const options[] = {"-C", NULL};
    struct request greeting = {.type = REQUEST_GREET};
    char command[32];

    *link = (struct server_link){.catalog = catalog, .unanswered_since = TIME_NEVER};
    snprintf(command, sizeof command, "protocol %d", PROTO_VERSION);
    if (!ssh_process_start(&link->ssh, target, options, command, error))
        return SERVER_LINK_FAILED;

    enum server_link_result result = agree_on_version(&link->ssh, error);

    if (result != SERVER_LINK_OPEN)
        return result;
    link->socket = hub_client_over_socket(link->ssh.stream, error);
    if (!link->socket) {
        ssh_process_end(&link->ssh, 0);
        return SERVER_LINK_FAILED;
    }
    link->client = (struct hub_client){.ops = &ops, .fd = link->ssh.stream};
    link->ssh.stream = -1;
    text_copy(greeting.greeting.token, sizeof greeting.greeting.token, token);
    hub_client_send(link->socket, &greeting);
    return SERVER_LINK_OPEN;
}

/*
 * A player of the load generator who sends what `boom join TARGET play` does on a steady link. To
 * be cheap it decodes only one snapshot for each key.
 */
#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "client/server_link.h"
#include "crowd_client.h"
#include "proto/framing.h"
#include "proto/protocol_filter.h"

/* As in client/server_link.c and client/client.c. */
enum { PING_EVERY_MS = 1000, FIRST_PINGS_EVERY_MS = 100, ACTIVE_EVERY_MS = 1000 };

static void send_request(struct crowd_client *client, const struct request *request)
{
    uint8_t frame[FRAME_MAX];

    crowd_link_write(&client->link, frame, frame_put_request(frame, request));
}

/* Called for all that comes, which is often enough: in a pause between rounds, for each key. */
static void ping_if_due(struct crowd_client *client)
{
    struct crowd_join *join = &client->join;
    int64_t now = clock_ms();

    if (now < join->ping_at)
        return;
    send_request(client, &(struct request){REQUEST_PING, .id = (uint32_t)now});
    join->ping_at = now + (join->pongs < SERVER_LINK_PINGS ? FIRST_PINGS_EVERY_MS : PING_EVERY_MS);
}

static void take_pong(struct crowd_client *client, uint32_t sent_at)
{
    int round_trip = clamp_int((int)((uint32_t)clock_ms() - sent_at), 1, LATENCY_MAX - 1);

    if (++client->join.pongs == SERVER_LINK_PINGS)
        send_request(client, &(struct request){REQUEST_LATENCY, .number = round_trip});
}

static void take_welcome(struct crowd_client *client, const struct welcome *welcome)
{
    send_request(client, &(struct request){REQUEST_SECOND_PLAYER, .on = false});
    send_request(client, &(struct request){REQUEST_BROWSE, .on = true});
    client->join.browsing = true;
    if (!welcome->resumed)
        send_request(client, &(struct request){.type = REQUEST_QUICK});
}

static void take_room(struct crowd_client *client, const struct room_view *room)
{
    if (client->join.browsing)
        send_request(client, &(struct request){REQUEST_BROWSE, .on = false});
    client->join.browsing = false;
    client->join.seat = room_view_seat(room, 0);
}

static bool is_snapshot(const char *frame, int size)
{
    struct wire body = wire_reader(frame + FRAME_HEADER, (size_t)size - FRAME_HEADER);
    int type = 0;

    wire_int(&body, &type, 0, MESSAGE_COUNT - 1);
    return type == MESSAGE_SNAPSHOT;
}

/* Replies go out through libssh, which may add to `link.unread` and so move `frame`. */
static bool take_frame(struct crowd_client *client, const char *frame, int size)
{
    struct message message;

    if (is_snapshot(frame, size)) {
        client->join.snapshot.length = 0;
        buffer_add(&client->join.snapshot, frame, (size_t)size);
        client->tally->frames++;
        return true;
    }
    if (frame_get_message(frame, (size_t)size, &message) != size)
        return false;
    if (message.type == MESSAGE_PONG)
        take_pong(client, message.id);
    else if (message.type == MESSAGE_WELCOME)
        take_welcome(client, &message.welcome);
    else if (message.type == MESSAGE_ROOM)
        take_room(client, &message.room);
    return true;
}

static void greet(struct crowd_client *client)
{
    struct request request = {.type = REQUEST_GREET};

    text_copy(request.greeting.token, sizeof request.greeting.token, client->token);
    send_request(client, &request);
    client->join.greeted = true;
    client->join.seat = NOBODY;
}

static bool receive(struct crowd_client *client)
{
    struct buffer *unread = &client->link.unread;
    int size;

    if (!client->join.greeted) {
        const char *end = memchr(unread->data, '\n', unread->length);

        if (!end)
            return true;
        if (strncmp(unread->data, PROTOCOL_BANNER, strlen(PROTOCOL_BANNER)) != 0)
            return false;
        buffer_consume(unread, (size_t)(end + 1 - unread->data));
        greet(client);
    }
    while ((size = frame_size(unread->data, unread->length)) > 0) {
        if (!take_frame(client, unread->data, size))
            return false;
        buffer_consume(unread, (size_t)size);
        client->tally->bytes += size;
    }
    ping_if_due(client);
    return size != FRAME_BAD;
}

static void press(struct crowd_client *client, struct command command)
{
    struct crowd_join *join = &client->join;

    if (!join->greeted)
        return;
    if (join->seat != NOBODY)
        send_request(client,
                     &(struct request){REQUEST_COMMAND,
                                       .command = {.game = GAME_ARENA, .action.arena = command}});
    if (clock_ms() >= join->active_at) {
        send_request(client, &(struct request){.type = REQUEST_ACTIVE});
        join->active_at = clock_ms() + ACTIVE_EVERY_MS;
    }
    ping_if_due(client);
}

static void say(struct crowd_client *client, const char *text)
{
    struct request request = {.type = REQUEST_SAY};

    text_copy(request.text, sizeof request.text, text);
    if (client->join.greeted)
        send_request(client, &request);
}

static void quit(struct crowd_client *client)
{
    if (client->join.greeted)
        send_request(client, &(struct request){.type = REQUEST_LEAVE});
}

static bool has_moved(struct crowd_client *client)
{
    struct crowd_join *join = &client->join;
    struct message message;

    if (join->seat == NOBODY ||
        frame_get_message(join->snapshot.data, join->snapshot.length, &message) <= 0)
        return false;

    const struct session_state *state = &message.snapshot.state;
    const struct player *player = &state->world.players[join->seat];
    bool moved = player_stands(player) && !point_equal(player->body.at, join->at);

    /* The lap begins when a terminal would show the countdown. */
    if (state->phase == PHASE_COUNTDOWN && state->round != join->round)
        client->round_keys = 0;
    join->round = state->round;
    client->tally->deaths += !player_stands(player) && !join->dead;
    join->dead = !player_stands(player);
    join->at = player->body.at;
    return moved;
}

const struct crowd_client_ops crowd_join = {false, receive, press, say, quit, has_moved};

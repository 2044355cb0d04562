#include "server/cluster/forwarding.h"

#include "base/log.h"
#include "base/text.h"
#include "base/time_units.h"
#include "hub/directory.h"
#include "proto/framing.h"
#include "server/login/login.h"
#include "server/requests/dispatch.h"

void forwarding_send(struct route *route, const struct request *request)
{
    uint8_t frame[FRAME_MAX];

    if (route->link)
        node_link_send(route->link, NODE_DATA, frame, frame_put_request(frame, request));
    else if (route->connection->state == CONNECTION_CLIENT)
        dispatch_request(route->connection, request);
}

/* A player whose link was lost logs in again, and so finds the room wherever it is by then. */
static void on_link_closed(void *owner, bool refused)
{
    struct route *route = owner;
    struct connection *connection = route->connection;

    (void)refused;
    route->link = NULL;
    if (route->ended)
        connection_end(connection);
    else if (connection->greeting.command[0])
        connection_dismiss(connection, "A part of the server is not answering. Please try again.");
    else
        connection_restart(connection, "node lost");
}

static bool take_message(struct route *route, const struct wire *body)
{
    struct message message;

    if (frame_get_message(body->in, body->size, &message) != (int)body->size)
        return false;
    if (message.type == MESSAGE_ROOM || message.type == MESSAGE_LEFT)
        route->in_room = message.type == MESSAGE_ROOM;
    route->in_cup |= message.type == MESSAGE_CUP;
    connection_send_frames(route->connection, body->in, body->size);
    return true;
}

static bool take_identity(struct route *route, struct wire *body)
{
    struct arrival arrival = {0};

    arrival_wire(body, &arrival);
    arrival_apply(&arrival, route->connection);
    route->ignored = arrival.ignored;
    return wire_done(body);
}

static bool take_frame(void *owner, enum node_frame type, struct wire *body)
{
    struct route *route = owner;

    if (type == NODE_DATA)
        return take_message(route, body);
    route->ended = type == NODE_END;
    return type == NODE_IDENTITY && take_identity(route, body);
}

bool forwarding_is_busy(const struct route *route)
{
    const struct member *member = route->connection->member;

    return member ? hub_is_busy(member) : route->in_room || route->in_cup;
}

static void leave_node(struct route *route)
{
    struct connection *connection = route->connection;
    bool in_room = connection->member ? *hub_room_of(connection->member) : route->in_room;

    if (connection->member) {
        hub_get_ignored(connection->member, &route->ignored);
        text_copy(connection->why, sizeof connection->why, "moved to another node");
        hub_detach(connection_release(connection), false);
    } else if (route->link) {
        forwarding_send(route, &(struct request){.type = REQUEST_LEAVE});
        node_link_finish(route->link);
    }
    if (in_room)
        connection_send(connection, &(struct message){.type = MESSAGE_LEFT});
    route->link = NULL;
    route->in_room = route->in_cup = route->behind = false;
}

static void enter_node(struct route *route, const struct peer *peer, bool logged_in)
{
    static const struct node_link_hooks hooks = {take_frame, on_link_closed};
    struct connection *connection = route->connection;
    struct arrival arrival = arrival_of(connection, logged_in);
    uint8_t bytes[ARRIVAL_MAX];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    connection_set_state(connection, CONNECTION_FORWARDED);
    route->link = peer_dial(peer);
    if (!route->link) {
        on_link_closed(route, false);
        return;
    }
    route->node = peer->node.id;
    route->linked_at = clock_ms();
    arrival.ignored = route->ignored;
    arrival_wire(&wire, &arrival);
    node_link_own(route->link, &hooks, route);
    node_link_send(route->link, NODE_ARRIVAL, bytes, wire.at);
    log_event("forwarded", connection->greeting.address, connection->greeting.key, "node",
              peer->node.address, NULL);
}

static void repeat_choices(struct route *route)
{
    const struct request requests[] = {
        {.type = REQUEST_BROWSE, .on = route->browsing},
        {.type = REQUEST_SECOND_PLAYER, .on = route->second_player},
        {.type = REQUEST_CHARACTER, .number = route->character},
        {.type = REQUEST_LATENCY, .number = route->connection->latency},
    };

    if (route->connection->member)
        hub_set_ignored(route->connection->member, &route->ignored);
    for (int i = 0; i < COUNT(requests); i++)
        forwarding_send(route, &requests[i]);
}

void forwarding_move(struct route *route, struct peer *peer)
{
    bool logged_in = route->connection->state != CONNECTION_NEW;

    if (peer ? route->link && route->node == peer->node.id : !route->link)
        return;
    leave_node(route);
    if (route->connection->state >= CONNECTION_CLOSING)
        return;
    if (peer)
        enter_node(route, peer, logged_in);
    else
        login_continue(route->connection);
    if (logged_in)
        repeat_choices(route);
}

void forwarding_step(struct route *route)
{
    if (route->link && route->behind != connection_is_behind(route->connection)) {
        route->behind = !route->behind;
        node_link_send_flag(route->link, NODE_BEHIND, route->behind);
    }
}

void forwarding_check(struct route *route)
{
    const struct peer *peer = peers_find(route->connection->server, route->node);
    int64_t confirmed_at = peer ? peer->confirmed_us / US_PER_MS : 0;

    if (route->link && clock_ms() - time_later(route->linked_at, confirmed_at) > LEASE_MS) {
        node_link_close(route->link);
        on_link_closed(route, false);
    }
}

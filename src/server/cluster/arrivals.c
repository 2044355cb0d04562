#include "server/cluster/arrivals.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "hub/directory.h"
#include "proto/framing.h"
#include "server/login/login.h"
#include "server/requests/dispatch.h"

/* A player or a command that another node has forwarded here. */
struct inbound {
    struct cluster *cluster;
    struct inbound *next;
    struct node_link *link;
    int64_t from, came_at;
    struct bufferevent *stream; /* to the connection */
    uint64_t serial;            /* of that */
    bool ended;                 /* by its own node, in good order */
    struct buffer told;         /* the last NODE_IDENTITY */
};

static struct connection *connection_of(const struct inbound *inbound)
{
    return connection_find(inbound->cluster->server, inbound->serial);
}

static void inbound_free(struct inbound *inbound)
{
    struct inbound **place = &inbound->cluster->inbounds;

    while (*place != inbound)
        place = &(*place)->next;
    *place = inbound->next;
    /* The last requests are still to be read. */
    evbuffer_unfreeze(bufferevent_get_output(inbound->stream), 1);
    evbuffer_write(bufferevent_get_output(inbound->stream), bufferevent_getfd(inbound->stream));
    bufferevent_free(inbound->stream);
    buffer_free(&inbound->told);
    free(inbound);
}

/* When a link is lost the player may well be back at once, as after an upgrade of their node. */
static void on_link_closed(void *owner, bool refused)
{
    struct inbound *inbound = owner;
    struct connection *connection = connection_of(inbound);

    (void)refused;
    if (connection && connection->member && !inbound->ended) {
        connection_drop(connection, "node lost");
        hub_set_time(connection->server->hub, clock_ms());
        hub_keep_as_absent(connection_release(connection));
    }
    inbound_free(inbound);
}

static bool take_frame(void *owner, enum node_frame type, struct wire *body)
{
    struct inbound *inbound = owner;
    bool flag = false;

    if (type == NODE_DATA)
        return bufferevent_write(inbound->stream, body->in, body->size) == 0;
    inbound->ended = type == NODE_END;
    wire_bool(body, &flag);
    if (type == NODE_SILENT && connection_of(inbound))
        login_note_link(connection_of(inbound), flag);
    else if (type == NODE_BEHIND)
        (flag ? bufferevent_disable : bufferevent_enable)(inbound->stream, EV_READ);
    return type == NODE_SILENT || type == NODE_BEHIND;
}

/* Their own node needs it for the next one that they go to. */
static void report_identity(struct inbound *inbound)
{
    const struct connection *connection = connection_of(inbound);

    if (!connection || !connection->member)
        return;

    struct arrival arrival = arrival_of(connection, true);
    uint8_t bytes[ARRIVAL_MAX];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    arrival_wire(&wire, &arrival);
    if (wire.at == inbound->told.length && memcmp(bytes, inbound->told.data, wire.at) == 0)
        return;
    node_link_send(inbound->link, NODE_IDENTITY, bytes, wire.at);
    buffer_free(&inbound->told);
    buffer_add(&inbound->told, bytes, wire.at);
}

static void on_messages(struct bufferevent *stream, void *argument)
{
    struct inbound *inbound = argument;
    struct evbuffer *input = bufferevent_get_input(stream);
    int size;

    report_identity(inbound);
    while ((size = frame_size(evbuffer_pullup(input, -1), evbuffer_get_length(input))) > 0) {
        node_link_send(inbound->link, NODE_DATA, evbuffer_pullup(input, size), (size_t)size);
        evbuffer_drain(input, (size_t)size);
    }
}

static void on_connection_ended(struct bufferevent *stream, short what, void *argument)
{
    struct inbound *inbound = argument;

    (void)stream;
    if (!(what & BEV_EVENT_READING))
        return; /* its last messages may still be unread */
    node_link_finish(inbound->link);
    inbound_free(inbound);
}

static struct connection *open_connection(struct inbound *inbound)
{
    struct server *server = inbound->cluster->server;
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return NULL;

    struct connection *connection = connection_open(server, ends[0], dispatch_request);

    if (connection && evutil_make_socket_nonblocking(ends[1]) == 0)
        inbound->stream = bufferevent_socket_new(server->base, ends[1], BEV_OPT_CLOSE_ON_FREE);
    if (!inbound->stream) {
        close(ends[1]);
        return NULL;
    }
    inbound->serial = connection->serial;
    bufferevent_setcb(inbound->stream, on_messages, NULL, on_connection_ended, inbound);
    bufferevent_enable(inbound->stream, EV_READ);
    return connection;
}

static void let_in(struct connection *connection, const struct arrival *arrival)
{
    connection->has_relay = arrival->has_relay;
    hub_set_time(connection->server->hub, clock_ms());
    if (!arrival->logged_in) {
        dispatch_request(connection, &arrival->greet);
    } else if (login_identify(connection, &arrival->greet.greeting)) {
        arrival_apply(arrival, connection);
        login_continue(connection);
        if (connection->member)
            hub_set_ignored(connection->member, &arrival->ignored);
    }
}

bool arrivals_take(struct cluster *cluster, struct node_link *link, int64_t from, struct wire *body)
{
    static const struct node_link_hooks hooks = {take_frame, on_link_closed};
    struct arrival arrival = {0};

    arrival_wire(body, &arrival);

    struct inbound *inbound = wire_done(body) ? malloc(sizeof *inbound) : NULL;

    if (!inbound)
        return false;
    *inbound = (struct inbound){cluster, cluster->inbounds, link, from, .came_at = clock_ms()};

    struct connection *connection = open_connection(inbound);

    if (!connection) {
        free(inbound);
        return false;
    }
    cluster->inbounds = inbound;
    node_link_own(link, &hooks, inbound);
    let_in(connection, &arrival);
    return true;
}

void arrivals_check(struct cluster *cluster)
{
    for (struct inbound *inbound = cluster->inbounds, *next; inbound; inbound = next) {
        const struct peer *peer = peers_find(cluster->server, inbound->from);

        next = inbound->next;
        report_identity(inbound);
        if (clock_ms() - time_later(inbound->came_at, peer ? peer->pinged_at : 0) > DEAD_MS) {
            node_link_close(inbound->link);
            on_link_closed(inbound, false);
        }
    }
}

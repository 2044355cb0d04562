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

struct visitor {
    struct cluster *cluster;
    struct visitor *next;
    struct node_link *link;
    int64_t from, came_at;
    struct bufferevent *stream; /* to the connection */
    uint64_t serial;            /* of that */
    bool ended;                 /* by its own node, in good order */
    struct buffer told;         /* the last NODE_IDENTITY */
};

static struct connection *connection_of(const struct visitor *visitor)
{
    return connection_find(visitor->cluster->server, visitor->serial);
}

static void visitor_free(struct visitor *visitor)
{
    struct visitor **place = &visitor->cluster->visitors;

    while (*place != visitor)
        place = &(*place)->next;
    *place = visitor->next;
    /* The last requests are still to be read. */
    evbuffer_unfreeze(bufferevent_get_output(visitor->stream), 1);
    evbuffer_write(bufferevent_get_output(visitor->stream), bufferevent_getfd(visitor->stream));
    bufferevent_free(visitor->stream);
    buffer_free(&visitor->told);
    free(visitor);
}

/* When a link is lost the player may well be back at once, as after an upgrade of their node. */
static void on_link_closed(void *owner, bool refused)
{
    struct visitor *visitor = owner;
    struct connection *connection = connection_of(visitor);

    (void)refused;
    if (connection && connection->member && !visitor->ended) {
        connection_drop(connection, "node lost");
        hub_set_time(connection->server->hub, clock_ms());
        hub_await(connection_release(connection));
    }
    visitor_free(visitor);
}

static bool take_frame(void *owner, enum node_frame type, struct wire *body)
{
    struct visitor *visitor = owner;
    bool flag = false;

    if (type == NODE_DATA)
        return bufferevent_write(visitor->stream, body->in, body->size) == 0;
    visitor->ended = type == NODE_END;
    wire_bool(body, &flag);
    if (type == NODE_SILENT && connection_of(visitor))
        login_note_link(connection_of(visitor), flag);
    else if (type == NODE_BEHIND)
        (flag ? bufferevent_disable : bufferevent_enable)(visitor->stream, EV_READ);
    return type == NODE_SILENT || type == NODE_BEHIND;
}

/* Their own node needs it for the next one that they go to. */
static void report_identity(struct visitor *visitor)
{
    const struct connection *connection = connection_of(visitor);

    if (!connection || !connection->member)
        return;

    struct arrival arrival = arrival_of(connection, true);
    uint8_t bytes[ARRIVAL_MAX];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    arrival_wire(&wire, &arrival);
    if (wire.at == visitor->told.length && memcmp(bytes, visitor->told.data, wire.at) == 0)
        return;
    node_link_send(visitor->link, NODE_IDENTITY, bytes, wire.at);
    buffer_free(&visitor->told);
    buffer_add(&visitor->told, bytes, wire.at);
}

static void on_messages(struct bufferevent *stream, void *argument)
{
    struct visitor *visitor = argument;
    struct evbuffer *input = bufferevent_get_input(stream);
    int size;

    report_identity(visitor);
    while ((size = frame_size(evbuffer_pullup(input, -1), evbuffer_get_length(input))) > 0) {
        node_link_send(visitor->link, NODE_DATA, evbuffer_pullup(input, size), (size_t)size);
        evbuffer_drain(input, (size_t)size);
    }
}

static void on_connection_ended(struct bufferevent *stream, short what, void *argument)
{
    struct visitor *visitor = argument;

    (void)stream;
    if (!(what & BEV_EVENT_READING))
        return; /* its last messages may still be unread */
    node_link_finish(visitor->link);
    visitor_free(visitor);
}

static struct connection *open_connection(struct visitor *visitor)
{
    struct server *server = visitor->cluster->server;
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return NULL;

    struct connection *connection = connection_open(server, ends[0], dispatch_request);

    if (connection && evutil_make_socket_nonblocking(ends[1]) == 0)
        visitor->stream = bufferevent_socket_new(server->base, ends[1], BEV_OPT_CLOSE_ON_FREE);
    if (!visitor->stream) {
        close(ends[1]);
        return NULL;
    }
    visitor->serial = connection->serial;
    bufferevent_setcb(visitor->stream, on_messages, NULL, on_connection_ended, visitor);
    bufferevent_enable(visitor->stream, EV_READ);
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

    struct visitor *visitor = wire_done(body) ? malloc(sizeof *visitor) : NULL;

    if (!visitor)
        return false;
    *visitor = (struct visitor){cluster, cluster->visitors, link, from, .came_at = clock_ms()};

    struct connection *connection = open_connection(visitor);

    if (!connection) {
        free(visitor);
        return false;
    }
    cluster->visitors = visitor;
    node_link_own(link, &hooks, visitor);
    let_in(connection, &arrival);
    return true;
}

void arrivals_check(struct cluster *cluster)
{
    for (struct visitor *visitor = cluster->visitors, *next; visitor; visitor = next) {
        const struct peer *peer = peers_find(cluster->server, visitor->from);

        next = visitor->next;
        report_identity(visitor);
        if (clock_ms() - time_later(visitor->came_at, peer ? peer->pinged_at : 0) > DEAD_MS) {
            node_link_close(visitor->link);
            on_link_closed(visitor, false);
        }
    }
}

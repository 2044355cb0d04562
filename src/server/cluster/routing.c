#include "server/cluster/routing.h"

#include <stdlib.h>

#include "server/cluster/forwarding.h"
#include "server/cluster/node_choice.h"
#include "server/cluster/peer_links.h"
#include "server/login/first_key.h"
#include "server/login/login.h"
#include "server/requests/dispatch.h"

/* Long enough for the rooms of a node that has died to open on another. */
enum { WAIT_MS = DEAD_MS + 3000 };

static const struct rate search_rate = {30, 15000};

static void route_free(struct route *route)
{
    struct route **place = &route->connection->server->cluster->routes;

    while (*place != route)
        place = &(*place)->next;
    *place = route->next;
    node_link_finish(route->link);
    free(route->waiting);
    free(route);
}

static struct route *route_of(struct connection *connection)
{
    struct cluster *cluster = connection->server->cluster;

    if (!connection->route && (connection->route = malloc(sizeof *connection->route)) != NULL) {
        *connection->route = (struct route){.connection = connection, .next = cluster->routes};
        connection->free_route = route_free;
        cluster->routes = connection->route;
    }
    return connection->route;
}

static bool deliver(struct route *route, const struct request *request)
{
    if (!route->link)
        return route->connection->state >= CONNECTION_CLOSING ||
               dispatch_request(route->connection, request);
    forwarding_send(route, request);
    return true;
}

/* Whether it is a player's greeting, and their record's first key is not yet known. */
static bool lacks_first_key(const struct route *route, const struct request *request)
{
    return request->type == REQUEST_GREET && request->greeting.key[0] &&
           !request->greeting.command[0] && !route->connection->first_key[0];
}

static bool begin_waiting(struct route *route, const struct request *request)
{
    if (!token_bucket_take(&route->searches, search_rate, clock_ms())) {
        connection_refuse(route->connection, request->type, "Not so fast! Try again in a moment.");
        return true;
    }
    route->waiting = malloc(sizeof *route->waiting);
    if (!route->waiting)
        return false;
    *route->waiting = *request;
    route->waiting_since = clock_ms();
    route->needs_answers_from_us = clock_us();
    route->connection->paused = true;
    if (lacks_first_key(route, request))
        first_key_look_up(route->connection, request->greeting.key);
    return true;
}

static void remember_choice(struct route *route, const struct request *request)
{
    if (request->type == REQUEST_BROWSE)
        route->browsing = request->on;
    else if (request->type == REQUEST_SECOND_PLAYER)
        route->second_player = request->on;
    else if (request->type == REQUEST_CHARACTER)
        route->character = request->number;
    else if (request->type == REQUEST_LATENCY)
        route->connection->latency = request->number;
    else if (request->type == REQUEST_CUP && request->cup.action == CUP_LEAVE)
        route->in_cup = false;
}

static bool needs_choice(const struct route *route, enum request_type type)
{
    const struct connection *connection = route->connection;

    if (connection->state == CONNECTION_NEW)
        return type == REQUEST_GREET;
    if (connection->greeting.command[0])
        return false;
    if (type == REQUEST_CREATE || type == REQUEST_QUICK || type == REQUEST_OPEN_CUP)
        return route->link && !forwarding_is_busy(route);
    return type == REQUEST_JOIN || type == REQUEST_WATCH;
}

bool routing_request(struct connection *connection, const struct request *request)
{
    if (!connection->server->cluster)
        return dispatch_request(connection, request);

    struct route *route = route_of(connection);

    if (!route)
        return false;
    remember_choice(route, request);
    return needs_choice(route, request->type) ? begin_waiting(route, request)
                                              : deliver(route, request);
}

void routing_note_link(const struct connection *connection, bool silent)
{
    if (connection->route && connection->route->link)
        node_link_send_flag(connection->route->link, NODE_SILENT, silent);
}

/* Pings those that have not answered since then. One that was just found is given time to. */
static bool all_have_answered(const struct cluster *cluster, int64_t since_us)
{
    bool all = true;

    for (struct peer *peer = cluster->peers; peer; peer = peer->next) {
        if (peer_is_reachable(peer) && peer->confirmed_us < since_us) {
            peer_ping(peer);
            all = false;
        }
        if (!peer->has_summary && !peer->refused && clock_ms() - peer->found_at < ANSWER_MS)
            all = false;
    }
    return all;
}

static void follow_choice(struct route *route, const struct request *request, struct choice choice)
{
    struct connection *connection = route->connection;
    bool is_greeting = request->type == REQUEST_GREET;

    if (choice.peer && !peer_is_reachable(choice.peer) && !is_greeting) {
        connection_refuse(connection, request->type,
                          "That room is on a machine that is not answering. Try again soon.");
    } else if (!is_greeting) {
        if (!choice.stay)
            forwarding_move(route, choice.peer);
        deliver(route, request);
    } else if (!choice.peer || !peer_is_reachable(choice.peer)) {
        deliver(route, request);
    } else if (login_identify(connection, &request->greeting)) {
        forwarding_move(route, choice.peer);
    }
}

static void try_to_choose(struct cluster *cluster, struct route *route)
{
    bool may_wait = clock_ms() - route->waiting_since < WAIT_MS;
    struct request *request = route->waiting;

    if (route->connection->queries > 0)
        return; /* their answers are for a member of this hub */
    if (lacks_first_key(route, request) && clock_ms() - route->waiting_since < ANSWER_MS)
        return;
    if (may_wait && !all_have_answered(cluster, route->needs_answers_from_us))
        return;

    struct choice choice = node_choose(cluster, route, request);

    if (may_wait && (choice.unsettled || (choice.peer && !peer_is_reachable(choice.peer)))) {
        route->needs_answers_from_us = TIME_NEVER; /* until the next tick */
        return;
    }
    route->waiting = NULL;
    hub_set_time(cluster->server->hub, clock_ms());
    follow_choice(route, request, choice);
    free(request);
    connection_resume(route->connection);
}

void routing_step(struct cluster *cluster)
{
    for (struct route *route = cluster->routes; route; route = route->next) {
        if (route->connection->state >= CONNECTION_CLOSING)
            continue;
        if (route->waiting && route->needs_answers_from_us != TIME_NEVER)
            try_to_choose(cluster, route);
        forwarding_step(route);
    }
}

void routing_check(struct cluster *cluster)
{
    for (struct route *route = cluster->routes; route; route = route->next) {
        if (route->needs_answers_from_us == TIME_NEVER)
            route->needs_answers_from_us = clock_us();
        forwarding_check(route);
    }
}

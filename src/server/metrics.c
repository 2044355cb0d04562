#include "server/metrics.h"

#include <event2/buffer.h>
#include <event2/http.h>
#include <inttypes.h>
#include <unistd.h>

#include "base/time_units.h"
#include "server/cluster/peers.h"
#include "server/connection.h"

enum { TIMEOUT_SECONDS = 10, HEADERS_MAX = 8 * 1024 };

static void describe(struct evbuffer *out, const char *name, const char *type, const char *help)
{
    evbuffer_add_printf(out, "# HELP boomd_%s %s\n# TYPE boomd_%s %s\n", name, help, name, type);
}

static void add_totals(struct evbuffer *out, const struct server *server)
{
    struct hub_status hub;
    uint64_t forwarded = 0, unreachable = 0;

    hub_status(server->hub, &hub);
    for (const struct connection *it = server->connections; it; it = it->next)
        forwarded += it->state == CONNECTION_FORWARDED;
    for (const struct peer *peer = peers_of(server); peer; peer = peer->next)
        unreachable += !peer_is_reachable(peer);

    const struct {
        const char *name, *type;
        uint64_t value;
        const char *help;
    } rows[] = {
        {"players", "gauge", (uint64_t)hub.members, "People who are logged in."},
        {"players_in_rooms", "gauge", (uint64_t)hub.playing, "People who play or watch."},
        {"rooms", "gauge", (uint64_t)hub.rooms, "Open rooms."},
        {"forwarded_connections", "gauge", forwarded, "Connections that another node serves."},
        {"unreachable_nodes", "gauge", unreachable, "Other nodes that do not answer."},
        {"rounds_total", "counter", hub.rounds, "Rounds played to their end."},
        {"ticks_total", "counter", hub.ticks, "Ticks of all rooms."},
        {"late_ticks_total", "counter", hub.late_ticks, "Ticks that began over 10 ms late."},
        {"sent_bytes_total", "counter", server->counters.bytes_sent, "Sent to SSH clients."},
        {"received_bytes_total", "counter", server->counters.bytes_received,
         "Received from SSH clients."},
        {"database_queue", "gauge", (uint64_t)db_worker_backlog(server->worker),
         "Writes that wait for the database."},
        {"database_errors_total", "counter", db_worker_failures(server->worker),
         "Transactions that failed."},
        {"database_up", "gauge", !db_worker_error(server->worker),
         "Whether the database took the last transaction."},
    };

    for (int i = 0; i < COUNT(rows); i++) {
        describe(out, rows[i].name, rows[i].type, rows[i].help);
        evbuffer_add_printf(out, "boomd_%s %" PRIu64 "\n", rows[i].name, rows[i].value);
    }
    describe(out, "tick_lateness_seconds_total", "counter", "How late all ticks began, together.");
    evbuffer_add_printf(out, "boomd_tick_lateness_seconds_total %.3f\n",
                        (double)hub.lateness_ms / SECOND_MS);
}

static void add_refusals(struct evbuffer *out, const struct counters *counters)
{
    describe(out, "refusals_total", "counter", "Connections turned away, by cause.");
    for (int i = 0; i < REFUSAL_CAUSES; i++)
        evbuffer_add_printf(out, "boomd_refusals_total{cause=\"%s\"} %" PRIu64 "\n",
                            refusal_causes[i], counters->refusals[i]);
}

static void add_round_trips(struct evbuffer *out, const struct server *server)
{
    static const int bounds_ms[] = {25, 50, 100, 150, 250, 500, 1000};

    describe(out, "players_by_round_trip", "gauge",
             "People whose measured round trip is at most so many seconds.");
    for (int i = 0; i < COUNT(bounds_ms); i++) {
        int count = 0;

        for (const struct connection *it = server->connections; it; it = it->next)
            count += it->state == CONNECTION_CLIENT && it->latency && it->latency <= bounds_ms[i];
        evbuffer_add_printf(out, "boomd_players_by_round_trip{at_most=\"%g\"} %d\n",
                            (double)bounds_ms[i] / SECOND_MS, count);
    }
}

static void reply(struct evhttp_request *request, int status, const char *reason, const char *type)
{
    evhttp_add_header(evhttp_request_get_output_headers(request), "Content-Type", type);
    evhttp_send_reply(request, status, reason, NULL);
}

static void on_metrics(struct evhttp_request *request, void *context)
{
    const struct server *server = context;
    struct evbuffer *out = evhttp_request_get_output_buffer(request);

    add_totals(out, server);
    add_refusals(out, &server->counters);
    add_round_trips(out, server);
    reply(request, HTTP_OK, "OK", "text/plain; version=0.0.4; charset=utf-8");
}

/* A database that is down does not count, for matches go on without it. */
static void on_health(struct evhttp_request *request, void *context)
{
    const struct server *server = context;
    const char *fault = server->drained ? "drained" : cluster_is_held(server) ? "held" : NULL;

    evbuffer_add_printf(evhttp_request_get_output_buffer(request), "%s\n", fault ? fault : "ok");
    if (fault)
        reply(request, HTTP_SERVUNAVAIL, "Service Unavailable", "text/plain");
    else
        reply(request, HTTP_OK, "OK", "text/plain");
}

bool metrics_start(struct server *server, struct error *error)
{
    if (server->options.metrics < 0)
        return true;

    struct evhttp *http = server->http = evhttp_new(server->base);

    if (!http || evhttp_set_cb(http, "/metrics", on_metrics, server) != 0 ||
        evhttp_set_cb(http, "/healthz", on_health, server) != 0 ||
        evhttp_accept_socket(http, dup(server->options.metrics)) != 0)
        return error_system(error, "cannot serve the metrics");
    /* HAProxy checks with OPTIONS unless it is told otherwise. */
    evhttp_set_allowed_methods(http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_OPTIONS);
    evhttp_set_timeout(http, TIMEOUT_SECONDS);
    evhttp_set_max_headers_size(http, HEADERS_MAX);
    evhttp_set_max_body_size(http, 0);
    return true;
}

void metrics_stop(struct server *server)
{
    if (server->http)
        evhttp_free(server->http);
}

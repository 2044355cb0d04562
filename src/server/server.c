#include "server/server.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/text.h"
#include "base/time_units.h"
#include "server/cluster/cluster.h"
#include "server/cluster/peers.h"
#include "server/cluster/routing.h"
#include "server/connection.h"
#include "server/hub_hooks.h"
#include "server/jobs/record_expiry.h"
#include "server/jobs/room_queue.h"
#include "server/login/admission.h"
#include "server/login/bot_login.h"
#include "server/login/identity.h"
#include "server/metrics.h"
#include "server/queries/daily_search.h"
#include "server/relay_reports.h"
#include "server/requests/dispatch.h"
#include "server/server_catalog.h"
#include "server/upgrade.h"

static bool plan_quick_play(const struct server_config *config, const struct catalog *catalog,
                            struct room_config *room, struct error *error)
{
    struct setup *setup = &room->setup;
    int level = parse_name(config->quick_bots, &bot_level_names, "bot level", error);

    text_copy(setup->rules, sizeof setup->rules, config->quick_rules);
    text_copy(setup->map, sizeof setup->map, config->quick_map);

    const struct catalog_map *map = level < 0 ? NULL : setup_map(setup, catalog, error);

    if (!map)
        return false;
    setup->seats = config->quick_seats ? config->quick_seats : map_starts(&map->map);
    setup->seed = (uint64_t)config->quick_seed;
    room->seeded = config->quick_seed != 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        room->seats[seat].level = level;
    return setup_check(setup, catalog, error);
}

static bool configure(struct server *server, const struct server_config *config,
                      struct error *error)
{
    struct hub_policy policy;

    hub_policy_default(&policy);
    policy.rooms = config->max_rooms;
    policy.idle_seconds = config->idle_time;
    policy.chat_per_minute = config->chat_per_minute;
    policy.bot_cost = config->bot_time * US_PER_MS;
    policy.no_expert = !config->expert_bots;
    policy.hold_seconds = config->rejoin_time;
    if (!plan_quick_play(config, server->options.catalog, &policy.quick, error))
        return error_prefix(error, "quick play");
    server->config = *config;
    hub_set_time(server->hub, clock_ms());
    hub_set_policy(server->hub, &policy);
    return true;
}

static void on_hangup(evutil_socket_t number, short what, void *argument)
{
    struct server *server = argument;
    struct server_config fresh = server->config;
    struct error error;

    (void)number;
    (void)what;
    if (!server->options.reload)
        return;
    if (!server->options.reload(server->options.context, &fresh, &error) ||
        !configure(server, &fresh, &error)) {
        log_note("reload failed, so the old settings stay: %s", error.text);
        return;
    }
    if (!server_catalog_read_folder(server, &error))
        log_note("warning: %s", error.text);
    for (struct connection *it = server->connections; it; it = it->next)
        if ((connection_is_here(it) || it->state == CONNECTION_LOGIN) && admission_check(it))
            identity_refresh(it);
    record_expiry_run(server);
    bot_login_apply_limit(server);
    log_note("reloaded the settings");
}

static void on_stop(evutil_socket_t fd, short what, void *argument)
{
    (void)fd;
    (void)what;
    ((struct server *)argument)->stopping = true;
}

static void on_upgrade(evutil_socket_t number, short what, void *server)
{
    (void)number;
    (void)what;
    upgrade_begin(server);
}

static void on_report(evutil_socket_t hub_accept, short what, void *server)
{
    (void)hub_accept;
    (void)what;
    relay_reports_read(server);
}

static void on_socket(evutil_socket_t listener, short what, void *argument)
{
    struct server *server = argument;
    int fd = accept(listener, NULL, NULL);

    (void)what;
    if (fd >= 0) {
        connection_open(server, fd, routing_request);
    } else if (errno == EMFILE || errno == ENFILE || errno == ENOMEM || errno == ENOBUFS) {
        /* The socket stays readable, and would make the loop spin until the next sweep. */
        log_note("cannot accept a screen: %s", strerror(errno));
        event_del(server->events[EVENT_OF_SOCKET]);
        evtimer_add(server->events[EVENT_OF_SWEEP], &(struct timeval){.tv_sec = 1});
    }
}

static void on_sweep(evutil_socket_t fd, short what, void *argument)
{
    struct server *server = argument;

    (void)fd;
    (void)what;
    for (struct connection *it = server->connections; it; it = it->next)
        dispatch_check_timeouts(it);
    if (server->events[EVENT_OF_SOCKET] && !server->not_accepting)
        event_add(server->events[EVENT_OF_SOCKET], NULL);
}

/* It only wakes the loop, which advances the hub after whatever else has come. */
static void on_tick(evutil_socket_t fd, short what, void *argument)
{
    (void)fd;
    (void)what;
    (void)argument;
}

static bool make_events(struct server *server)
{
    const struct {
        int fd;
        short what;
        event_callback_fn callback;
    } rows[SERVER_EVENTS] = {
        [EVENT_OF_PASSED_FD] = {server->options.hub_accept, EV_READ | EV_PERSIST, on_report},
        [EVENT_OF_SOCKET] = {server->options.socket, EV_READ | EV_PERSIST, on_socket},
        [EVENT_OF_STOP_FD] = {server->options.stop_fd, EV_READ, on_stop},
        [EVENT_OF_SIGTERM] = {SIGTERM, EV_SIGNAL | EV_PERSIST, on_stop},
        [EVENT_OF_SIGINT] = {SIGINT, EV_SIGNAL | EV_PERSIST, on_stop},
        [EVENT_OF_SIGHUP] = {SIGHUP, EV_SIGNAL | EV_PERSIST, on_hangup},
        [EVENT_OF_SIGUSR2] = {SIGUSR2, EV_SIGNAL | EV_PERSIST, on_upgrade},
        [EVENT_OF_TICK] = {-1, 0, on_tick},
        [EVENT_OF_SWEEP] = {-1, 0, on_sweep},
    };

    for (int i = 0; i < SERVER_EVENTS; i++) {
        if (rows[i].what && rows[i].fd < 0)
            continue;
        if ((rows[i].what & EV_READ) && evutil_make_socket_nonblocking(rows[i].fd) != 0)
            return false;
        server->events[i] =
            event_new(server->base, rows[i].fd, rows[i].what, rows[i].callback, server);
        if (!server->events[i] || (rows[i].what && event_add(server->events[i], NULL) != 0))
            return false;
    }
    return true;
}

static bool open_loop(struct server *server, struct error *error)
{
    struct hub_hooks hooks = hub_hooks_of(server);
    struct event_config *config = event_config_new();

    /* Otherwise libevent reads a clock that moves in steps of several milliseconds. */
    if (config && event_config_set_flag(config, EVENT_BASE_FLAG_PRECISE_TIMER) == 0)
        server->base = event_base_new_with_config(config);
    if (config)
        event_config_free(config);
    server->hub = hub_new(&server->catalog, &hooks, 0);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return (server->base && server->hub && evutil_secure_rng_init() == 0 && make_events(server)) ||
           error_system(error, "cannot start the hub");
}

static bool load_shared(struct server *server, struct error *error)
{
    struct uploads uploads = {0};

    db_begin(server->db, false);

    bool complete = bans_load(&server->bans, server->db) && uploads_load(server->db, &uploads);
    bool ok = (db_end(server->db) || error_set(error, "%s", db_error(server->db))) &&
              (complete || error_set(error, "out of memory")) &&
              server_catalog_set_uploads(server, &uploads, error);

    uploads_free(&uploads);
    return ok;
}

static bool open_records(struct server *server, struct error *error)
{
    server->db = db_open(server->options.database, error);
    if (!server->db || !server_catalog_read_folder(server, error) || !load_shared(server, error))
        return false;
    server_publish_bans(server);
    if (!cluster_start(server, error) || !room_queue_restore(server, error))
        return false;
    server->worker = db_worker_start(server->db, server->base, server, error);
    if (server->worker)
        record_expiry_run(server);
    return server->worker != NULL;
}

static void server_free(struct server *server)
{
    server->rooms_are_final = true;
    upgrade_free(server);
    metrics_stop(server);
    if (server->worker)
        db_worker_stop(server->worker);
    daily_search_free(server);
    cluster_free(server);
    db_close(server->db);
    hub_free(server->hub);
    bans_free(&server->bans);
    server_catalog_free(server);
    for (int i = 0; i < SERVER_EVENTS; i++)
        if (server->events[i])
            event_free(server->events[i]);
    if (server->base)
        event_base_free(server->base);
    free(server);
}

struct server *server_open(const struct server_options *options, struct error *error)
{
    struct server *server = calloc(1, sizeof *server);

    if (!server) {
        error_system(error, "cannot start the hub");
        return NULL;
    }
    server->options = *options;
    server->started_at = clock_ms();
    if (open_loop(server, error) && configure(server, options->config, error) &&
        open_records(server, error) && metrics_start(server, error))
        return server;
    server_free(server);
    return NULL;
}

/* With nobody here neither timer runs, and the process sleeps. */
static void set_timers(struct server *server)
{
    struct event *sweep = server->events[EVENT_OF_SWEEP];
    int64_t due = cluster_is_held(server) ? TIME_NEVER : hub_due(server->hub);
    int64_t wait = due == TIME_NEVER ? 0 : due * US_PER_MS - clock_us();

    if (wait < 0)
        wait = 0;
    if (due == TIME_NEVER)
        evtimer_del(server->events[EVENT_OF_TICK]);
    else
        evtimer_add(server->events[EVENT_OF_TICK],
                    (&(struct timeval){wait / US_PER_SECOND, wait % US_PER_SECOND}));
    if ((server->connections || server->upgrade) && !evtimer_pending(sweep, NULL))
        evtimer_add(sweep, &(struct timeval){.tv_sec = 1});
}

static void say_goodbye(struct server *server)
{
    for (struct connection *it = server->connections; it; it = it->next) {
        if (server->upgrading)
            connection_restart(it, "upgrade");
        else
            connection_dismiss(it, "The server is shutting down. Goodbye, and thanks for playing!");
        connection_set_state(it, CONNECTION_ENDED);
    }
    connections_reap(server);
}

bool server_run(struct server *server, struct error *error)
{
    bool ok = true;

    room_queue_drop_lobby(server);
    while (ok && !server->stopping) {
        set_timers(server);
        ok = event_base_loop(server->base, EVLOOP_ONCE) == 0 ||
             error_system(error, "the hub's loop failed");
        if (cluster_step(server))
            hub_advance(server->hub, clock_ms());
        connections_reap(server);
        upgrade_step(server);
    }
    room_queue_finish(server);
    if (server->upgrading)
        server->options.hand_over(server->options.context);
    say_goodbye(server);
    cluster_stop(server);
    server_free(server);
    return ok;
}

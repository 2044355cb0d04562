/*
 * The state that the files of this folder and its subfolders share. Calls run down this list:
 *
 *     server, upgrade, metrics, relay_reports    the loop, and what wakes it
 *     hub_hooks                                  takes what the hub sends and reports
 *     cluster/                                   chooses the node that serves a connection
 *     requests/, commands/                       what a client asks for; text commands
 *     queries/                                   reads and writes that someone waits for
 *     jobs/                                      those that nobody waits for
 *     login/                                     who may come in, and under what name
 *     server_catalog, connection, counters, state
 *
 * There are three exceptions: login/bot_login uses queries/, login/ uses jobs/record_expiry, and
 * any but the last row may call cluster/peers.h. tools/check-layers refuses a cycle among files.
 */
#ifndef BOOM_SERVER_STATE_H
#define BOOM_SERVER_STATE_H

#include <event2/event.h>

#include "hub/hub.h"
#include "server/counters.h"
#include "server/records/bans.h"
#include "server/records/db_worker.h"
#include "server/records/uploads.h"
#include "server/server.h"

#define NO_SUCH_NAME_TEXT "Nobody has a record under that name."
#define NO_RECORDS_TEXT   "The server cannot reach its records just now. Try again in a while."
#define NO_RECORD_YET_TEXT                                                                         \
    "That needs a record. Connect once with an SSH key and `ssh -t` to get one."

enum {
    EVENT_OF_PASSED_FD,
    EVENT_OF_SOCKET,
    EVENT_OF_STOP_FD,
    EVENT_OF_SIGTERM,
    EVENT_OF_SIGINT,
    EVENT_OF_SIGHUP,
    EVENT_OF_SIGUSR2,
    EVENT_OF_TICK,
    EVENT_OF_SWEEP,
    SERVER_EVENTS
};

struct server {
    struct server_options options;
    struct server_config config;
    struct event_base *base;
    struct event *events[SERVER_EVENTS];
    struct hub *hub;
    struct db *db; /* the worker's, once that has started */
    struct db_worker *worker;
    bool dropping_replays;             /* see replay_cleanup.h */
    struct daily_search *daily_search; /* or NULL, before the first */

    struct ban_list bans;
    struct uploads uploads;
    struct catalog own_catalog, catalog; /* without the uploads, and with: see server_catalog.h */
    int64_t expired_at;                  /* see record_expiry.h; in seconds since 1970 */

    struct connection *connections; /* oldest first */
    uint64_t serials;
    bool must_reap; /* some connection has ended */
    int64_t started_at;
    struct counters counters;
    struct evhttp *http;     /* for the metrics, or NULL */
    struct upgrade *upgrade; /* the one under way, or NULL */
    bool not_accepting;      /* it takes no new connection, for that upgrade */
    struct cluster *cluster; /* or NULL */
    int64_t node;            /* its id there, or 0 */
    bool drained;            /* by an admin: it fails its health check */
    bool stopping;
    bool upgrading;       /* it is stopping so that the new program can take over */
    bool has_saved_lobby; /* the database had one when the server started */
    bool rooms_are_final; /* no change to a room is saved any more */
};

/* Random bits that no player can predict. */
uint64_t server_random(void);

/* Calls the `bans_changed` hook. */
void server_publish_bans(const struct server *server);

#endif

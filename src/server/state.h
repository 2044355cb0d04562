/*
 * The state that this folder's files share. Each file calls only those after it:
 *
 *     server, dispatch, commands/, player_queries, query, text_queue, write_queue,
 *     replay_cleanup, login, connection, state
 */
#ifndef BOOM_SERVER_STATE_H
#define BOOM_SERVER_STATE_H

#include <event2/event.h>

#include "hub/hub.h"
#include "server/records/bans.h"
#include "server/records/db_worker.h"
#include "server/server.h"

#define NO_RECORDS_TEXT "The server cannot reach its records just now. Try again in a while."

enum {
    EVENT_OF_PASSED_FD,
    EVENT_OF_SOCKET,
    EVENT_OF_STOP_FD,
    EVENT_OF_SIGTERM,
    EVENT_OF_SIGINT,
    EVENT_OF_SIGHUP,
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
    bool dropping_replays; /* see replay_cleanup.h */
    struct ban_list bans;

    struct connection *connections; /* oldest first */
    uint64_t serials;
    bool must_reap; /* some connection has ended */
    int64_t started_at;
    bool stopping;
};

/* Random bits that no player can predict. */
uint64_t server_random(void);

/* Calls the `bans_changed` hook. */
void server_publish_bans(const struct server *server);

#endif

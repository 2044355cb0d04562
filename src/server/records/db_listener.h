/*
 * A thread that stays subscribed to one of PostgreSQL's channels, and tells the loop what it hears.
 */
#ifndef BOOM_SERVER_RECORDS_DB_LISTENER_H
#define BOOM_SERVER_RECORDS_DB_LISTENER_H

#include <event2/event.h>

#include "server/records/db.h"

/*
 * Runs on the loop. `payload` is empty on each subscription, before which anything may have been
 * sent.
 */
typedef void notification_handler(void *context, const char *payload);

struct db_listener;

/* It opens a connection of its own. `channel` must outlive it. */
struct db_listener *db_listener_start(const struct db *db, const char *channel,
                                      struct event_base *base, notification_handler *handler,
                                      void *context, struct error *error);

/* Frees it. It may be NULL. */
void db_listener_stop(struct db_listener *listener);

#endif

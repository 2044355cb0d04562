/* Logs a client in: checks its greeting, finds its record and name, and gives it to the hub. */
#ifndef BOOM_SERVER_LOGIN_LOGIN_H
#define BOOM_SERVER_LOGIN_LOGIN_H

#include "server/connection.h"

/*
 * Records who a connection is. If they may not come in it ends the connection, and returns false.
 */
bool login_identify(struct connection *connection, const struct greeting *greeting);

/* Looks up a client's record and then admits it to the hub, once there is room. */
void login_begin(struct connection *connection);

/* Goes on with a login that waited for a place, or to hear of its key's other links, if it can. */
void login_retry(struct connection *connection);

/* Takes a relay's report of whether a client's link is silent, which such a login waits for. */
void login_note_link(struct connection *connection, bool silent);

/* Admits a client that has logged in on another node, and whose identity is set. */
void login_continue(struct connection *connection);

/*
 * Goes on without a report on the other links or, if it is the database that has not answered, as a
 * guest.
 */
void login_stop_waiting(struct connection *connection);

#endif

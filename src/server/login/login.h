/* Logs a client in: checks its greeting, finds its record and name, and renames it. */
#ifndef BOOM_SERVER_LOGIN_LOGIN_H
#define BOOM_SERVER_LOGIN_LOGIN_H

#include "server/connection.h"

/* Records who a connection is. If they may not come in it ends the connection, and returns false.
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

/* Goes on without that news or, if it is the database that has not answered, as a guest. */
void login_stop_waiting(struct connection *connection);

/* Sends MESSAGE_WELCOME anew, after a change in the settings or in the player's identity. */
void login_refresh(struct connection *connection);

/* What follows `ssh` in a line that reaches this server. */
void login_invite(const struct server_config *config, char invite[INVITE_SIZE]);

/* Answers the client once the database has, unless it fails at once. */
bool login_rename(struct connection *connection, const char *typed, struct error *error);

/* Makes guests of all who are here with a key whose record has been deleted. */
void login_make_guests(struct server *server, const char *key);

/* Brings a client up to date with its record, for which `key` now stands. */
void login_update(struct connection *connection, const char *key, const struct record *record);

#endif

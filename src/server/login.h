/* Logs a client in: checks its greeting, finds its record and name, and renames it. */
#ifndef BOOM_SERVER_LOGIN_H
#define BOOM_SERVER_LOGIN_H

#include "server/connection.h"

/* Records who a connection is. If they are banned it ends the connection, and returns false. */
bool login_identify(struct connection *connection, const struct greeting *greeting);

/* Looks up a client's record and then admits it to the hub, unless the server is full. */
void login_begin(struct connection *connection);

/* Lets a client in as a guest, for the database has not answered. */
void login_as_guest(struct connection *connection);

/* Sends MESSAGE_WELCOME anew, after a change in the settings or in the player's identity. */
void login_refresh(struct connection *connection);

/* What follows `ssh` in a line that reaches this server. */
void login_invite(const struct server_config *config, char invite[INVITE_SIZE]);

/* Answers the client once the database has, unless it fails at once. */
bool login_rename(struct connection *connection, const char *typed, struct error *error);

/* Makes guests of all who are here with a key whose record has been deleted. */
void login_make_guests(struct server *server, const char *key);

#endif

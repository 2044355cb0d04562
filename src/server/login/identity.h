/* Keeps the name, key and rating of each client up to date, and their names apart. */
#ifndef BOOM_SERVER_LOGIN_IDENTITY_H
#define BOOM_SERVER_LOGIN_IDENTITY_H

#include "server/connection.h"

/* Whether anyone but `requester` has this name or is about to, on any node. */
bool identity_name_is_in_use(const struct connection *requester, const char *name);

/* A key may be here twice. Its second name gets a '#', which no stored name has. */
void identity_assign_name(struct connection *connection, const char *name);

/* Sends MESSAGE_WELCOME anew, after a change in the settings or in the player's identity. */
void identity_refresh(struct connection *connection);

/* Answers the client once the database has, unless it fails at once. */
bool identity_rename(struct connection *connection, const char *typed, struct error *error);

/* Makes guests of all who are here with a key whose record has been deleted. */
void identity_make_guests(struct server *server, const char *key);

/* Brings a client up to date with its record, for which `key` now stands. */
void identity_update(struct connection *connection, const char *key, const struct record *record);

#endif

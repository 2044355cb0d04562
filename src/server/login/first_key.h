/*
 * Looks up the first key of a record before its login. A hub knows a player by that key, and the
 * player may come back with another.
 */
#ifndef BOOM_SERVER_LOGIN_FIRST_KEY_H
#define BOOM_SERVER_LOGIN_FIRST_KEY_H

#include "server/connection.h"

/* Sets `connection->first_key`, now or later. With no record or no database, it is `key` itself. */
void first_key_look_up(struct connection *connection, const char *key);

#endif

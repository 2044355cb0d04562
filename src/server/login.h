/* Who a connection is: the greeting, the name that it gets, and changing or giving up that name. */
#ifndef BOOM_SERVER_LOGIN_H
#define BOOM_SERVER_LOGIN_H

#include "server/connection.h"

/* Turns a connection away, runs its text command, or begins to let its screen in. */
void login_greet(struct connection *connection, const struct greeting *greeting);

/* Lets a screen in as a guest, for the database has not answered. */
void login_without_records(struct connection *connection);

/* Sends MESSAGE_WELCOME anew, after a change in the settings or in the player's identity. */
void login_refresh(struct connection *connection);

/* What follows `ssh` in a line that reaches this server. */
void login_invite(const struct server_config *config, char invite[INVITE_SIZE]);

/* Answers the screen once the database has, unless it fails at once. */
bool login_rename(struct connection *connection, const char *typed, struct error *error);

/* Makes guests of all who are here with a key whose record has been deleted. */
void login_disown(struct server *server, const char *key);

#endif

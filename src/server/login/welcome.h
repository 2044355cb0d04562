/* Sends MESSAGE_WELCOME: who a client is, the message of the day, and how to invite others. */
#ifndef BOOM_SERVER_LOGIN_WELCOME_H
#define BOOM_SERVER_LOGIN_WELCOME_H

#include "server/connection.h"

/* `first` has what only the first welcome says, and is zeroed for a later one. */
void welcome_send(struct connection *connection, const struct welcome *first);

/* What follows `ssh` in a line that reaches this server. */
void welcome_invite(const struct server_config *config, char invite[INVITE_SIZE]);

#endif

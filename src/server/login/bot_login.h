/*
 * Serves the connections of outside bots, as outside/bot_filter.h describes, and rates their
 * matches.
 */
#ifndef BOOM_SERVER_LOGIN_BOT_LOGIN_H
#define BOOM_SERVER_LOGIN_BOT_LOGIN_H

#include "server/connection.h"

/* Takes over a connection that has greeted, or refuses it. */
void bot_login_begin(struct connection *connection);

/* Dismisses the newest bots, if there are more than the settings now allow. */
void bot_login_apply_limit(struct server *server);

#endif

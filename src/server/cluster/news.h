/* Acts on what other nodes send: their news, and their notifications through the database. */
#ifndef BOOM_SERVER_CLUSTER_NEWS_H
#define BOOM_SERVER_CLUSTER_NEWS_H

#include "server/cluster/peers.h"

/* Takes the body of a NODE_NEWS. Returns false if it is bad. */
bool news_take(struct cluster *cluster, struct wire *body);

/* The notification_handler for RELOAD_CHANNEL. */
void news_take_notification(void *server, const char *payload);

#endif

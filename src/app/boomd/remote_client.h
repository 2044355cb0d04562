/* A remote player's client: the same interface as local play, with the hub behind a socket. */
#ifndef BOOM_APP_BOOMD_REMOTE_CLIENT_H
#define BOOM_APP_BOOMD_REMOTE_CLIENT_H

#include <stdbool.h>

#include "content/catalog.h"
#include "server/ssh/spawner.h"

/* The context of the two functions below, which are those of a struct client_launcher. */
struct remote_clients {
    struct catalog *catalog;
    bool sandbox;
};

/* Loads what every client needs and could not load once it is confined. */
void remote_client_preload(void *context);

/* Plays on standard input and output, over a socket on which the hub has been greeted. */
int remote_client_run(void *context, const struct spawn_request *request, int hub);

#endif

/*
 * The catalog that a server's rooms play from: the game's own entries, then those in the operator's
 * folder, then players' uploads. None takes the place of an earlier one.
 */
#ifndef BOOM_SERVER_SERVER_CATALOG_H
#define BOOM_SERVER_SERVER_CATALOG_H

#include "server/connection.h"

/* Reads the operator's folder anew. A bad file is logged and left out. */
bool server_catalog_read_folder(struct server *server, struct error *error);

/* Takes over `uploads`, in place of the server's. */
bool server_catalog_set_uploads(struct server *server, struct uploads *uploads,
                                struct error *error);

/* Sends a client that is logging in the entries that it lacks. Changes follow by themselves. */
void server_catalog_send(struct connection *connection);

void server_catalog_free(struct server *server);

#endif

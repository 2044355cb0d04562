/* Dispatches a connection's requests: to the login, a text command, a query or the hub. */
#ifndef BOOM_SERVER_REQUESTS_DISPATCH_H
#define BOOM_SERVER_REQUESTS_DISPATCH_H

#include "server/connection.h"

/* The request_handler of a connection that this node serves. */
bool dispatch_request(struct connection *connection, const struct request *request);

/* Stops waiting for a greeting, a database or a terminal that has taken too long. */
void dispatch_check_timeouts(struct connection *connection);

#endif

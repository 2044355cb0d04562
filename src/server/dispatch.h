/* Where a connection's requests arrive: those about records are met here, the rest by the hub. */
#ifndef BOOM_SERVER_DISPATCH_H
#define BOOM_SERVER_DISPATCH_H

#include "server/connection.h"

/* Returns false if no honest relay or client would have sent it. */
bool dispatch_request(struct connection *connection, const struct request *request);

void dispatch_refuse(struct connection *connection, enum request_type type, const char *why);

#endif

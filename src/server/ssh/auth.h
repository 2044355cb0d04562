/*
 * Authenticates an SSH client, and refuses forwarding and subsystems. Any user name gets in. A key
 * is an identity once its signature is valid; whoever has none is a guest, and is asked nothing.
 */
#ifndef BOOM_SERVER_SSH_AUTH_H
#define BOOM_SERVER_SSH_AUTH_H

#include <stdbool.h>

#include "proto/request.h"
#include "server/ssh/libssh.h"

/* Fill in the address in `who` and the next two fields, and zero the rest. */
struct auth {
    struct greeting who;
    ssh_channel (*open_channel)(void *context); /* for an SSH client that is in; NULL refuses */
    void *context;

    bool done;
    int denials;
    struct ssh_server_callbacks_struct callbacks;
};

/* From now on, answers the session's requests. `login` must stay where it is. */
void auth_begin(struct auth *auth, ssh_session session);

#endif

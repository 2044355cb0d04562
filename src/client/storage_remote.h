/* A keeper whose texts stay with a server. A guest's last until they leave. */
#ifndef BOOM_CLIENT_STORAGE_REMOTE_H
#define BOOM_CLIENT_STORAGE_REMOTE_H

#include "proto/hub_client.h"
#include "storage/user_storage.h"

struct keeper_link {
    struct keeper keeper;
    struct link *link;
    struct kept_text {
        char name[KEPT_NAME_SIZE];
        struct buffer text;
    } texts[KEPT_TEXTS];
};

/*
 * Waits for the texts that a hub sends first, and leaves the MESSAGE_WELCOME that ends them in
 * `welcome`, for the caller to pass on. If the hub says goodbye instead, the error is its reason.
 */
struct keeper *keeper_link_open(struct keeper_link *keeper, struct link *link,
                                struct message *welcome, struct error *error);

/* Call it even after a failure to open. */
void keeper_link_close(struct keeper_link *keeper);

#endif

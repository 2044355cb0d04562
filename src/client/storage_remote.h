/* User storage that is kept on the server. A guest's data lasts until they leave. */
#ifndef BOOM_CLIENT_STORAGE_REMOTE_H
#define BOOM_CLIENT_STORAGE_REMOTE_H

#include "proto/hub_client.h"
#include "storage/user_storage.h"

struct storage_remote {
    struct user_storage storage;
    struct hub_client *link;
    struct cached_text {
        char name[USER_TEXT_NAME_SIZE];
        struct buffer text;
    } texts[USER_TEXT_COUNT];
};

/*
 * Waits for the texts that a hub sends first, and leaves the MESSAGE_WELCOME that ends them in
 * `welcome`, for the caller to pass on. If the hub says goodbye instead, the error is its reason.
 */
struct user_storage *storage_remote_open(struct storage_remote *storage, struct hub_client *link,
                                         struct message *welcome, struct error *error);

/* Call it even after a failure to open. */
void storage_remote_close(struct storage_remote *storage);

#endif

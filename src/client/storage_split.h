/* User storage for `boom join`: the settings stay on this machine, and the rest is the server's. */
#ifndef BOOM_CLIENT_STORAGE_SPLIT_H
#define BOOM_CLIENT_STORAGE_SPLIT_H

#include "storage/user_storage.h"

struct storage_split {
    struct user_storage storage;
    struct user_storage *local, *remote;
};

/* Returns the storage, which needs no closing. Nothing that the server sends reaches `local`. */
struct user_storage *storage_split_open(struct storage_split *split, struct user_storage *local,
                                        struct user_storage *remote);

#endif

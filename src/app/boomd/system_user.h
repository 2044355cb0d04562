/* The user that the server runs as. */
#ifndef BOOM_APP_BOOMD_SYSTEM_USER_H
#define BOOM_APP_BOOMD_SYSTEM_USER_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/error.h"
#include "server/config/server_config.h"

struct system_user {
    uid_t uid;
    gid_t gid;
    char name[CONFIG_TEXT_SIZE];
    bool from_root; /* the server was started as root, and is to become this user */
    bool fallback;  /* there is no user _boom, so this is nobody */
};

/* Root becomes `user`, or if that is empty _boom, or else nobody. Other users stay. */
bool system_user_choose(struct system_user *account, const char *user, struct error *error);

/* Gives up root for good, if there is any to give up. */
bool system_user_assume(const struct system_user *account, struct error *error);

bool system_user_find_group(const char *name, gid_t *gid, struct error *error);

#endif

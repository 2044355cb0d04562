/*
 * The Unix socket by which clients under sshd reach the hub. Whoever may connect to it can claim
 * any key, so its permissions are all that guards an identity.
 */
#ifndef BOOM_APP_BOOMD_HUB_SOCKET_H
#define BOOM_APP_BOOMD_HUB_SOCKET_H

#include "app/boomd/system_user.h"
#include "base/error.h"

/* Listens at `path`, open to the account and to `group` unless that is empty. Returns -1 if not. */
int hub_socket_open(const char *path, const char *group, const struct system_user *account,
                    struct error *error);

int hub_socket_connect(const char *path, struct error *error);

#endif

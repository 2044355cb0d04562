/*
 * Runs one key exchange before fork(). The cryptography library builds its tables on first use, so
 * all relays then share them, which saves each about 100 KB.
 */
#ifndef BOOM_SERVER_SSH_WARM_UP_H
#define BOOM_SERVER_SSH_WARM_UP_H

#include <stdbool.h>

#include "server/ssh/libssh.h"

/* Exchanges keys with an SSH client in this process. Returns whether that succeeded. */
bool warm_up_cryptography(ssh_bind host);

#endif

/*
 * The cryptography library builds its tables when they are first used. Built before fork(), they
 * are shared by every relay, which saves each about 100 KB.
 */
#ifndef BOOM_SERVER_SSH_WARM_UP_H
#define BOOM_SERVER_SSH_WARM_UP_H

#include <stdbool.h>

#include "server/ssh/libssh.h"

/* Exchanges keys with an SSH client in this process. Returns whether that succeeded. */
bool warm_up_cryptography(ssh_bind host);

#endif

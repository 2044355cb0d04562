/* libssh's headers, less the names of its first versions: buffer_free() is one of ours too. */
#ifndef BOOM_SERVER_SSH_LIBSSH_H
#define BOOM_SERVER_SSH_LIBSSH_H

#define LIBSSH_LEGACY_0_4 /* despite its name, this is what leaves them out */

#include <libssh/callbacks.h>
#include <libssh/libssh.h>
#include <libssh/server.h>

#endif

/* The server as an SSH host: its keys, and the algorithms that it offers. */
#ifndef BOOM_SERVER_SSH_HOSTKEY_H
#define BOOM_SERVER_SSH_HOSTKEY_H

#include <stdbool.h>

#include "base/error.h"
#include "proto/request.h"
#include "server/ssh/libssh.h"

#define HOST_NAME          "boom" /* in the version line; a number would only help a scanner */
#define HOST_KEY_FILE      "ssh_host_ed25519_key"
#define HOST_KEY_FILE_NIST "ssh_host_ecdsa_key" /* for SSH clients that lack Ed25519 */

/* Reads the host keys from the working directory, or makes them. Logs their fingerprints. */
ssh_bind hostkey_open(struct error *error);

/* Begins a session on a connected socket, or returns NULL. Call it after fork(), which it needs. */
ssh_session hostkey_accept(ssh_bind host, int fd);

/* Sends the version line, and offers the algorithms that suit this SSH client. It may wait 1 s. */
bool hostkey_begin_exchange(ssh_session session);

/* Writes a key's fingerprint as `ssh-keygen -l` prints it. */
bool key_fingerprint(ssh_key key, char out[FINGERPRINT_SIZE]);

#endif

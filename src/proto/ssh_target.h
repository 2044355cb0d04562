/* Where a server is, as a player types it: [USER@]HOST[:PORT], with an IPv6 HOST in brackets. */
#ifndef BOOM_PROTO_SSH_TARGET_H
#define BOOM_PROTO_SSH_TARGET_H

#include <stdbool.h>

#include "base/error.h"

enum { SSH_TARGET_SIZE = 160 }; /* of the text, which so fits a line of an INI file */

struct ssh_target {
    char user[SSH_TARGET_SIZE]; /* "boom" unless given */
    char host[SSH_TARGET_SIZE]; /* without brackets */
    int port;                   /* 0 leaves it to ssh */
};

/* Neither name can then be taken for an option, or mean anything to a shell. */
bool ssh_target_parse(struct ssh_target *target, const char *text, struct error *error);

#endif

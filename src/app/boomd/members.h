/* Reads the list of a server's members, which is an authorized_keys file. */
#ifndef BOOM_APP_BOOMD_MEMBERS_H
#define BOOM_APP_BOOMD_MEMBERS_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"

/* Zeroed, it is empty. */
struct members {
    struct buffer fingerprints; /* each takes FINGERPRINT_SIZE bytes */
};

/* Replaces the list, unless it fails. An empty path gives an empty list. */
bool members_load(struct members *members, const char *path, struct error *error);

bool members_have(const struct members *members, const char *fingerprint);
void members_free(struct members *members);

#endif

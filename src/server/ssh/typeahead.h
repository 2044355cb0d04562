/*
 * Keys on their way from an SSH client to its client, bounded in number and in rate. A flood loses
 * its middle: so a paste of megabytes still has the marks that begin and end it, and the player is
 * in control again a moment after it stops.
 */
#ifndef BOOM_SERVER_SSH_TYPEAHEAD_H
#define BOOM_SERVER_SSH_TYPEAHEAD_H

#include <stddef.h>
#include <stdint.h>

#include "base/token_bucket.h"

enum { TYPEAHEAD_MAX = 2048 };

/* Set `per_second`, where 0 is no limit, and zero the rest. */
struct typeahead {
    int per_second;
    struct token_bucket bucket;
    size_t length;
    char bytes[TYPEAHEAD_MAX];
};

void typeahead_add(struct typeahead *typeahead, const char *bytes, size_t count);

/* How many of the first bytes may be passed on now. */
size_t typeahead_due(const struct typeahead *typeahead, int64_t now_ms);

/* Removes bytes that were passed on. */
void typeahead_consume(struct typeahead *typeahead, size_t count, int64_t now_ms);

#endif

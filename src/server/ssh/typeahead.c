#include "server/ssh/typeahead.h"

#include <string.h>

enum { TAIL = TYPEAHEAD_MAX / 2 };

static struct rate rate_of(const struct typeahead *typeahead)
{
    return (struct rate){typeahead->per_second, 1000};
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

void typeahead_add(struct typeahead *typeahead, const char *bytes, size_t count)
{
    size_t fits = smaller(count, TYPEAHEAD_MAX - typeahead->length);
    size_t newest = smaller(count - fits, TAIL);
    char *tail = typeahead->bytes + TYPEAHEAD_MAX - TAIL;

    memcpy(typeahead->bytes + typeahead->length, bytes, fits);
    typeahead->length += fits;
    if (newest > 0) {
        memmove(tail, tail + newest, TAIL - newest);
        memcpy(tail + TAIL - newest, bytes + count - newest, newest);
    }
}

size_t typeahead_due(const struct typeahead *typeahead, int64_t now_ms)
{
    int left = token_bucket_left(&typeahead->bucket, rate_of(typeahead), now_ms);

    return smaller(typeahead->length, (size_t)left);
}

void typeahead_consume(struct typeahead *typeahead, size_t count, int64_t now_ms)
{
    typeahead->length -= count;
    memmove(typeahead->bytes, typeahead->bytes + count, typeahead->length);
    token_bucket_spend(&typeahead->bucket, rate_of(typeahead), now_ms, (int)count);
}

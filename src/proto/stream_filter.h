/*
 * Stands between a stranger's byte stream and the hub, in a sandboxed process. It decodes all that
 * the stranger sends, so the hub only reads requests that this program has encoded.
 */
#ifndef BOOM_PROTO_STREAM_FILTER_H
#define BOOM_PROTO_STREAM_FILTER_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

/* A stranger who gets this many bytes ahead of the filter is disconnected. */
enum { STREAM_INPUT_MAX = 256 * 1024 };

enum stream_status {
    STREAM_OPEN,
    STREAM_ENDED,  /* send what is left of the output, and close */
    STREAM_FAILED, /* the same, and tell the stranger the error */
};

/* The process's side of a step. */
struct stream_io {
    struct buffer *input;  /* from the stranger: the filter consumes what it can use */
    struct buffer *output; /* to the stranger: the filter adds to it */
    bool hub_readable; /* leave it false while output is backed up, so that the hub skips frames */
    int64_t now_ms;
};

struct stream_filter {
    enum stream_status (*step)(struct stream_filter *filter, const struct stream_io *io,
                               struct error *error);
    void (*close)(struct stream_filter *filter);
    int fd;      /* the hub's socket, to poll for reading */
    int64_t due; /* when to step even if nothing comes, or TIME_NEVER */
};

#endif

/*
 * Decides when a relay asks its SSH client for a sign of life, and when the link counts as silent.
 * It asks soon after output, which a live player answers with keys anyway, and rarely on a link at
 * rest, so that tunnels and routers keep it open. It has no clock and does no I/O.
 */
#ifndef BOOM_SERVER_SSH_KEEPALIVE_H
#define BOOM_SERVER_SSH_KEEPALIVE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    KEEPALIVE_BUSY_MS = 700,    /* without input, after which output is followed by a request */
    KEEPALIVE_ANSWER_MS = 1500, /* that an answer may take */
    KEEPALIVE_REPORT_MS = 1000, /* between reports of input that was not asked for */
};

/* Set `rest_ms`, where 0 asks nothing on a link at rest, and `heard_at`; zero the rest. */
struct keepalive {
    int64_t rest_ms;
    int64_t heard_at, asked_at, reported_at;
    bool sent; /* output has gone since `heard_at` */
    bool asked, silent;
};

enum keepalive_action { KEEPALIVE_NOTHING, KEEPALIVE_ASK, KEEPALIVE_HEARD, KEEPALIVE_SILENT };

/* Takes whether anything has come from the SSH client, or gone to it, since the last call. */
enum keepalive_action keepalive_step(struct keepalive *keepalive, bool heard, bool sent,
                                     int64_t now_ms);

/* When to step again even if nothing comes or goes, or TIME_NEVER. */
int64_t keepalive_due(const struct keepalive *keepalive);

#endif

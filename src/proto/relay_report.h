/* The datagrams that relays and the listener send to the hub. Their layout never changes. */
#ifndef BOOM_PROTO_RELAY_REPORT_H
#define BOOM_PROTO_RELAY_REPORT_H

#include <stdint.h>

enum { REPORT_CAUSE_SIZE = 28 };

/* A hub passes over a kind that it does not know. */
enum report_kind {
    REPORT_STREAM,  /* carries the descriptor of a new stream, which begins with a greeting */
    REPORT_HEARD,   /* something has just come from the link's SSH client */
    REPORT_SILENT,  /* it has left a keepalive unanswered */
    REPORT_CLOSED,  /* the link has ended */
    REPORT_REFUSED, /* the listener has turned a connection away */
};

struct relay_report {
    uint32_t kind;                 /* enum report_kind */
    char cause[REPORT_CAUSE_SIZE]; /* of a refusal, as in the log */
    uint64_t link_id;              /* as in the greeting */
    uint64_t sent, received;       /* bytes on the wire since the link's last report */
};

#endif

/* Totals since the server started, for its metrics. */
#ifndef BOOM_SERVER_COUNTERS_H
#define BOOM_SERVER_COUNTERS_H

#include <stdint.h>

enum { REFUSAL_CAUSES = 9 };

/* As the log has them in `refused ... why=`. The last stands for any other. */
extern const char *const refusal_causes[REFUSAL_CAUSES];

struct counters {
    uint64_t bytes_sent, bytes_received; /* on the wire, by the relays */
    uint64_t refusals[REFUSAL_CAUSES];
};

void counters_add_refusal(struct counters *counters, const char *cause);

#endif

/* Times a key's way to the screen, through the load generator's terminal. */
#ifndef BOOM_BENCH_CROWD_PROBE_H
#define BOOM_BENCH_CROWD_PROBE_H

#include "crowd_client.h"

/* Connects a client that has not been opened, and prints the microseconds of each sample. */
bool crowd_probe(struct crowd_client *client, const struct crowd_client_ops *ops, int samples,
                 struct error *error);

#endif

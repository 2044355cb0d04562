/* Runs a stream filter on standard input and output, as under sshd there is no relay to. */
#ifndef BOOM_APP_BOOMD_STDIO_STREAM_H
#define BOOM_APP_BOOMD_STDIO_STREAM_H

#include "proto/stream_filter.h"

/* Confines the process if `sandbox`, serves the stream to its end, and closes the filter. */
bool stdio_stream_run(struct stream_filter *filter, bool sandbox, struct error *error);

#endif

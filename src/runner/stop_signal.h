/* A process-wide request to stop, raised by a signal or by the program. */
#ifndef BOOM_RUNNER_STOP_SIGNAL_H
#define BOOM_RUNNER_STOP_SIGNAL_H

#include <stdbool.h>

#include "base/error.h"

/* Makes SIGINT, SIGTERM, SIGHUP and SIGQUIT raise the request. Call it once, at start-up. */
bool stop_signal_prepare(struct error *error);

void stop_signal_raise(void);
bool stop_signal_raised(void);

/* Turns readable when the request is raised; -1 without stop_signal_prepare(). */
int stop_signal_fd(void);

/* If a signal raised the request, dies of it now, so that the calling shell sees the real cause. */
void stop_signal_reraise(void);

#endif

/* The one switch that stops every game in this process, thrown by a signal or by the program. */
#ifndef BOOM_RUNNER_STOP_SIGNAL_H
#define BOOM_RUNNER_STOP_SIGNAL_H

#include <stdbool.h>

#include "base/error.h"

/* Makes SIGINT, SIGTERM, SIGHUP and SIGQUIT throw the switch. Call it once, before any game. */
bool stop_signal_prepare(struct error *error);

void stop_signal_raise(void);
bool stop_signal_raised(void);

/* Turns readable when the switch is thrown; -1 without stop_signal_prepare(). */
int stop_signal_fd(void);

/* If a signal threw the switch, dies of it now, so that the calling shell sees the real cause. */
void stop_signal_pass_on(void);

#endif

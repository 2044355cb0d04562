/* The one switch that stops every game in this process, thrown by a signal or by the program. */
#ifndef BOOM_RUNNER_STOP_SIGNAL_H
#define BOOM_RUNNER_STOP_SIGNAL_H

#include <stdbool.h>

#include "base/error.h"

/* Makes SIGINT, SIGTERM, SIGHUP and SIGQUIT throw the switch. Call it once, before any game. */
bool jam_stop_prepare(struct error *error);

void jam_stop(void);
bool jam_stopped(void);

/* Turns readable when the switch is thrown; -1 without jam_stop_prepare(). */
int jam_stop_fd(void);

/* If a signal threw the switch, dies of it now, so that the calling shell sees the real cause. */
void jam_stop_pass_on(void);

#endif

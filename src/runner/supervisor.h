/* The process that runs one command for runner/process.h, and kills all that it leaves behind. */
#ifndef BOOM_RUNNER_SUPERVISOR_H
#define BOOM_RUNNER_SUPERVISOR_H

#include "runner/process.h"

/* To be called in a fresh child with all signals blocked. `fds` are the child's ends. */
_Noreturn void supervisor_run(const char *command, const int fds[PROCESS_STREAMS]);

#endif

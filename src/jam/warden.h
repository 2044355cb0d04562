/* The warden's side of jam/process.h. */
#ifndef BOOM_JAM_WARDEN_H
#define BOOM_JAM_WARDEN_H

#include "jam/process.h"

/* To be called in a fresh child with all signals blocked. `fds` are the child's ends. */
_Noreturn void jam_warden_run(const char *command, const int fds[JAM_STREAMS]);

#endif

/* The seccomp part of the sandbox: the system calls that each role may make. */
#ifndef BOOM_SERVER_SSH_SECCOMP_FILTER_H
#define BOOM_SERVER_SSH_SECCOMP_FILTER_H

#include <stdbool.h>

#include "base/error.h"
#include "server/ssh/sandbox.h"

/* False if libseccomp was left out of the build, or the kernel lacks seccomp. */
bool seccomp_filter_available(void);

bool seccomp_filter_install(enum sandbox_role role, struct error *error);

#endif

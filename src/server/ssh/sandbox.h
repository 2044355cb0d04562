/* Confines a process that handles a stranger's bytes, for good. docs/security.md has the whole. */
#ifndef BOOM_SERVER_SSH_SANDBOX_H
#define BOOM_SERVER_SSH_SANDBOX_H

#include <stdbool.h>

#include "base/error.h"

enum sandbox_role { SANDBOX_RELAY, SANDBOX_CLIENT };

/*
 * Sets resource limits and, where the system has them, forbids new privileges, the file system, and
 * all system calls but the role's few. It fails only if a measure exists here and cannot be taken.
 */
bool sandbox_enter(enum sandbox_role role, struct error *error);

/*
 * The Landlock part of that: gives up every right that this kernel's Landlock knows, over files,
 * the network and other processes. New privileges must be forbidden first.
 */
bool sandbox_forbid_files(void);

/* Whether this build and this kernel can filter system calls. */
bool sandbox_can_filter(void);

/* For a process with secrets: if clients cannot be filtered, keeps them from reading its memory. */
void sandbox_guard_memory(void);

#endif

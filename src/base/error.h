/*
 * Error messages for the user, and exit statuses. A function that can fail takes a `struct error *`
 * last, and returns false (or NULL, or -1) once it has filled it. Only a program's top level prints
 * it.
 */
#ifndef BOOM_BASE_ERROR_H
#define BOOM_BASE_ERROR_H

#include <stdbool.h>

#include "base/util.h"

/* The exit statuses of every program. */
enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };

struct error {
    char text[1024];
};

/* Sets the message, made safe for a terminal. Returns false, for `return error_set(...)`. */
bool error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same, followed by ": " and the meaning of errno. */
bool error_system(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts a place and ": " before the message, as in `error_prefix(e, "%s:%d", path, line)`. */
bool error_prefix(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Prints "PROGRAM: message" on stderr and returns `status`. */
int error_report(const struct error *error, const char *program, int status);

#endif

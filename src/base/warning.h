/*
 * Warnings: faults in a file that do not stop it from being read. A reader reports them here, and
 * the program's top level says where they go. Only one thread may use this.
 */
#ifndef BOOM_BASE_WARNING_H
#define BOOM_BASE_WARNING_H

#include "base/util.h"

typedef void warning_handler(void *context, const char *text);

/* Until there is a handler, or with NULL, warnings are discarded. */
void warning_set_handler(warning_handler *handler, void *context);

/* The handler gets the text made safe for a terminal, and once, however often a file is read. */
void warning_report(const char *format, ...) PRINTF_LIKE(1, 2);

/* The last warning that a handler got, or "". */
const char *warning_latest(void);

/* Sets a handler that prints "PROGRAM: warning: text" on stderr. `program` is a constant. */
void warning_print_as(const char *program);

#endif

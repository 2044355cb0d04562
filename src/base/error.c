#include "base/error.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

PRINTF_LIKE(3, 0)
static void compose(struct error *error, const char *tail, const char *format, va_list args)
{
    char raw[sizeof error->text];
    int length = vsnprintf(raw, sizeof raw, format, args);

    if (tail && length >= 0 && (size_t)length < sizeof raw)
        snprintf(raw + length, sizeof raw - (size_t)length, ": %s", tail);
    /* Messages quote file names and file contents, which may hold anything. */
    text_clean(error->text, sizeof error->text, raw, INT_MAX);
}

bool error_set(struct error *error, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    compose(error, NULL, format, args);
    va_end(args);
    return false;
}

bool error_system(struct error *error, const char *format, ...)
{
    const char *cause = strerror(errno);
    va_list args;

    va_start(args, format);
    compose(error, cause, format, args);
    va_end(args);
    return false;
}

bool error_prefix(struct error *error, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    compose(error, error->text, format, args);
    va_end(args);
    return false;
}

int error_report(const struct error *error, const char *program, int status)
{
    fprintf(stderr, "%s: %s\n", program, error->text);
    return status;
}

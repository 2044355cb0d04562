#include "base/warning.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/rng.h"
#include "base/text.h"

enum { WARNING_SIZE = 1024, REMEMBERED = 64 };

static struct {
    warning_handler *handler;
    void *context;
    const char *program;
    uint64_t hashes[REMEMBERED]; /* of the latest warnings */
    int next;
    char latest[WARNING_SIZE];
} warnings;

void warning_set_handler(warning_handler *handler, void *context)
{
    warnings.handler = handler;
    warnings.context = context;
}

/* Returns whether it is new. */
static bool remember(const char *text)
{
    uint64_t hash = 1;

    for (; *text; text++)
        hash = rng_mix(hash, (unsigned char)*text);
    for (int i = 0; i < REMEMBERED; i++)
        if (warnings.hashes[i] == hash)
            return false;
    warnings.hashes[warnings.next] = hash;
    warnings.next = (warnings.next + 1) % REMEMBERED;
    return true;
}

void warning_report(const char *format, ...)
{
    char text[WARNING_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_clean(text, sizeof text, text, INT_MAX);
    if (!warnings.handler || !remember(text))
        return;
    text_copy(warnings.latest, sizeof warnings.latest, text);
    warnings.handler(warnings.context, text);
}

const char *warning_latest(void)
{
    return warnings.latest;
}

static void print(void *context, const char *text)
{
    (void)context;
    fprintf(stderr, "%s: warning: %s\n", warnings.program, text);
}

void warning_print_as(const char *program)
{
    warnings.program = program;
    warning_set_handler(print, NULL);
}

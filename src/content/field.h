/*
 * A setting as a row of a table: its name, range and help, and where it lives in its struct.
 * Files, command lines and menus all read and write settings through these rows.
 */
#ifndef BOOM_CONTENT_FIELD_H
#define BOOM_CONTENT_FIELD_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/parse.h"

enum field_type {
    FIELD_BOOL,   /* bool */
    FIELD_INT,    /* int, from min to max */
    FIELD_TICKS,  /* int ticks, from min to max, typed as seconds */
    FIELD_CHOICE, /* int, an index into choices */
    FIELD_TEXT,   /* char[max] */
};

struct field {
    const char *name;
    enum field_type type;
    size_t offset; /* in the struct that the table describes */
    int min, max;
    const struct names *choices;
    const char *help;
};

/* Sets the field in `record` from typed text. The error names the field. */
bool field_set(const struct field *field, void *record, const char *text, struct error *error);

/* Sets the field called `name`; an unknown name is an error that lists the known ones. */
bool field_set_named(const struct field *fields, int count, void *record, const char *name,
                     const char *text, struct error *error);

/* Writes the field's value as field_set() reads it. */
void field_format(const struct field *field, const void *record, char *out, size_t size);

#endif

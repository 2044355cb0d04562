/* Keeps a struct that a table of fields describes as a versioned text in user storage. */
#ifndef BOOM_STORAGE_STORED_FIELDS_H
#define BOOM_STORAGE_STORED_FIELDS_H

#include "content/field.h"
#include "storage/versioned_ini.h"

struct stored_fields {
    const char *name; /* in user storage */
    int version;
    const struct field *fields;
    int count;
};

/* Reads the stored fields over `record`. If it fails, some may have been read. */
bool stored_fields_load(const struct stored_fields *format, void *record,
                        struct user_storage *storage, struct error *error);

/* Stores the fields in which `after` differs from `before`. */
bool stored_fields_save(const struct stored_fields *format, const void *before, const void *after,
                        struct user_storage *storage, struct error *error);

/* Adds an edit to `change` for each field in which `after` differs from `before`. */
void stored_fields_diff(const struct stored_fields *format, const void *before, const void *after,
                        const char *section, struct buffer *change);

#endif

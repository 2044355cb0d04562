#include "storage/stored_fields.h"

#include <string.h>

struct reading {
    const struct stored_fields *format;
    void *record; /* NULL to check the version alone */
};

static bool take_entry(void *context, const struct ini_file_entry *entry, struct error *error)
{
    const struct reading *reading = context;

    return !reading->record || field_set_named(reading->format->fields, reading->format->count,
                                               reading->record, entry->key, entry->value, error);
}

static enum stored_state read_fields(struct reading reading, struct user_storage *storage,
                                     struct error *error)
{
    struct versioned_ini_format ini = {reading.format->version, take_entry, NULL};

    return versioned_ini_read(storage, reading.format->name, &ini, &reading, error);
}

bool stored_fields_load(const struct stored_fields *format, void *record,
                        struct user_storage *storage, struct error *error)
{
    return read_fields((struct reading){format, record}, storage, error) <= STORED_EMPTY;
}

void stored_fields_diff(const struct stored_fields *format, const void *before, const void *after,
                        const char *section, struct buffer *change)
{
    for (const struct field *field = format->fields; field < format->fields + format->count;
         field++) {
        char old[INI_FILE_LINE_MAX], new[INI_FILE_LINE_MAX];

        field_format(field, before, old, sizeof old);
        field_format(field, after, new, sizeof new);
        if (strcmp(old, new) == 0)
            continue;
        if (field->type == FIELD_TEXT)
            ini_change_set_text(change, section, field->name, new);
        else
            ini_change_set(change, section, field->name, new);
    }
}

bool stored_fields_save(const struct stored_fields *format, const void *before, const void *after,
                        struct user_storage *storage, struct error *error)
{
    struct buffer change = {0};

    if (read_fields((struct reading){format, NULL}, storage, error) == STORED_LOCKED)
        return false;
    versioned_ini_begin(&change, "Choices that boom remembers.", format->version);
    stored_fields_diff(format, before, after, "", &change);
    return storage_change(storage, format->name, &change, error);
}

#include "storage/versioned_ini.h"

#include <limits.h>
#include <stdio.h>

#include "base/file.h"
#include "base/parse.h"
#include "base/text.h"

struct reading {
    const struct versioned_ini_format *format;
    void *context;
    int version; /* 0 until it has been read */
};

static bool take_entry(void *context, const struct ini_file_entry *entry, struct error *error)
{
    struct reading *reading = context;

    if (reading->version > 0)
        return reading->format->take(reading->context, entry, error);
    if (!parse_same_name(entry->key, "version"))
        return error_set(error, "the version must come first");
    return parse_int(entry->value, 1, INT_MAX, &reading->version, error) &&
           ini_file_check_version(entry->value, reading->format->version, error);
}

static bool parse(struct reading *reading, const char *location, const struct buffer *text,
                  struct error *error)
{
    const struct versioned_ini_format *format = reading->format;

    if (!ini_file_parse(location, text->data, text->length, take_entry, reading, error))
        return false;
    if (reading->version == 0)
        return error_set(error, "%s: it has no version", location);
    return !format->finish || format->finish(reading->context, error) ||
           error_prefix(error, "%s", location);
}

enum stored_state versioned_ini_read(struct user_storage *storage, const char *name,
                                     const struct versioned_ini_format *format, void *context,
                                     struct error *error)
{
    struct reading reading = {format, context, 0};
    struct buffer text = {0};
    char location[FILE_PATH_SIZE];
    enum stored_state state = STORED_LOCKED;

    text_copy(location, sizeof location, storage_location(storage, name));
    if (!storage_load(storage, name, &text, error))
        state = STORED_LOCKED;
    else if (text.length == 0)
        state = STORED_EMPTY;
    else if (parse(&reading, location, &text, error))
        state = STORED_READ;
    else if (reading.version <= format->version && storage_set_aside(storage, name, error))
        state = STORED_SET_ASIDE;
    buffer_free(&text);
    return state;
}

void versioned_ini_begin(struct buffer *change, const char *comment, int version)
{
    char initial[2 * INI_FILE_LINE_MAX];

    snprintf(initial, sizeof initial, "; %s\nversion = %d\n", comment, version);
    ini_change_begin(change, initial);
    ini_change_max(change, "", "version", version);
}

#include "storage/versioned_ini.h"

#include <limits.h>

#include "base/file.h"
#include "base/parse.h"
#include "base/text.h"

struct reading {
    const struct ledger_format *format;
    void *context;
    int version; /* 0 until it has been read */
};

static bool take_entry(void *context, const struct inifile_entry *entry, struct error *error)
{
    struct reading *reading = context;

    if (reading->version > 0)
        return reading->format->take(reading->context, entry, error);
    if (!parse_same_name(entry->key, "version"))
        return error_set(error, "the version must come first");
    return parse_int(entry->value, 1, INT_MAX, &reading->version, error) &&
           inifile_check_version(entry->value, reading->format->version, error);
}

static bool parse(struct reading *reading, const char *place, const struct buffer *text,
                  struct error *error)
{
    const struct ledger_format *format = reading->format;

    if (!inifile_parse(place, text->data, text->length, take_entry, reading, error))
        return false;
    if (reading->version == 0)
        return error_set(error, "%s: it has no version", place);
    return !format->finish || format->finish(reading->context, error) ||
           error_prefix(error, "%s", place);
}

enum ledger_state ledger_read(struct keeper *keeper, const char *name,
                              const struct ledger_format *format, void *context,
                              struct error *error)
{
    struct reading reading = {format, context, 0};
    struct buffer text = {0};
    char place[FILE_PATH_SIZE];
    enum ledger_state state = LEDGER_LOCKED;

    text_copy(place, sizeof place, keeper_place(keeper, name));
    if (!keeper_load(keeper, name, &text, error))
        state = LEDGER_LOCKED;
    else if (text.length == 0)
        state = LEDGER_EMPTY;
    else if (parse(&reading, place, &text, error))
        state = LEDGER_READ;
    else if (reading.version <= format->version && keeper_set_aside(keeper, name, error))
        state = LEDGER_SET_ASIDE;
    buffer_free(&text);
    return state;
}

bool ledger_write(struct keeper *keeper, const char *name, struct buffer *text, struct error *error)
{
    bool ok =
        buffer_check(text, error) && keeper_save(keeper, name, text->data, text->length, error);

    buffer_free(text);
    return ok;
}

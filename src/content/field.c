#include "content/field.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "game/arena/units.h"

static bool set_ticks(const struct field *field, int *ticks, const char *text, struct error *error)
{
    int ms;

    if (!parse_seconds(text, field->min * TICK_MS, field->max * TICK_MS, &ms, error))
        return false;
    *ticks = (ms + TICK_MS / 2) / TICK_MS;
    return true;
}

static bool set_choice(const struct field *field, int *index, const char *text, struct error *error)
{
    int found = parse_name(text, field->choices, "value", error);

    if (found >= 0)
        *index = found;
    return found >= 0;
}

static bool set_text(const struct field *field, char *out, const char *text, struct error *error)
{
    if (strlen(text) >= (size_t)field->max)
        return error_set(error, "the text is longer than %d bytes", field->max - 1);
    text_clean(out, (size_t)field->max, text, INT_MAX);
    return true;
}

static bool set_value(const struct field *field, void *value, const char *text, struct error *error)
{
    switch (field->type) {
    case FIELD_BOOL:
        return parse_bool(text, value, error);
    case FIELD_INT:
        return parse_int(text, field->min, field->max, value, error);
    case FIELD_TICKS:
        return set_ticks(field, value, text, error);
    case FIELD_CHOICE:
        return set_choice(field, value, text, error);
    case FIELD_TEXT:
        return set_text(field, value, text, error);
    }
    return false;
}

bool field_set(const struct field *field, void *record, const char *text, struct error *error)
{
    return set_value(field, (char *)record + field->offset, text, error) ||
           error_prefix(error, "%s", field->name);
}

bool field_set_named(const struct field *fields, int count, void *record, const char *name,
                     const char *text, struct error *error)
{
    struct names names = {&fields->name, sizeof *fields, count};
    int index = parse_name(name, &names, "key", error);

    return index >= 0 && field_set(&fields[index], record, text, error);
}

void field_format(const struct field *field, const void *record, char *out, size_t size)
{
    const void *value = (const char *)record + field->offset;

    switch (field->type) {
    case FIELD_BOOL:
        text_copy(out, size, *(const bool *)value ? "yes" : "no");
        break;
    case FIELD_INT:
        snprintf(out, size, "%d", *(const int *)value);
        break;
    case FIELD_TICKS:
        snprintf(out, size, "%g", *(const int *)value / (double)TICKS_PER_SECOND);
        break;
    case FIELD_CHOICE:
        text_copy(out, size, names_at(field->choices, *(const int *)value));
        break;
    case FIELD_TEXT:
        text_copy(out, size, value);
        break;
    }
}

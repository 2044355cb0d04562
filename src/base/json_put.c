#include "base/json_put.h"

#include <string.h>

void json_put(struct buffer *out, const char *before)
{
    buffer_add(out, before, strlen(before));
}

/* A state has some fifty numbers; printf() would take longer than a quick bot's whole turn. */
void json_put_int(struct buffer *out, const char *before, int value)
{
    char digits[12];
    size_t start = sizeof digits;
    unsigned size = value < 0 ? 0U - (unsigned)value : (unsigned)value;

    do {
        digits[--start] = (char)('0' + size % 10);
        size /= 10;
    } while (size > 0);
    if (value < 0)
        digits[--start] = '-';
    json_put(out, before);
    buffer_add(out, digits + start, sizeof digits - start);
}

void json_put_bool(struct buffer *out, const char *before, bool value)
{
    json_put(out, before);
    json_put(out, value ? "true" : "false");
}

void json_put_text(struct buffer *out, const char *before, const char *value)
{
    json_put(out, before);
    buffer_add_json(out, value);
}

void json_put_seconds(struct buffer *out, const char *before, int64_t microseconds)
{
    json_put_int(out, before, (int)(microseconds / 1000000));
    buffer_printf(out, ".%06d", (int)(microseconds % 1000000));
}

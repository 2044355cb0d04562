#include "jam/json.h"

#include <stdio.h>
#include <string.h>

#include "base/parse.h"
#include "base/text.h"

void jam_put(struct buffer *out, const char *before)
{
    buffer_add(out, before, strlen(before));
}

/* A state has some fifty numbers; printf() would take longer than a quick bot's whole turn. */
void jam_put_int(struct buffer *out, const char *before, int value)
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
    jam_put(out, before);
    buffer_add(out, digits + start, sizeof digits - start);
}

void jam_put_bool(struct buffer *out, const char *before, bool value)
{
    jam_put(out, before);
    jam_put(out, value ? "true" : "false");
}

void jam_put_text(struct buffer *out, const char *before, const char *value)
{
    jam_put(out, before);
    buffer_add_json(out, value);
}

void jam_put_seconds(struct buffer *out, const char *before, int64_t microseconds)
{
    jam_put_int(out, before, (int)(microseconds / 1000000));
    buffer_printf(out, ".%06d", (int)(microseconds % 1000000));
}

json_t *jam_json_parse(const char *path, const char *text, size_t length, struct error *error)
{
    size_t mark = text_mark_length(text, length);
    json_error_t fault;
    json_t *root = json_loadb(text + mark, length - mark, JSON_REJECT_DUPLICATES, &fault);

    if (json_is_object(root))
        return root;
    if (root)
        error_set(error, "%s:1: expected a JSON object", path);
    else
        error_set(error, "%s:%d: not valid JSON: %s", path, max_int(fault.line, 1), fault.text);
    json_decref(root);
    return NULL;
}

bool jam_require(struct jam_reader from, bool condition, const char *key, const char *what)
{
    if (!condition && !*from.failed) {
        *from.failed = true;
        error_set(from.error, "%.60s must be %s", key, what);
    }
    return condition;
}

struct jam_reader jam_get_object(struct jam_reader from, const char *key)
{
    from.object = json_object_get(from.object, key);
    jam_require(from, json_is_object(from.object), key, "an object");
    return from;
}

int jam_get_int(struct jam_reader from, const char *key, int min, int max)
{
    const json_t *member = json_object_get(from.object, key);
    json_int_t value = json_integer_value(member);
    char what[64];

    if (json_is_integer(member) && value >= min && value <= max)
        return (int)value;
    snprintf(what, sizeof what, "a whole number from %d to %d", min, max);
    jam_require(from, false, key, what);
    return min;
}

bool jam_get_bool(struct jam_reader from, const char *key)
{
    const json_t *member = json_object_get(from.object, key);

    jam_require(from, json_is_boolean(member), key, "true or false");
    return json_is_true(member);
}

const char *jam_get_text(struct jam_reader from, const char *key)
{
    const char *text = json_string_value(json_object_get(from.object, key));

    jam_require(from, text, key, "a string");
    return text ? text : "";
}

int jam_get_word(struct jam_reader from, const char *key, const char *const *words, int count)
{
    const struct names names = {words, sizeof *words, count};
    const char *word = jam_get_text(from, key);
    int index = *from.failed ? 0 : parse_name(word, &names, key, from.error);

    if (index < 0)
        *from.failed = true;
    return max_int(index, 0);
}

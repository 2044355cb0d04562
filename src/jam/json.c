#include "jam/json.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/parse.h"
#include "base/text.h"

/*
 * Jansson takes 200 bytes for an object, however short. A replay spends more than these bytes on
 * each value and container, so a long text that is denser is no replay, and is not parsed.
 */
enum { FEW_VALUES = 100000, BYTES_PER_VALUE = 8, BYTES_PER_CONTAINER = 24 };

static bool is_too_dense(const char *text, size_t length)
{
    size_t values = 0, containers = 0;
    bool quoted = false;

    for (size_t i = 0; i < length; i++) {
        if (quoted && text[i] == '\\')
            i++;
        else if (text[i] == '"')
            quoted = !quoted;
        else if (!quoted && text[i] == ',')
            values++;
        else if (!quoted && (text[i] == '{' || text[i] == '['))
            containers++;
    }
    return values + containers > FEW_VALUES &&
           (values > length / BYTES_PER_VALUE || containers > length / BYTES_PER_CONTAINER);
}

json_t *jam_json_parse(const char *path, const char *text, size_t length, struct error *error)
{
    size_t mark = text_mark_length(text, length);
    json_error_t fault;

    if (is_too_dense(text, length)) {
        error_set(error, "%s: not a file of Bomberjam's: it has too many values for its size",
                  path);
        return NULL;
    }
    errno = 0;

    json_t *root = json_loadb(text + mark, length - mark, JSON_REJECT_DUPLICATES, &fault);

    if (json_is_object(root))
        return root;
    if (root)
        error_set(error, "%s:1: expected a JSON object", path);
    else if (errno == ENOMEM)
        error_system(error, "%s: cannot read it", path);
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

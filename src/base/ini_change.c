#include "base/ini_change.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/ini_text.h"
#include "base/parse.h"

enum { NUMBER_SIZE = 16 };

/* An edit is encoded as one of these bytes and three strings, each with its NUL. */
enum operation {
    OP_BEGIN = 1,
    OP_SET,
    OP_ADD,
    OP_MAX,
    OP_MIN,
    OP_REMOVE,
    OP_REMOVE_SECTION,
    OP_RANK, /* the key is how many rows are kept */
    OP_STOP_IF_AFTER,
    OP_END
};

struct edit {
    int operation;
    const char *section, *key, *value;
};

/* Making a change. */

static void put(struct buffer *change, enum operation operation, const char *section,
                const char *key, const char *value)
{
    buffer_add(change, &(char){(char)operation}, 1);
    buffer_add(change, section, strlen(section) + 1);
    buffer_add(change, key, strlen(key) + 1);
    buffer_add(change, value, strlen(value) + 1);
}

static const char *format_number(char out[NUMBER_SIZE], int number)
{
    snprintf(out, NUMBER_SIZE, "%d", number);
    return out;
}

/* In INI, a semicolon after a space begins a comment, even between quotes. */
static void add_quoted(struct buffer *out, const char *text)
{
    buffer_add(out, "\"", 1);
    for (; *text; text++)
        buffer_add(out, *text == ';' ? "," : (unsigned char)*text < ' ' ? " " : text, 1);
    buffer_add(out, "\"", 1);
}

void ini_add_text_entry(struct buffer *out, const char *key, const char *text)
{
    buffer_printf(out, "%s = ", key);
    add_quoted(out, text);
    buffer_add(out, "\n", 1);
}

void ini_change_begin(struct buffer *change, const char *initial)
{
    put(change, OP_BEGIN, "", "", initial);
}

void ini_change_set(struct buffer *change, const char *section, const char *key, const char *value)
{
    put(change, OP_SET, section, key, value);
}

void ini_change_set_text(struct buffer *change, const char *section, const char *key,
                         const char *text)
{
    struct buffer quoted = {0};

    add_quoted(&quoted, text);
    if (quoted.failed)
        change->failed = true;
    else
        put(change, OP_SET, section, key, quoted.data);
    buffer_free(&quoted);
}

void ini_change_add(struct buffer *change, const char *section, const char *key, int number)
{
    put(change, OP_ADD, section, key, format_number((char[NUMBER_SIZE]){0}, number));
}

void ini_change_max(struct buffer *change, const char *section, const char *key, int number)
{
    put(change, OP_MAX, section, key, format_number((char[NUMBER_SIZE]){0}, number));
}

void ini_change_min(struct buffer *change, const char *section, const char *key, int number)
{
    put(change, OP_MIN, section, key, format_number((char[NUMBER_SIZE]){0}, number));
}

void ini_change_remove(struct buffer *change, const char *section, const char *key)
{
    put(change, OP_REMOVE, section, key, "");
}

void ini_change_remove_section(struct buffer *change, const char *section, const char *key,
                               const char *value)
{
    put(change, OP_REMOVE_SECTION, section, key, value);
}

void ini_change_rank(struct buffer *change, const char *section, const char *entries, int most)
{
    put(change, OP_RANK, section, format_number((char[NUMBER_SIZE]){0}, most), entries);
}

void ini_change_stop_if_after(struct buffer *change, const char *section, const char *key,
                              const char *value)
{
    put(change, OP_STOP_IF_AFTER, section, key, value);
}

/* Decoding one. */

static bool take_edit(const char **at, const char *end, struct edit *edit)
{
    const char **strings[] = {&edit->section, &edit->key, &edit->value};

    edit->operation = (unsigned char)*(*at)++;
    for (int i = 0; i < COUNT(strings); i++) {
        const char *nul = memchr(*at, '\0', (size_t)(end - *at));

        if (!nul)
            return false;
        *strings[i] = *at;
        *at = nul + 1;
    }
    return edit->operation >= OP_BEGIN && edit->operation < OP_END;
}

bool ini_change_is_valid(const char *change, size_t length)
{
    struct edit edit;
    int count = 0;

    for (const char *at = change; at < change + length; count++)
        if (count == INI_CHANGE_MAX_EDITS || !take_edit(&at, change + length, &edit))
            return false;
    return count > 0 && *change == OP_BEGIN;
}

/* Applying one. */

static bool is_section(const struct ini_section *section, const char *name)
{
    return strcmp(name, INI_ANY_SECTION) == 0 || parse_same_name(section->name, name);
}

static bool find_entry(const struct buffer *text, const struct edit *edit, struct ini_line *line)
{
    struct ini_section section = ini_text_first_section(text);
    bool found = false;

    do
        found |=
            is_section(&section, edit->section) && ini_text_find(text, &section, edit->key, line);
    while (ini_text_next_section(text, &section));
    return found;
}

static void insert(struct buffer *text, size_t at, struct buffer *lines)
{
    if (lines->failed)
        text->failed = true;
    else
        ini_text_insert(text, at, lines->data);
    buffer_free(lines);
}

static void add_entry(struct buffer *text, const struct edit *edit, const char *value)
{
    struct ini_section section = ini_text_first_section(text);
    struct buffer lines = {0};
    bool anywhere = strcmp(edit->section, INI_ANY_SECTION) == 0;
    bool found = is_section(&section, edit->section);

    while (!found && ini_text_next_section(text, &section))
        found = is_section(&section, edit->section);
    if (!found)
        buffer_printf(&lines, "\n[%s]\n", edit->section);
    buffer_printf(&lines, "%s = %s\n", edit->key, value);
    insert(text, found && !anywhere ? section.end : text->length, &lines);
}

static int saturate(long long number)
{
    return number > INT_MAX ? INT_MAX : number < INT_MIN ? INT_MIN : (int)number;
}

static int number_of(const char *text)
{
    return saturate(strtoll(text, NULL, 10));
}

static int combine(int operation, int old, int given)
{
    if (operation == OP_ADD)
        return saturate((long long)old + given);
    return operation == OP_MAX ? max_int(old, given) : min_int(old, given);
}

static void set_entry(struct buffer *text, const struct edit *edit)
{
    struct ini_line line;
    char number[NUMBER_SIZE];

    if (!find_entry(text, edit, &line))
        add_entry(text, edit, edit->value);
    else if (edit->operation == OP_SET)
        ini_text_set_value(text, &line, edit->value);
    else
        ini_text_set_value(text, &line,
                           format_number(number, combine(edit->operation, number_of(line.value),
                                                         number_of(edit->value))));
}

static void erase_section(struct buffer *text, struct ini_section *section)
{
    ini_text_erase(text, section->start, section->end);
    section->end = section->start;
}

static void remove_sections(struct buffer *text, const struct edit *edit)
{
    struct ini_section section = ini_text_first_section(text);
    struct ini_line line;

    while (ini_text_next_section(text, &section))
        if (is_section(&section, edit->section) &&
            (!*edit->key || (ini_text_find(text, &section, edit->key, &line) &&
                             strcmp(line.value, edit->value) == 0)))
            erase_section(text, &section);
}

/* An equal row that came earlier stays ahead. */
static size_t place_of_row(const struct buffer *text, const struct edit *edit)
{
    const char *separator = strchr(edit->value, '=');
    int number = separator ? number_of(separator + 1) : 0;
    struct ini_section section = ini_text_first_section(text);
    struct ini_line first;
    size_t place = text->length;

    while (ini_text_next_section(text, &section)) {
        if (!is_section(&section, edit->section))
            continue;
        if (ini_text_find(text, &section, NULL, &first) && number_of(first.value) < number)
            return section.start;
        place = section.end;
    }
    return place;
}

static void rank_row(struct buffer *text, const struct edit *edit)
{
    struct buffer lines = {0};
    int most = number_of(edit->key), count = 0;

    buffer_printf(&lines, "\n[%s]\n%s", edit->section, edit->value);
    insert(text, place_of_row(text, edit), &lines);
    for (struct ini_section row = ini_text_first_section(text); ini_text_next_section(text, &row);)
        if (is_section(&row, edit->section) && ++count > most)
            erase_section(text, &row);
}

/* Returns whether the change goes on. */
static bool apply_edit(struct buffer *text, const struct edit *edit)
{
    struct ini_line line;

    switch (edit->operation) {
    case OP_BEGIN:
        if (text->length == 0)
            buffer_add(text, edit->value, strlen(edit->value));
        return true;
    case OP_REMOVE:
        if (find_entry(text, edit, &line))
            ini_text_erase(text, line.start, line.end);
        return true;
    case OP_REMOVE_SECTION:
        remove_sections(text, edit);
        return true;
    case OP_RANK:
        rank_row(text, edit);
        return true;
    case OP_STOP_IF_AFTER:
        return !find_entry(text, edit, &line) || strcmp(line.value, edit->value) <= 0;
    default:
        set_entry(text, edit);
        return true;
    }
}

bool ini_change_apply(const char *change, size_t length, struct buffer *text, size_t limit,
                      struct error *error)
{
    bool going = true;
    struct edit edit;

    buffer_add(text, "", 0);
    for (const char *at = change; at < change + length && !text->failed;) {
        if (!take_edit(&at, change + length, &edit))
            return error_set(error, "the change is damaged");
        if (going || edit.operation == OP_BEGIN)
            going = apply_edit(text, &edit);
        if (text->length > limit)
            return error_set(error, "it would be longer than %zu bytes", limit);
    }
    return buffer_check(text, error);
}

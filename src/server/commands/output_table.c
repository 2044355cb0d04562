#include "server/commands/output_table.h"

#include <ctype.h>
#include <stdio.h>
#include <time.h>

#include "base/text.h"

enum { CELL_SIZE = 640 }; /* for a number, or a list of names */

static void add(struct table *table, json_t *cell)
{
    if (!table->cells)
        table->cells = json_array();
    table->failed |= json_array_append_new(table->cells, cell) != 0;
}

void table_text(struct table *table, const char *text)
{
    add(table, json_string(text));
}

void table_number(struct table *table, int64_t number)
{
    add(table, json_integer(number));
}

void table_flag(struct table *table, bool flag)
{
    add(table, json_boolean(flag));
}

void table_number_if_any(struct table *table, int64_t number)
{
    add(table, number ? json_integer(number) : json_null());
}

void table_text_if_any(struct table *table, const char *text)
{
    add(table, text[0] ? json_string(text) : json_null());
}

void table_time(struct table *table, uint64_t seconds)
{
    time_t time = (time_t)seconds;
    struct tm parts;
    char text[64];

    if (!gmtime_r(&time, &parts) || !strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &parts))
        text[0] = '\0';
    table_text_if_any(table, text);
}

void table_time_if_any(struct table *table, uint64_t seconds)
{
    if (seconds)
        table_time(table, seconds);
    else
        add(table, json_null());
}

void table_list(struct table *table, const char *const *texts, int count)
{
    json_t *list = json_array();

    for (int i = 0; i < count; i++)
        table->failed |= json_array_append_new(list, json_string(texts[i])) != 0;
    add(table, list);
}

static const char *cell_text(const struct table *table, size_t index, char scratch[CELL_SIZE])
{
    const json_t *cell = json_array_get(table->cells, index);

    if (json_is_string(cell))
        return json_string_value(cell);
    if (json_is_boolean(cell))
        return json_is_true(cell) ? "yes" : "no";
    scratch[0] = '\0';
    for (size_t i = 0; i < json_array_size(cell); i++)
        text_list_add(scratch, CELL_SIZE, json_string_value(json_array_get(cell, i)));
    if (!json_is_integer(cell))
        return scratch[0] ? scratch : "-";
    snprintf(scratch, CELL_SIZE, "%" JSON_INTEGER_FORMAT, json_integer_value(cell));
    return scratch;
}

/* Returns the row that begins at cell `*index` as an object, and moves to the next row. */
static json_t *take_row(struct table *table, size_t *index)
{
    json_t *row = json_object();

    for (const char *const *column = table->columns; *column; column++)
        table->failed |=
            json_object_set(row, *column, json_array_get(table->cells, (*index)++)) != 0;
    return row;
}

static json_t *take_rows(struct table *table)
{
    json_t *rows = json_array();

    for (size_t cell = 0; cell < json_array_size(table->cells);)
        table->failed |= json_array_append_new(rows, take_row(table, &cell)) != 0;
    return rows;
}

static int add_to_buffer(const char *bytes, size_t size, void *out)
{
    buffer_add(out, bytes, size);
    return 0;
}

/* Adds `value` to `out` as one line, and frees it. */
static void print_json(json_t *value, struct buffer *out)
{
    if (json_dump_callback(value, add_to_buffer, out, JSON_COMPACT) != 0)
        out->failed = true;
    buffer_add(out, "\n", 1);
    json_decref(value);
}

struct layout {
    int count;
    int widths[TABLE_MAX_COLUMNS];
    bool numeric[TABLE_MAX_COLUMNS];
};

static void measure(const struct table *table, struct layout *layout)
{
    char scratch[CELL_SIZE];
    int column = 0;

    for (; table->columns[layout->count]; layout->count++)
        layout->widths[layout->count] = text_width(table->columns[layout->count]);
    for (size_t i = 0; i < json_array_size(table->cells); i++) {
        layout->widths[column] =
            max_int(layout->widths[column], text_width(cell_text(table, i, scratch)));
        layout->numeric[column] |= json_is_integer(json_array_get(table->cells, i));
        if (++column == layout->count)
            column = 0;
    }
}

static void print_cell(const struct layout *layout, int column, const char *text,
                       struct buffer *out)
{
    int slack = layout->widths[column] - text_width(text);
    int before = layout->numeric[column] ? slack : 0;

    buffer_printf(out, "%*s%s", before, "", text);
    if (column < layout->count - 1)
        buffer_printf(out, "%*s  ", slack - before, "");
    else
        buffer_printf(out, "\n");
}

static void print_columns(const struct table *table, struct buffer *out)
{
    struct layout layout = {0};
    size_t start = out->length;
    char scratch[CELL_SIZE];

    measure(table, &layout);
    for (int i = 0; i < layout.count; i++)
        print_cell(&layout, i, table->columns[i], out);
    for (size_t i = start; i < out->length; i++)
        out->data[i] = (char)toupper((unsigned char)out->data[i]);
    for (size_t cell = 0; cell < json_array_size(table->cells);)
        for (int i = 0; i < layout.count; i++)
            print_cell(&layout, i, cell_text(table, cell++, scratch), out);
}

static void finish(struct table *table, struct buffer *out)
{
    out->failed |= table->failed;
    json_decref(table->cells);
    table->cells = NULL;
}

void table_print(struct table *table, const char *name, const char *if_empty, bool json,
                 struct buffer *out)
{
    if (json) {
        print_json(name ? json_pack("{so}", name, take_rows(table)) : take_rows(table), out);
    } else if (json_array_size(table->cells) == 0) {
        buffer_printf(out, "%s\n", if_empty);
    } else {
        print_columns(table, out);
    }
    finish(table, out);
}

void table_print_one(struct table *table, bool json, struct buffer *out)
{
    table_print_with_lists(table, NULL, 0, json, out);
}

void table_print_with_lists(struct table *table, struct named_table *lists, int count, bool json,
                            struct buffer *out)
{
    json_t *object = json ? take_row(table, &(size_t){0}) : NULL;
    char scratch[CELL_SIZE];

    for (size_t i = 0; !json && table->columns[i]; i++)
        buffer_printf(out, "%-16s%s\n", table->columns[i], cell_text(table, i, scratch));
    for (int i = 0; i < count; i++) {
        if (json) {
            table->failed |=
                json_object_set_new(object, lists[i].name, take_rows(&lists[i].table)) != 0;
        } else if (lists[i].table.cells) {
            buffer_printf(out, "\n");
            print_columns(&lists[i].table, out);
        }
        finish(&lists[i].table, out);
    }
    if (json)
        print_json(object, out);
    finish(table, out);
}

#include "server/commands/output_table.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "base/text.h"

enum { CELL_TEXT = 't', CELL_NUMBER = 'n', CELL_FLAG = 'f', CELL_UNKNOWN = 'u' };

static void add(struct table *table, char type, const char *text)
{
    buffer_add(&table->cells, &type, 1);
    buffer_add(&table->cells, text, strlen(text) + 1);
}

void table_text(struct table *table, const char *text)
{
    add(table, CELL_TEXT, text);
}

void table_number(struct table *table, int64_t number)
{
    buffer_printf(&table->cells, "%c%" PRId64, CELL_NUMBER, number);
    buffer_add(&table->cells, "", 1);
}

void table_flag(struct table *table, bool flag)
{
    add(table, CELL_FLAG, flag ? "yes" : "no");
}

void table_number_if_any(struct table *table, int64_t number)
{
    if (number)
        table_number(table, number);
    else
        add(table, CELL_UNKNOWN, "-");
}

void table_text_if_any(struct table *table, const char *text)
{
    add(table, text[0] ? CELL_TEXT : CELL_UNKNOWN, text[0] ? text : "-");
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

static const char *next_cell(const char *cell)
{
    return cell + strlen(cell) + 1;
}

static bool is_cell(const struct table *table, const char *cell)
{
    return cell && !table->cells.failed && cell < table->cells.data + table->cells.length;
}

/* Returns the next row's first cell. */
static const char *print_object(const struct table *table, const char *cell, struct buffer *out)
{
    for (int i = 0; table->columns[i]; i++, cell = next_cell(cell)) {
        buffer_printf(out, "%c\"%s\":", i ? ',' : '{', table->columns[i]);
        if (cell[0] == CELL_TEXT)
            buffer_add_json(out, cell + 1);
        else if (cell[0] == CELL_FLAG)
            buffer_printf(out, "%s", cell[1] == 'y' ? "true" : "false");
        else
            buffer_printf(out, "%s", cell[0] == CELL_NUMBER ? cell + 1 : "null");
    }
    buffer_printf(out, "}");
    return cell;
}

struct layout {
    int count;
    int widths[TABLE_MAX_COLUMNS];
    bool numeric[TABLE_MAX_COLUMNS];
};

static void measure(const struct table *table, struct layout *layout)
{
    int column = 0;

    for (; table->columns[layout->count]; layout->count++)
        layout->widths[layout->count] = text_width(table->columns[layout->count]);
    for (const char *cell = table->cells.data; is_cell(table, cell); cell = next_cell(cell)) {
        layout->widths[column] = max_int(layout->widths[column], text_width(cell + 1));
        layout->numeric[column] |= cell[0] == CELL_NUMBER;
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

    measure(table, &layout);
    for (int i = 0; i < layout.count; i++)
        print_cell(&layout, i, table->columns[i], out);
    for (size_t i = start; i < out->length; i++)
        out->data[i] = (char)toupper((unsigned char)out->data[i]);
    for (const char *cell = table->cells.data; is_cell(table, cell);)
        for (int i = 0; i < layout.count; i++, cell = next_cell(cell))
            print_cell(&layout, i, cell + 1, out);
}

static void finish(struct table *table, struct buffer *out)
{
    out->failed |= table->cells.failed;
    buffer_free(&table->cells);
}

void table_print(struct table *table, const char *name, const char *if_empty, bool json,
                 struct buffer *out)
{
    if (json) {
        buffer_printf(out, "{\"%s\":[", name);
        for (const char *cell = table->cells.data; is_cell(table, cell);) {
            buffer_printf(out, "%s", cell == table->cells.data ? "" : ",");
            cell = print_object(table, cell, out);
        }
        buffer_printf(out, "]}\n");
    } else if (table->cells.length == 0) {
        buffer_printf(out, "%s\n", if_empty);
    } else {
        print_columns(table, out);
    }
    finish(table, out);
}

void table_print_one(struct table *table, bool json, struct buffer *out)
{
    const char *cell = table->cells.data;

    if (json && is_cell(table, cell)) {
        print_object(table, cell, out);
        buffer_printf(out, "\n");
    }
    for (int i = 0; !json && is_cell(table, cell); i++, cell = next_cell(cell))
        buffer_printf(out, "%-16s%s\n", table->columns[i], cell + 1);
    finish(table, out);
}

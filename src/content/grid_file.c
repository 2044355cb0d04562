#include "content/grid_file.h"

#include <string.h>

#include "base/ini.h"
#include "base/lines.h"
#include "base/text.h"

struct reading {
    struct grid_file *file;
    const struct grid_format *format;
    void *record;
    struct lines lines;
};

static bool blame_column(const char *path, int line, int column, struct error *error)
{
    return error_prefix(error, "%s:%d: column %d", path, line, column);
}

bool grid_file_locate_error(const struct grid_file *file, struct point at, struct error *error)
{
    return blame_column(file->path, file->places[at.y].line, file->places[at.y].indent + at.x + 1,
                        error);
}

/* `x` counts from the first character of the current line that is not a blank. */
static bool blame_here(const struct reading *reading, int x, struct error *error)
{
    const struct lines *lines = &reading->lines;

    return blame_column(lines->path, lines->number, lines->indent + x + 1, error);
}

/* No grid has an `=`, but one that strays into a row should be told as a wrong character. */
static bool is_key_line(const struct reading *reading)
{
    const char *text = reading->lines.text;
    size_t word = strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_ ");

    return word > 0 && text[word] == '=';
}

static bool read_key(struct reading *reading, struct error *error)
{
    const struct grid_format *format = reading->format;
    char *equals = strchr(reading->lines.text, '=');

    *equals = '\0';

    const char *key = text_trim(reading->lines.text);
    const char *value = ini_file_bare_value(equals + 1);

    if (reading->file->height > 0)
        return error_set(error, "the key '%.60s' must come before the grid", key);
    if (parse_same_name(key, "version"))
        return ini_file_check_version(value, format->version, error);
    return field_set_named(format->fields, format->field_count, reading->record, key, value, error);
}

enum { SYMBOLS_SIZE = 2 * ('~' - ' ') };

/* Every character that the format knows, with spaces between. */
static void list_symbols(const struct grid_format *format, char out[SYMBOLS_SIZE])
{
    int length = 0;

    for (int symbol = '!'; symbol <= '~'; symbol++) {
        if (format->knows((char)symbol)) {
            out[length++] = (char)symbol;
            out[length++] = ' ';
        }
    }
    out[max_int(length - 1, 0)] = '\0';
}

static bool refuse_symbol(const struct reading *reading, int x, struct error *error)
{
    const char *start = reading->lines.text + x;
    const char *end = start;
    uint32_t code = text_next(&end);
    char valid[SYMBOLS_SIZE];

    list_symbols(reading->format, valid);
    if (code == ' ')
        error_set(error, "a space in the grid (valid: %s)", valid);
    else if (text_char_width(code) > 0)
        error_set(error, "unknown character '%.*s' (valid: %s)", (int)(end - start), start, valid);
    else
        error_set(error, "unknown character U+%04X (valid: %s)", (unsigned)code, valid);
    return blame_here(reading, x, error);
}

static bool check_row(const struct reading *reading, int width, struct error *error)
{
    const struct grid_format *format = reading->format;
    const struct grid_file *file = reading->file;

    for (int x = 0; x < width; x++)
        if (!format->knows(reading->lines.text[x]))
            return refuse_symbol(reading, x, error);
    if (file->height > 0 && width != file->width) {
        error_set(error, "ragged rows: this one is %d wide, but the first is %d", width,
                  file->width);
        return blame_here(reading, min_int(width, file->width), error);
    }
    if (width > format->max_width) {
        error_set(error, "the grid is %d wide; the most is %d", width, format->max_width);
        return blame_here(reading, format->max_width, error);
    }
    if (file->height == format->max_height) {
        error_set(error, "the grid has too many rows; the most is %d", format->max_height);
        return blame_here(reading, 0, error);
    }
    return true;
}

static bool read_row(struct reading *reading, struct error *error)
{
    struct grid_file *file = reading->file;
    const char *row = ini_file_cut_comment(reading->lines.text);
    int width = (int)strlen(row);

    if (!check_row(reading, width, error))
        return false;
    memcpy(file->rows[file->height], row, (size_t)width);
    file->places[file->height].line = reading->lines.number;
    file->places[file->height].indent = reading->lines.indent;
    file->width = width;
    file->height++;
    return true;
}

bool grid_file_parse(struct grid_file *file, const struct grid_format *format, void *record,
                     const char *path, const char *text, size_t length, struct error *error)
{
    struct reading reading = {.file = file, .format = format, .record = record};

    *file = (struct grid_file){.path = path};
    lines_open(&reading.lines, path, text, length);
    while (lines_next(&reading.lines, error)) {
        if (!is_key_line(&reading)) {
            if (!read_row(&reading, error))
                return false;
        } else if (!read_key(&reading, error)) {
            return blame_here(&reading, 0, error);
        }
    }
    return !reading.lines.failed;
}

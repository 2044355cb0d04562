#include "content/grid_file.h"

#include <string.h>

#include "base/ini.h"
#include "base/lines.h"
#include "base/text.h"

struct parser {
    struct grid_file *file;
    const struct grid_format *format;
    void *record;
    struct lines lines;
};

static bool locate_error(const char *path, int line, int column, struct error *error)
{
    return error_prefix(error, "%s:%d: column %d", path, line, column);
}

bool grid_file_locate_error(const struct grid_file *file, struct point at, struct error *error)
{
    return locate_error(file->path, file->places[at.y].line, file->places[at.y].indent + at.x + 1,
                        error);
}

/* `x` counts from the first character of the current line that is not a blank. */
static bool locate_error_here(const struct parser *parser, int x, struct error *error)
{
    const struct lines *lines = &parser->lines;

    return locate_error(lines->path, lines->number, lines->indent + x + 1, error);
}

/* No grid has an `=`, but one that strays into a row should be told as a wrong character. */
static bool is_key_line(const struct parser *parser)
{
    const char *text = parser->lines.text;
    size_t word = strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_ ");

    return word > 0 && text[word] == '=';
}

static bool read_key(struct parser *parser, struct error *error)
{
    const struct grid_format *format = parser->format;
    char *equals = strchr(parser->lines.text, '=');

    *equals = '\0';

    const char *key = text_trim(parser->lines.text);
    const char *value = ini_file_bare_value(equals + 1);

    if (parser->file->height > 0)
        return error_set(error, "the key '%.60s' must come before the grid", key);
    if (parse_same_name(key, "version"))
        return ini_file_check_version(value, format->version, error);
    return field_set_named(format->fields, format->field_count, parser->record, key, value, error);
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

static bool refuse_symbol(const struct parser *parser, int x, struct error *error)
{
    const char *start = parser->lines.text + x;
    const char *end = start;
    uint32_t code = text_next(&end);
    char valid[SYMBOLS_SIZE];

    list_symbols(parser->format, valid);
    if (code == ' ')
        error_set(error, "a space in the grid (valid: %s)", valid);
    else if (text_char_width(code) > 0)
        error_set(error, "unknown character '%.*s' (valid: %s)", (int)(end - start), start, valid);
    else
        error_set(error, "unknown character U+%04X (valid: %s)", (unsigned)code, valid);
    return locate_error_here(parser, x, error);
}

static bool check_row(const struct parser *parser, int width, struct error *error)
{
    const struct grid_format *format = parser->format;
    const struct grid_file *file = parser->file;

    for (int x = 0; x < width; x++)
        if (!format->knows(parser->lines.text[x]))
            return refuse_symbol(parser, x, error);
    if (file->height > 0 && width != file->width) {
        error_set(error, "ragged rows: this one is %d wide, but the first is %d", width,
                  file->width);
        return locate_error_here(parser, min_int(width, file->width), error);
    }
    if (width > format->max_width) {
        error_set(error, "the grid is %d wide; the most is %d", width, format->max_width);
        return locate_error_here(parser, format->max_width, error);
    }
    if (file->height == format->max_height) {
        error_set(error, "the grid has too many rows; the most is %d", format->max_height);
        return locate_error_here(parser, 0, error);
    }
    return true;
}

static bool read_row(struct parser *parser, struct error *error)
{
    struct grid_file *file = parser->file;
    const char *row = ini_file_cut_comment(parser->lines.text);
    int width = (int)strlen(row);

    if (!check_row(parser, width, error))
        return false;
    memcpy(file->rows[file->height], row, (size_t)width);
    file->places[file->height].line = parser->lines.number;
    file->places[file->height].indent = parser->lines.indent;
    file->width = width;
    file->height++;
    return true;
}

bool grid_file_parse(struct grid_file *file, const struct grid_format *format, void *record,
                     const char *path, const char *text, size_t length, struct error *error)
{
    struct parser parser = {.file = file, .format = format, .record = record};

    *file = (struct grid_file){.path = path};
    lines_open(&parser.lines, path, text, length);
    while (lines_next(&parser.lines, error)) {
        if (!is_key_line(&parser)) {
            if (!read_row(&parser, error))
                return false;
        } else if (!read_key(&parser, error)) {
            return locate_error_here(&parser, 0, error);
        }
    }
    return !parser.lines.failed;
}

#include "base/ini.h"

#include <ini.h>
#include <limits.h>
#include <string.h>

#include "base/lines.h"
#include "base/parse.h"
#include "base/text.h"

struct ini_reader {
    struct lines lines;
    ini_file_handler *handler;
    void *context;
    struct error *error;
    bool awaiting_entry; /* inih has a line that should come back as an entry */
    bool failed;
};

static void fail(struct ini_reader *reader)
{
    reader->failed = true;
    lines_locate_error(&reader->lines, reader->error);
}

static bool is_heading(const char *text)
{
    const char *close = strchr(text, ']');

    if (text[0] != '[' || !close)
        return false;
    close += 1 + strspn(close + 1, " ");
    return *close == '\0' || *close == ';' || *close == '#';
}

/* Feeds inih trimmed lines, so that it never takes an indented one for a continued value. */
static char *next_line(char *out, int size, void *stream)
{
    struct ini_reader *reader = stream;
    const char *text = reader->lines.text;

    if (reader->awaiting_entry) {
        error_set(reader->error, "expected 'key = value' or '[section]', not '%.60s'", text);
        fail(reader);
    }
    do {
        if (reader->failed || !lines_next(&reader->lines, reader->error))
            return NULL;
    } while (text[0] == '#');

    int limit = min_int(size - 2, INI_FILE_LINE_MAX);

    if (strlen(text) > (size_t)limit) {
        error_set(reader->error, "the line is longer than %d bytes", limit);
        fail(reader);
        return NULL;
    }
    reader->awaiting_entry = !is_heading(text);
    text_copy(out, (size_t)size, text);
    return out;
}

char *ini_file_cut_comment(char *text)
{
    char *comment = strstr(text, " ;");

    if (comment)
        *comment = '\0';
    return text_trim(text);
}

char *ini_file_bare_value(char *text)
{
    char *value = ini_file_cut_comment(text);
    char *close = *value == '"' || *value == '\'' ? strrchr(value + 1, *value) : NULL;
    char *comment = strstr(close ? close : value, " # ");

    if (comment)
        *comment = '\0';
    value = text_trim(value);
    if (!close || close[1] != '\0')
        return value;
    *close = '\0';
    return value + 1;
}

static int on_entry(void *user, const char *section, const char *key, const char *value)
{
    struct ini_reader *reader = user;
    char heading[INI_FILE_LINE_MAX + 1];
    char bare[INI_FILE_LINE_MAX + 1];

    if (!key || !value)
        return 1;
    text_copy(heading, sizeof heading, section);
    text_copy(bare, sizeof bare, value);

    struct ini_file_entry entry = {text_trim(heading), key, ini_file_bare_value(bare),
                                   reader->lines.number};

    reader->awaiting_entry = false;
    if (!reader->handler(reader->context, &entry, reader->error))
        fail(reader);
    return !reader->failed;
}

bool ini_file_parse(const char *path, const char *text, size_t length, ini_file_handler *handler,
                    void *context, struct error *error)
{
    struct ini_reader reader = {.handler = handler, .context = context, .error = error};

    lines_open(&reader.lines, path, text, length);

    int status = ini_parse_stream(next_line, &reader, on_entry, &reader);

    if (reader.failed || reader.lines.failed)
        return false;
    if (status != 0) {
        error_set(error, "expected 'key = value' or '[section]'");
        return lines_locate_error(&reader.lines, error);
    }
    return true;
}

bool ini_file_check_version(const char *value, int newest, struct error *error)
{
    int version;

    if (!parse_int(value, 1, INT_MAX, &version, error))
        return error_prefix(error, "version");
    if (version > newest)
        return error_set(error, "version %d is from a newer boom; this one reads up to version %d",
                         version, newest);
    return true;
}

#include "base/text.h"

#include <assert.h>
#include <limits.h>
#include <string.h>
#include <utf8proc.h>

#include "base/util.h"

enum { ESCAPE = 0x1b, MAX_ACCENTS = 2 };

/* Returns the length of the character at `text`, or less than 1 if it is not UTF-8. */
static int decode(const char *text, utf8proc_int32_t *code)
{
    *code = (unsigned char)*text;
    if (*code < 0x80) /* nearly all text is ASCII, and a frame has thousands of characters */
        return 1;
    return (int)utf8proc_iterate((const utf8proc_uint8_t *)text, -1, code);
}

uint32_t text_next(const char **text)
{
    utf8proc_int32_t code;

    if (**text == '\0')
        return 0;

    int length = decode(*text, &code);

    *text += max_int(length, 1);
    return length > 0 ? (uint32_t)code : TEXT_INVALID;
}

bool text_is_utf8(const char *text)
{
    utf8proc_int32_t code;

    for (int length; *text; text += length) {
        length = decode(text, &code);
        if (length < 1)
            return false;
    }
    return true;
}

size_t text_encode(uint32_t code, char out[TEXT_CHAR_MAX])
{
    out[0] = (char)code;
    if (code < 0x80)
        return 1;
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)code, (utf8proc_uint8_t *)out);
}

static bool is_forbidden(uint32_t code, const utf8proc_property_t *property)
{
    switch (property->category) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CN:
    case UTF8PROC_CATEGORY_CS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        return true;
    default:
        /* The ignorable ones are invisible; the range is of annotations and replacements. */
        return property->ignorable || (code >= 0xfff9 && code <= TEXT_INVALID);
    }
}

int text_char_width(uint32_t code)
{
    /* Octants are of Unicode 16, which is newer than many a system's utf8proc. */
    if ((code >= ' ' && code <= '~') || (code >= 0x1cc00 && code <= 0x1cebf) ||
        (code >= 0x1fb00 && code <= 0x1fbef))
        return 1;

    const utf8proc_property_t *property = utf8proc_get_property((utf8proc_int32_t)code);

    if (is_forbidden(code, property))
        return -1;
    /* Terminals give a spacing mark a column, and none to the later parts of a Hangul syllable. */
    if (property->category == UTF8PROC_CATEGORY_MC)
        return 1;
    if (property->boundclass == UTF8PROC_BOUNDCLASS_V ||
        property->boundclass == UTF8PROC_BOUNDCLASS_T)
        return 0;
    return property->charwidth;
}

uint32_t text_char_lower(uint32_t code)
{
    return (uint32_t)utf8proc_tolower((utf8proc_int32_t)code);
}

void text_fold(char *out, size_t size, const char *text)
{
    enum { LONGEST_EXPANSION = 18 };
    const utf8proc_option_t options = UTF8PROC_STABLE | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                      UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    utf8proc_int32_t codes[TEXT_FOLD_MAX * LONGEST_EXPANSION];
    char clean[TEXT_FOLD_MAX];
    size_t length = 0;

    text_clean(clean, sizeof clean, text, INT_MAX);

    utf8proc_ssize_t count =
        utf8proc_decompose((const utf8proc_uint8_t *)clean, (utf8proc_ssize_t)strlen(clean), codes,
                           COUNT(codes), options);

    for (int i = 0; i < count && length + TEXT_CHAR_MAX < size; i++)
        length += text_encode((uint32_t)codes[i], out + length);
    out[length] = '\0';
}

int text_width(const char *text)
{
    int width = 0;

    while (*text)
        width += max_int(text_char_width(text_next(&text)), 0);
    return width;
}

bool text_copy(char *out, size_t size, const char *text)
{
    assert(size > 0);

    size_t length = strnlen(text, size - 1);
    bool whole = text[length] == '\0';

    while (length > 0 && (text[length] & 0xc0) == 0x80)
        length--;
    memmove(out, text, length);
    out[length] = '\0';
    return whole;
}

void text_copy_part(char *out, size_t size, const char *text, size_t length)
{
    text_copy(out, length < size ? length + 1 : size, text);
}

void text_list_add(char *list, size_t size, const char *item)
{
    size_t used = strlen(list);

    text_copy(list + used, size - used, used ? ", " : "");
    used = strlen(list);
    text_copy(list + used, size - used, item);
}

/* Returns the end of the escape sequence whose ESC came just before `text`. */
static const char *skip_escape(const char *text)
{
    if (*text == '[') {
        text++;
        while (*text >= ' ' && *text < '@')
            text++;
    } else if (*text && strchr("]PX^_", *text)) {
        /* A string, which ends at BEL or at the next sequence. */
        return text + strcspn(text, "\a\033");
    }
    return *text >= ' ' && *text <= '~' ? text + 1 : text;
}

void text_clean(char *out, size_t size, const char *text, int columns)
{
    size_t length = 0;
    int accents = MAX_ACCENTS; /* so that none comes first */

    assert(size > 0);
    while (*text) {
        uint32_t code = text_next(&text);
        char bytes[TEXT_CHAR_MAX];

        if (code == ESCAPE)
            text = skip_escape(text);
        if (code == '\t')
            code = ' ';

        int width = text_char_width(code);

        if (width < 0 || (width == 0 && accents == MAX_ACCENTS))
            continue;

        size_t count = text_encode(code, bytes);

        if (width > columns || length + count >= size)
            break;
        memcpy(out + length, bytes, count);
        length += count;
        columns -= width;
        accents = width == 0 ? accents + 1 : 0;
    }
    out[length] = '\0';
}

size_t text_mark_length(const char *text, size_t length)
{
    return length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

char *text_trim(char *text)
{
    static const char blanks[] = " \t\r\n\v\f";

    text += strspn(text, blanks);
    for (size_t end = strlen(text); end > 0 && strchr(blanks, text[end - 1]); end--)
        text[end - 1] = '\0';
    return text;
}

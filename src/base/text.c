#include "base/text.h"

#include <assert.h>
#include <locale.h>
#include <pthread.h>
#include <string.h>
#include <wchar.h>

#include "base/util.h"

enum { ESCAPE = 0x1b, MAX_ACCENTS = 2 };

uint32_t text_next(const char **text)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*text;
    uint32_t code = bytes[0];

    if (code == 0)
        return 0;
    (*text)++;
    if (code < 0x80)
        return code;
    if (code < 0xc0 || code >= 0xf8)
        return TEXT_INVALID;

    int more = code >= 0xf0 ? 3 : code >= 0xe0 ? 2 : 1;

    code &= 0x3fU >> more;
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return TEXT_INVALID;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    if (code < smallest[more] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        return TEXT_INVALID;
    *text += more;
    return code;
}

size_t text_encode(uint32_t code, char out[TEXT_CHAR_MAX])
{
    static const unsigned char lead[] = {0, 0xc0, 0xe0, 0xf0};
    size_t more = code >= 0x10000 ? 3 : code >= 0x800 ? 2 : code >= 0x80 ? 1 : 0;

    for (size_t i = more; i > 0; i--) {
        out[i] = (char)(0x80 | (code & 0x3f));
        code >>= 6;
    }
    out[0] = (char)(lead[more] | code);
    return more + 1;
}

static bool is_forbidden(uint32_t code)
{
    static const struct {
        uint32_t first, last;
    } ranges[] = {
        {0x00, 0x1f},       {0x7f, 0x9f},     /* controls */
        {0xad, 0xad},       {0x34f, 0x34f},   /* soft hyphen, grapheme joiner */
        {0x61c, 0x61c},                       /* Arabic letter mark */
        {0x115f, 0x1160},   {0x3164, 0x3164}, /* blank Hangul fillers */
        {0xffa0, 0xffa0},   {0x180e, 0x180e}, /* another; the Mongolian vowel separator */
        {0x200b, 0x200f},                     /* zero widths and direction marks */
        {0x2028, 0x202e},                     /* line breaks and direction overrides */
        {0x2060, 0x206f},                     /* joiners and direction isolates */
        {0xfe00, 0xfe0f},                     /* variation selectors, which change widths */
        {0xfeff, 0xfeff},   {0xfff9, 0xffff}, /* byte-order mark, specials */
        {0xe0000, 0xe0fff},                   /* tags */
    };

    for (int i = 0; i < COUNT(ranges); i++)
        if (code >= ranges[i].first && code <= ranges[i].last)
            return true;
    return false;
}

/* wcwidth() knows Unicode only in a UTF-8 locale, and a server often starts in none. */
static locale_t unicode_locale;

static void load_unicode_locale(void)
{
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", ""};

    for (int i = 0; i < COUNT(names) && !unicode_locale; i++)
        unicode_locale = newlocale(LC_CTYPE_MASK, names[i], (locale_t)0);
}

int text_char_width(uint32_t code)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    if (code >= ' ' && code <= '~')
        return 1;
    if (is_forbidden(code))
        return -1;
    pthread_once(&once, load_unicode_locale);

    locale_t previous = uselocale(unicode_locale);
    int width = wcwidth((wchar_t)code);

    uselocale(previous);
    return width;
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

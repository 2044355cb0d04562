#include "base/parse.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/time_units.h"

static const char digits[] = "0123456789";

const char *names_at(const struct names *names, int index)
{
    const void *slot = (const char *)names->first + names->stride * (size_t)index;

    return *(const char *const *)slot;
}

static int fold(char letter)
{
    if (letter == '_' || letter == ' ')
        return '-';
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

int parse_compare_names(const char *a, const char *b)
{
    while (*a && fold(*a) == fold(*b)) {
        a++;
        b++;
    }
    return (unsigned char)fold(*a) - (unsigned char)fold(*b);
}

bool parse_same_name(const char *a, const char *b)
{
    return parse_compare_names(a, b) == 0;
}

int parse_name(const char *word, const struct names *names, const char *what, struct error *error)
{
    char valid[sizeof error->text] = "";

    for (int i = 0; i < names->count; i++)
        if (names_at(names, i) && parse_same_name(word, names_at(names, i)))
            return i;
    for (int i = 0; i < names->count; i++)
        if (names_at(names, i))
            text_list_add(valid, sizeof valid, names_at(names, i));
    error_set(error, "unknown %s '%.60s' (valid: %s)", what, word, valid);
    return -1;
}

int parse_name_list(const char *text, const struct names *names, const char *what, int *indexes,
                    int most, struct error *error)
{
    int count = 0;

    for (bool more = *text != '\0'; more; count++) {
        size_t length = strcspn(text, ",");
        char word[64];

        if (count == most) {
            error_set(error, "too many: at most %d can be listed", most);
            return -1;
        }
        text_copy_part(word, sizeof word, text, length);
        indexes[count] = parse_name(text_trim(word), names, what, error);
        if (indexes[count] < 0)
            return -1;
        more = text[length] == ',';
        text += length + 1;
    }
    return count;
}

static bool is_digits(const char *text)
{
    return *text && text[strspn(text, digits)] == '\0';
}

bool parse_int(const char *text, int min, int max, int *value, struct error *error)
{
    /* Too many digits saturate, far outside any int. */
    long long number = strtoll(text, NULL, 10);

    if (!is_digits(text + (*text == '-' || *text == '+')) || number < min || number > max)
        return error_set(error, "'%.60s' is not a whole number from %d to %d", text, min, max);
    *value = (int)number;
    return true;
}

bool parse_u64(const char *text, uint64_t *value, struct error *error)
{
    errno = 0;

    unsigned long long number = strtoull(text, NULL, 10);

    if (!is_digits(text) || errno != 0)
        return error_set(error, "'%.60s' is not a whole number from 0 to %" PRIu64, text,
                         UINT64_MAX);
    *value = number;
    return true;
}

bool parse_bool(const char *text, bool *value, struct error *error)
{
    static const char *const words[] = {"yes", "no", "true", "false", "on", "off", "1", "0"};
    static const struct names names = NAMES_OF_LIST(words);
    int index = parse_name(text, &names, "answer", error);

    if (index >= 0)
        *value = index % 2 == 0;
    return index >= 0;
}

bool parse_seconds(const char *text, int min_ms, int max_ms, int *ms, struct error *error)
{
    size_t whole = strspn(text, digits);
    const char *rest = text + whole;
    bool valid = whole > 0 && whole < 10;
    long long total = valid ? strtoll(text, NULL, 10) * 1000 : 0;

    if (*rest == '.' || *rest == ',') {
        /* "1,000" could be one or a thousand, so a comma takes two decimals at most. */
        size_t decimals = strspn(rest + 1, digits);

        valid = whole < 10 && decimals > 0 && decimals <= (*rest == ',' ? 2U : 3U);
        rest++;
        for (int unit = 100; decimals > 0; decimals--, unit /= 10)
            total += (*rest++ - '0') * unit;
    }
    rest += strspn(rest, " ");
    if (!valid || (*rest && !parse_same_name(rest, "s")) || total < min_ms || total > max_ms)
        return error_set(error, "'%.60s' is not a time from %g to %g seconds", text,
                         min_ms / 1000.0, max_ms / 1000.0);
    *ms = (int)total;
    return true;
}

bool parse_duration(const char *text, int *seconds, struct error *error)
{
    enum { LONGEST = 3650 * DAY_SECONDS, MOST_DIGITS = 9 };
    static const char units[] = "smhdw";
    static const int lengths[] = {1, 60, HOUR_SECONDS, DAY_SECONDS, 7 * DAY_SECONDS};
    const char *rest = text;
    int64_t total = 0;

    while (total <= LONGEST) {
        size_t count = strspn(rest, "0123456789");
        const char *unit = rest[count] ? strchr(units, tolower((unsigned char)rest[count])) : NULL;

        if (count == 0 || count > MOST_DIGITS || !unit)
            break;
        total += strtoll(rest, NULL, 10) * lengths[unit - units];
        rest += count + 1;
    }
    if (*rest || total == 0 || total > LONGEST)
        return error_set(
            error, "'%.60s' is not a time such as 90s, 30m, 12h, 7d or 2w, up to 3650d", text);
    *seconds = (int)total;
    return true;
}

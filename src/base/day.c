#include "base/day.h"

#include <string.h>
#include <time.h>

#include "base/time_units.h"

int day_today(void)
{
    return (int)(time(NULL) / DAY_SECONDS);
}

const char *day_format(int day, char out[DAY_TEXT_SIZE])
{
    time_t seconds = (time_t)day * DAY_SECONDS;
    struct tm date;

    if (!gmtime_r(&seconds, &date) || !strftime(out, DAY_TEXT_SIZE, "%Y-%m-%d", &date))
        out[0] = '\0';
    return out;
}

/* Dates in this form sort as their days do, so a binary search needs no calendar of its own. */
bool day_parse(const char *text, int *day, struct error *error)
{
    for (int low = 0, high = LAST_DAY; low <= high;) {
        char date[DAY_TEXT_SIZE];
        int middle = (low + high) / 2, order = strcmp(text, day_format(middle, date));

        if (order == 0) {
            *day = middle;
            return true;
        }
        if (order < 0)
            high = middle - 1;
        else
            low = middle + 1;
    }
    return error_set(error, "'%.40s' is not a date since 1970 in the form YYYY-MM-DD", text);
}

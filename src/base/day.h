/* Calendar days in UTC, numbered from 1 January 1970. */
#ifndef BOOM_BASE_DAY_H
#define BOOM_BASE_DAY_H

#include <stdbool.h>

#include "base/error.h"

enum { DAY_TEXT_SIZE = 11, LAST_DAY = 2932896 /* 9999-12-31 */ };

int day_today(void);

/* Both use the form YYYY-MM-DD. */
const char *day_format(int day, char out[DAY_TEXT_SIZE]);
bool day_parse(const char *text, int *day, struct error *error);

#endif

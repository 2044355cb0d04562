/* Constants that convert between units of time. */
#ifndef BOOM_BASE_TIME_UNITS_H
#define BOOM_BASE_TIME_UNITS_H

enum {
    US_PER_MS = 1000,
    US_PER_SECOND = 1000 * US_PER_MS,
    SECOND_MS = 1000,
    MINUTE_MS = 60 * SECOND_MS,
    HOUR_MS = 60 * MINUTE_MS,
    HOUR_SECONDS = 60 * 60,
    DAY_SECONDS = 24 * HOUR_SECONDS,
};

#endif

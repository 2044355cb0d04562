/* Small macros and integer helpers that are used everywhere. */
#ifndef BOOM_BASE_UTIL_H
#define BOOM_BASE_UTIL_H

/* How many elements an array has. It must be an array, not a pointer. */
#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Lets the compiler check a printf-style format against its arguments. */
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int abs_int(int a)
{
    return a < 0 ? -a : a;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

#endif

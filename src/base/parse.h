/* Parses names, numbers and times as people type them, on a command line or in a file. */
#ifndef BOOM_BASE_PARSE_H
#define BOOM_BASE_PARSE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* The names in a table: `count` string pointers, `stride` bytes apart. NULL ones are skipped. */
struct names {
    const char *const *first;
    size_t stride;
    int count;
};

/* Initialisers for an array of strings, and for an array of structs with a `name` pointer. */
/* clang-format off */
#define NAMES_OF_LIST(list)   {(list), sizeof((list)[0]), COUNT(list)}
#define NAMES_OF_TABLE(table) {&(table)[0].name, sizeof((table)[0]), COUNT(table)}
/* clang-format on */

const char *names_at(const struct names *names, int index);

/* Whether two names are the same but for case, and for '-', '_' or a space between words. */
bool parse_same_name(const char *a, const char *b);

/* Orders names as strcmp() would, with those that are the same together. */
int parse_compare_names(const char *a, const char *b);

/* Returns the index of `word`, or -1 with "unknown WHAT 'word' (valid: a, b, c)". */
int parse_name(const char *word, const struct names *names, const char *what, struct error *error);

/* Reads names separated by commas into `indexes`. Returns how many (0 for no text), or -1. */
int parse_name_list(const char *text, const struct names *names, const char *what, int *indexes,
                    int most, struct error *error);

/* Each of these takes the whole of `text`, and leaves `value` alone if it fails. */
bool parse_int(const char *text, int min, int max, int *value, struct error *error);
bool parse_u64(const char *text, uint64_t *value, struct error *error);
bool parse_bool(const char *text, bool *value, struct error *error);

/* Reads seconds such as "2", "2.5", "2,5" or "2.5 s", to the millisecond. */
bool parse_seconds(const char *text, int min_ms, int max_ms, int *ms, struct error *error);

/* Reads a length of time such as "90s", "30m", "12h", "7d", "2w" or "1h30m", up to ten years. */
bool parse_duration(const char *text, int *seconds, struct error *error);

#endif

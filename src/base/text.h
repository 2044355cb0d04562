/* UTF-8 text: decoding, display width, and making untrusted text safe to show. */
#ifndef BOOM_BASE_TEXT_H
#define BOOM_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    TEXT_INVALID = 0xfffd, /* what a byte that is not UTF-8 decodes to */
    TEXT_FOLD_MAX = 256,   /* bytes that text_fold() looks at */
    TEXT_CHAR_MAX = 4,     /* bytes in the longest character */
};

/* Decodes the character at `*text` and moves past it. At the string's end it stays, giving 0. */
uint32_t text_next(const char **text);

bool text_is_utf8(const char *text);

/* Writes `code` as UTF-8, without a terminator. Returns how many bytes that took. */
size_t text_encode(uint32_t code, char out[TEXT_CHAR_MAX]);

/* Columns that `code` takes, whatever the locale: 0 to 2, or -1 if it must never be shown. */
int text_char_width(uint32_t code);

/* Columns that a string takes. */
int text_width(const char *text);

/*
 * The spelling shared by all texts that differ only in case, in how accents are encoded, or in
 * forms such as full width. It is for comparing, not for showing, and is cut to `size` bytes.
 */
void text_fold(char *out, size_t size, const char *text);

/* The small letter of a capital, in any alphabet. Any other number is returned as it is. */
uint32_t text_char_lower(uint32_t code);

/* Copies as many whole characters as fit in `size` bytes. Returns false if that was not all. */
bool text_copy(char *out, size_t size, const char *text);

/* The same for the first `length` bytes of `text`, such as one item of a list. */
void text_copy_part(char *out, size_t size, const char *text, size_t length);

/* Adds `item` to the list "a, b" in `list`, as far as it fits in `size` bytes. */
void text_list_add(char *list, size_t size, const char *item);

/*
 * Copies `text` without control characters, escape sequences, direction overrides, invisible
 * characters, heaps of accents or broken UTF-8, cut to `columns` and to `size` bytes. A tab
 * becomes a space. `out` may be `text` itself.
 */
void text_clean(char *out, size_t size, const char *text, int columns);

/* The length of the byte-order mark that some editors put at the start of a file, or 0. */
size_t text_mark_length(const char *text, size_t length);

/* Cuts ASCII white space off both ends, in place. Returns the new start. */
char *text_trim(char *text);

#endif

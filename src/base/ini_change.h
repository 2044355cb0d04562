/*
 * A change to an INI text, as a list of edits to single entries and sections. It is applied to the
 * text as it then is, so changes made from two copies of that text are both kept. Comments, layout
 * and the other entries stay as they were written.
 *
 * A change is a buffer of bytes. It can be sent to another process, and two that are joined end to
 * end are a change too.
 */
#ifndef BOOM_BASE_INI_CHANGE_H
#define BOOM_BASE_INI_CHANGE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"

enum { INI_CHANGE_MAX_EDITS = 128 };

/* As a section: whichever has the key. A new entry goes last. "" is the part before any heading. */
#define INI_ANY_SECTION "*"

/* Every change begins with this. A text that is empty becomes `initial` before the edits. */
void ini_change_begin(struct buffer *change, const char *initial);

/* `value` is written as it is. */
void ini_change_set(struct buffer *change, const char *section, const char *key, const char *value);

/* `text` is quoted, and what would not read back is replaced: a semicolon becomes a comma. */
void ini_change_set_text(struct buffer *change, const char *section, const char *key,
                         const char *text);

/* For a counter, a best score and a best time. A missing entry takes `number`. */
void ini_change_add(struct buffer *change, const char *section, const char *key, int number);
void ini_change_max(struct buffer *change, const char *section, const char *key, int number);
void ini_change_min(struct buffer *change, const char *section, const char *key, int number);

void ini_change_remove(struct buffer *change, const char *section, const char *key);

/* Removes the sections of that name that have `key = value`; or all of them, if `key` is "". */
void ini_change_remove_section(struct buffer *change, const char *section, const char *key,
                               const char *value);

/*
 * For a table whose rows are sections of one name, ordered by the number in their first entry,
 * highest first. Adds a row of `entries`, which are whole lines, and keeps the first `most` rows.
 */
void ini_change_rank(struct buffer *change, const char *section, const char *entries, int most);

/* Leaves out the rest of this change if the entry's value sorts after `value`, as by strcmp(). */
void ini_change_stop_if_after(struct buffer *change, const char *section, const char *key,
                              const char *value);

/* Adds the line `key = "text"` to `out`, as ini_change_set_text() would write it. */
void ini_add_text_entry(struct buffer *out, const char *key, const char *text);

/* Whether bytes from another process are a change, of at most INI_CHANGE_MAX_EDITS edits. */
bool ini_change_is_valid(const char *change, size_t length);

/* Edits `text` in place. After a failure, such as growing past `limit` bytes, discard `text`. */
bool ini_change_apply(const char *change, size_t length, struct buffer *text, size_t limit,
                      struct error *error);

#endif

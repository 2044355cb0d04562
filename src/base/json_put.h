/* Writes JSON into a buffer piece by piece, for lines that go out every tick. */
#ifndef BOOM_BASE_JSON_PUT_H
#define BOOM_BASE_JSON_PUT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

/* Each adds `before` as it is, which holds the punctuation and the key, and then the value. */
void json_put(struct buffer *out, const char *before);
void json_put_int(struct buffer *out, const char *before, int value);
void json_put_bool(struct buffer *out, const char *before, bool value);
void json_put_text(struct buffer *out, const char *before, const char *value);

/* Whatever the locale's decimal mark. */
void json_put_seconds(struct buffer *out, const char *before, int64_t microseconds);

#endif

/*
 * Helpers that read and write Bomberjam's JSON formats. Jansson reads them. They are written by
 * hand, because bots and replays must get the contest's exact bytes, and a state goes out every
 * tick.
 */
#ifndef BOOM_JAM_JSON_H
#define BOOM_JAM_JSON_H

#include <jansson.h>
#include <stdbool.h>

#include "base/error.h"
#include "base/json_put.h"

/* Parses an object, after any byte-order mark. The caller calls json_decref(). */
json_t *jam_json_parse(const char *path, const char *text, size_t length, struct error *error);

/*
 * Reads the members of an object. Failure is sticky and keeps the first message, and whatever
 * fails reads as the lowest value allowed, so a caller checks `*failed` once, at the end.
 */
struct jam_reader {
    json_t *object;
    bool *failed;
    struct error *error;
};

struct jam_reader jam_get_object(struct jam_reader from, const char *key);
int jam_get_int(struct jam_reader from, const char *key, int min, int max);
bool jam_get_bool(struct jam_reader from, const char *key);
const char *jam_get_text(struct jam_reader from, const char *key);

/* The index of a string among `words`. */
int jam_get_word(struct jam_reader from, const char *key, const char *const *words, int count);

/* Fails with "KEY must be WHAT" unless `condition` holds. Returns `condition`. */
bool jam_require(struct jam_reader from, bool condition, const char *key, const char *what);

#endif

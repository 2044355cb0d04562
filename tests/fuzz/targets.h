/*
 * Every parser of ours, as a function that takes any bytes. What parses is then used as the
 * programs would use it, since a value that is let in wrongly does its harm later.
 */
#ifndef BOOM_TESTS_FUZZ_TARGETS_H
#define BOOM_TESTS_FUZZ_TARGETS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"

struct fuzz_target {
    const char *name;
    /* Returns whether the bytes were accepted. */
    bool (*run)(const char *bytes, size_t size);
    /* A good input to start from: made by `sample`, or else a shipped file, or else `text`. */
    void (*sample)(struct buffer *out);
    const char *file;
    const char *text;
};

/* Each list is in the file of its name, and ends with a target that has no name. */
extern const struct fuzz_target content_targets[], storage_targets[], match_targets[],
    terminal_targets[], bot_targets[], word_targets[], protocol_targets[], server_targets[];

/* All of those lists as one. Past its end is NULL. */
const struct fuzz_target *fuzz_target_at(int index);
int fuzz_target_count(void);

void fuzz_sample(const struct fuzz_target *target, struct buffer *out);

#endif

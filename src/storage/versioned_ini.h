/*
 * Reads and writes stored INI texts that begin with a version, such as saves and scores. A text
 * that cannot be read is never overwritten, since it may be the player's only copy.
 */
#ifndef BOOM_STORAGE_VERSIONED_INI_H
#define BOOM_STORAGE_VERSIONED_INI_H

#include "base/ini.h"
#include "storage/user_storage.h"

enum stored_state {
    STORED_READ,
    STORED_EMPTY,     /* nothing was ever stored */
    STORED_SET_ASIDE, /* it was damaged, and has been moved away */
    STORED_LOCKED,    /* it is from a newer boom, or cannot be read or moved: do not write it */
};

struct versioned_ini_format {
    int version;
    ini_file_handler *take; /* for every entry after the version */
    /* Refuses what is incomplete, once all has been taken. It may be NULL. */
    bool (*finish)(void *context, struct error *error);
};

/* In the last two states, `error` says what was wrong and what has been done about it. */
enum stored_state versioned_ini_read(struct user_storage *storage, const char *name,
                                     const struct versioned_ini_format *format, void *context,
                                     struct error *error);

/*
 * Begins a change for storage_change(). A new text gets `comment` as its first line, and an older
 * one gets `version`. Read the text first, and make no change if it is STORED_LOCKED.
 */
void versioned_ini_begin(struct buffer *change, const char *comment, int version);

#endif

/*
 * A kept text that the game writes for itself, such as a save: INI that opens with its version.
 * What cannot be read is never written over, for it may be all that is left of an evening's play.
 */
#ifndef BOOM_STORAGE_VERSIONED_INI_H
#define BOOM_STORAGE_VERSIONED_INI_H

#include "base/ini.h"
#include "storage/user_storage.h"

enum stored_state {
    STORED_READ,
    STORED_EMPTY,     /* nothing was ever kept */
    STORED_SET_ASIDE, /* it was damaged, and its place is free again */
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

/* Keeps `text`, and frees it. */
bool versioned_ini_write(struct user_storage *storage, const char *name, struct buffer *text,
                         struct error *error);

#endif

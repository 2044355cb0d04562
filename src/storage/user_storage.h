/*
 * Stores a player's few small texts by name, so that screens need not know where: in files on this
 * machine (storage/storage_files.h), or with the server (client/storage_remote.h).
 *
 * A player may have several copies of the game open, so a text is never written whole. A change
 * (base/ini_change.h) is applied to it where it is kept, one change at a time.
 */
#ifndef BOOM_STORAGE_USER_STORAGE_H
#define BOOM_STORAGE_USER_STORAGE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/ini_change.h"

/* A `name` is a word of up to 15 bytes, such as "settings" or "scores". */
struct user_storage {
    bool (*load)(struct user_storage *storage, const char *name, struct buffer *out,
                 struct error *error);
    bool (*change)(struct user_storage *storage, const char *name, const struct buffer *change,
                   struct error *error);
    bool (*set_aside)(struct user_storage *storage, const char *name, struct error *error);
    const char *(*location)(struct user_storage *storage, const char *name);

    /* These two are NULL unless the texts are kept by another process. */
    void (*defer)(struct user_storage *storage, const char *name, const struct buffer *change);
    /* Takes a text as it now is, after a change from this copy of the game or another. */
    void (*refresh)(struct user_storage *storage, const char *name, const char *text,
                    size_t length);
};

/* Fills the empty `out`. A text that was never saved loads as "", which is no failure. */
static inline bool storage_load(struct user_storage *storage, const char *name, struct buffer *out,
                                struct error *error)
{
    return storage->load(storage, name, out, error);
}

/* Applies a change, all or nothing, and frees it. */
bool storage_change(struct user_storage *storage, const char *name, struct buffer *change,
                    struct error *error);

/*
 * Leaves a change with the server, to be applied when the connection ends, and frees it. The next
 * deferred change, or any change to the same text, cancels it. Without a server it does nothing.
 */
void storage_defer(struct user_storage *storage, const char *name, struct buffer *change);

/*
 * Moves a damaged text out of the way of the next save. Pass the error that tells what is wrong
 * with it: where it went, or why it could not be moved, is added.
 */
static inline bool storage_set_aside(struct user_storage *storage, const char *name,
                                     struct error *error)
{
    return storage->set_aside(storage, name, error);
}

/* What messages call a text: its path, if it has one. Valid until the next call on `storage`. */
static inline const char *storage_location(struct user_storage *storage, const char *name)
{
    return storage->location(storage, name);
}

#endif

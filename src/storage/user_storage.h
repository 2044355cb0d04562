/*
 * Stores a player's few small texts by name, so that screens need not know where: in files on this
 * machine (storage/storage_files.h), or with the server (client/storage_remote.h).
 */
#ifndef BOOM_STORAGE_USER_STORAGE_H
#define BOOM_STORAGE_USER_STORAGE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"

/* `name` is "settings", "setup", "scores" or "story"; or "story-HASH" for a story of one's own. */
struct user_storage {
    bool (*load)(struct user_storage *storage, const char *name, struct buffer *out,
                 struct error *error);
    bool (*save)(struct user_storage *storage, const char *name, const char *text, size_t length,
                 struct error *error);
    bool (*set_aside)(struct user_storage *storage, const char *name, struct error *error);
    const char *(*location)(struct user_storage *storage, const char *name);
};

/* Fills the empty `out`. A text that was never saved loads as "", which is no failure. */
static inline bool storage_load(struct user_storage *storage, const char *name, struct buffer *out,
                                struct error *error)
{
    return storage->load(storage, name, out, error);
}

/* Replaces a text, all or nothing. */
static inline bool storage_save(struct user_storage *storage, const char *name, const char *text,
                                size_t length, struct error *error)
{
    return storage->save(storage, name, text, length, error);
}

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

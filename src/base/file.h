/* Reads whole files within a size limit, and writes them atomically. Errors name the path. */
#ifndef BOOM_BASE_FILE_H
#define BOOM_BASE_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "base/buffer.h"
#include "base/error.h"

enum {
    FILE_MEGABYTE = 1024 * 1024,
    FILE_TYPED_MAX = FILE_MEGABYTE, /* the limit of every file that people type */
    FILE_PATH_SIZE = 4096,
};

/* Reads a file of at most `limit` bytes into the empty `out`, which a failure leaves empty. */
bool file_read(const char *path, size_t limit, struct buffer *out, struct error *error);

/* The same for what is left of an open file, which errors call `name`. */
bool file_read_fd(int fd, const char *name, size_t limit, struct buffer *out, struct error *error);

/*
 * Replaces a file so that a crash or a full disk leaves the old one whole. A symbolic link is
 * followed and an existing file keeps its permissions; a device or a pipe is just written to.
 */
bool file_write(const char *path, const void *bytes, size_t count, struct error *error);

/* Whether a file may be written there, to ask before long work. Returns false with errno set. */
bool file_can_write(const char *path);

/* Makes the missing folders above `path`, as `mkdir -p "$(dirname path)"` does. */
bool file_make_parents(const char *path, mode_t mode, struct error *error);

/*
 * Waits until no other process has locked the folder that `path` is in, and locks it. Returns a
 * descriptor, whose closing ends the lock; or -1.
 */
int file_lock_folder(const char *path, struct error *error);

/* Writes everything to a blocking descriptor. Returns false with errno set. */
bool file_write_all(int fd, const void *bytes, size_t count);

/* False only if there is certainly nothing at `path`. */
bool file_exists(const char *path);

#endif

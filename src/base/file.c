#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

static bool read_all(int fd, size_t limit, struct buffer *out, struct error *error)
{
    char chunk[16384];
    ssize_t count;

    do {
        count = read(fd, chunk, sizeof chunk);
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return error_system(error, "cannot read");
        buffer_add(out, chunk, (size_t)count);
        if (!buffer_check(out, error))
            return false;
        if (out->length > limit)
            return error_set(error, "the file is too large (the limit is %g MB)",
                             (double)limit / FILE_MEGABYTE);
    } while (count != 0);
    return true;
}

bool file_read_fd(int fd, const char *name, size_t limit, struct buffer *out, struct error *error)
{
    if (read_all(fd, limit, out, error))
        return true;
    buffer_free(out);
    return error_prefix(error, "%s", name);
}

bool file_read(const char *path, size_t limit, struct buffer *out, struct error *error)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);

    if (fd < 0)
        return error_system(error, "%s", path);

    bool ok = file_read_fd(fd, path, limit, out, error);

    close(fd);
    return ok;
}

bool file_write_all(int fd, const void *bytes, size_t count)
{
    const char *next = bytes;

    while (count > 0) {
        ssize_t written = write(fd, next, count);

        if (written < 0 && errno == EINTR)
            continue;
        if (written < 0)
            return false;
        next += written;
        count -= (size_t)written;
    }
    return true;
}

/* Closes `fd`, and returns whether that and all before it (`ok`) went well, keeping errno. */
static bool close_checked(int fd, bool ok)
{
    int cause = errno;

    if (close(fd) != 0)
        return false;
    errno = cause;
    return ok;
}

static int open_folder_of(const char *path)
{
    char copy[FILE_PATH_SIZE];

    text_copy(copy, sizeof copy, path);
    return open(dirname(copy), O_RDONLY | O_CLOEXEC);
}

/* A rename survives a power cut only once its folder is on the disk. Not every system can. */
static void sync_folder(const char *path)
{
    int fd = open_folder_of(path);

    if (fd >= 0)
        close_checked(fd, fsync(fd) == 0);
}

/* `old` describes the file being replaced, or is NULL. */
static bool replace(const char *path, const struct stat *old, const void *bytes, size_t count)
{
    char temporary[FILE_PATH_SIZE + 32];

    snprintf(temporary, sizeof temporary, "%s.%ld.tmp", path, (long)getpid());
    unlink(temporary);

    int fd = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);

    if (fd < 0)
        return false;

    bool ok = (!old || fchmod(fd, old->st_mode & 0777) == 0) && file_write_all(fd, bytes, count) &&
              fsync(fd) == 0;

    if (close_checked(fd, ok) && rename(temporary, path) == 0) {
        sync_folder(path);
        return true;
    }

    int cause = errno;

    unlink(temporary);
    errno = cause;
    return false;
}

static bool write_by_type(const char *path, const void *bytes, size_t count)
{
    struct stat old;
    char real[FILE_PATH_SIZE];

    if (stat(path, &old) != 0)
        return errno == ENOENT && replace(path, NULL, bytes, count);
    if (S_ISREG(old.st_mode))
        return realpath(path, real) && replace(real, &old, bytes, count);

    int fd = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);

    return fd >= 0 && close_checked(fd, file_write_all(fd, bytes, count));
}

bool file_write(const char *path, const void *bytes, size_t count, struct error *error)
{
    return write_by_type(path, bytes, count) || error_system(error, "%s: cannot write", path);
}

bool file_can_write(const char *path)
{
    char copy[FILE_PATH_SIZE];
    struct stat status;

    if (stat(path, &status) != 0) {
        text_copy(copy, sizeof copy, path);
        return errno == ENOENT && access(dirname(copy), W_OK) == 0;
    }
    errno = EISDIR;
    return !S_ISDIR(status.st_mode) && access(path, W_OK) == 0;
}

bool file_make_parents(const char *path, mode_t mode, struct error *error)
{
    char folder[FILE_PATH_SIZE];

    if (!text_copy(folder, sizeof folder, path))
        return error_set(error, "%.60s...: the path is too long", path);
    for (char *slash = strchr(folder, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (*folder && mkdir(folder, mode) != 0 && errno != EEXIST)
            return error_system(error, "%s: cannot make the folder", folder);
        *slash = '/';
    }
    return true;
}

int file_lock_folder(const char *path, struct error *error)
{
    int fd = open_folder_of(path);

    while (fd >= 0 && flock(fd, LOCK_EX) != 0) {
        if (errno != EINTR) {
            close_checked(fd, false);
            fd = -1;
        }
    }
    if (fd < 0)
        error_system(error, "%s: cannot lock its folder", path);
    return fd;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

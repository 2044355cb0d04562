#include "app/boomd/state_dir.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "base/xdg.h"
#include "server/ssh/hostkey.h"

static const char *const state_files[] = {
    HOST_KEY_FILE,         HOST_KEY_FILE_NIST,    STATE_DATABASE,
    STATE_DATABASE "-wal", STATE_DATABASE "-shm", STATE_DATABASE "-journal",
};

/* A slip such as `--state-dir .` must not give one of these away. */
static const char *const system_folders[] = {
    "/",    "/bin",       "/boot",    "/dev",      "/etc",       "/home",
    "/lib", "/opt",       "/root",    "/run",      "/sbin",      "/srv",
    "/usr", "/usr/bin",   "/usr/lib", "/usr/sbin", "/usr/local", "/usr/share",
    "/var", "/var/games", "/var/lib", "/var/log",
};

bool state_dir_path(const char *setting, const struct system_user *account,
                    char path[FILE_PATH_SIZE], struct error *error)
{
    const char *home = getenv("HOME");

    if (*setting || account->from_root)
        return text_copy(path, FILE_PATH_SIZE, *setting ? setting : LOCALSTATEDIR "/lib/boom-game");
    if (!home || !*home) {
        const struct passwd *entry = getpwuid(account->uid);

        if (entry)
            setenv("HOME", entry->pw_dir, 1);
    }
    return xdg_path(XDG_DATA, "server", path, error) ||
           error_prefix(error, "name a folder with --state-dir");
}

static bool is_shared(const struct stat *folder)
{
    struct stat other;

    for (int i = 0; i < COUNT(system_folders); i++)
        if (stat(system_folders[i], &other) == 0 && other.st_dev == folder->st_dev &&
            other.st_ino == folder->st_ino)
            return true;
    return (folder->st_mode & S_ISVTX) != 0;
}

/* The account may have written here before, so a name may be a link to a file that is not ours. */
static bool chown_file(int folder, const char *name, const struct system_user *account,
                       struct error *error)
{
    int fd = openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY);
    struct stat file;

    if (fd < 0)
        return errno == ENOENT || errno == ELOOP || error_system(error, "%s", name);

    bool ok = fstat(fd, &file) == 0 &&
              (!S_ISREG(file.st_mode) || file.st_nlink > 1 || file.st_uid == account->uid ||
               fchown(fd, account->uid, account->gid) == 0);

    if (!ok)
        error_system(error, "cannot give %s to %s", name, account->name);
    close(fd);
    return ok;
}

static bool chown_folder(int folder, const char *path, const struct system_user *account,
                         struct error *error)
{
    struct stat opened;
    struct stat named;

    if (fstat(folder, &opened) != 0 || lstat(path, &named) != 0)
        return error_system(error, "cannot examine it");
    if (opened.st_uid != account->uid) {
        if (S_ISLNK(named.st_mode) ? named.st_uid != 0 : named.st_ino != opened.st_ino)
            return error_set(error, "will not follow a link that root does not own");
        if (is_shared(&opened))
            return error_set(error, "will not give a shared folder to %s; name one inside it",
                             account->name);
        if (fchown(folder, account->uid, account->gid) != 0)
            return error_system(error, "cannot give it to %s", account->name);
    }
    for (int i = 0; i < COUNT(state_files); i++)
        if (!chown_file(folder, state_files[i], account, error))
            return false;
    return true;
}

/* With a slash at its end, lstat() would follow a link. */
static void strip_trailing_slashes(char *path)
{
    for (size_t end = strlen(path); end > 1 && path[end - 1] == '/'; end--)
        path[end - 1] = '\0';
}

static int open_folder(const char *path, struct error *error)
{
    mode_t mask = umask(022);
    bool ok = file_make_parents(path, geteuid() == 0 ? 0755 : 0700, error) &&
              (mkdir(path, 0700) == 0 || errno == EEXIST ||
               error_system(error, "%s: cannot make the folder", path));
    int folder = ok ? open(path, O_RDONLY | O_DIRECTORY) : -1;

    if (ok && folder < 0)
        error_system(error, "%s", path);
    umask(mask);
    return folder;
}

int state_dir_enter(const char *path, const struct system_user *account, struct error *error)
{
    char bare[FILE_PATH_SIZE];

    text_copy(bare, sizeof bare, path);
    strip_trailing_slashes(bare);

    int folder = open_folder(bare, error);

    if (folder < 0) {
        error_prefix(error, "state-dir");
        return -1;
    }
    if (flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        error_set(error, "another boomd is using it; name another with --state-dir");
    else if ((!account->from_root || chown_folder(folder, bare, account, error)) &&
             (fchdir(folder) == 0 || error_system(error, "cannot enter it")))
        return folder;
    close(folder);
    error_prefix(error, "%s", bare);
    return -1;
}

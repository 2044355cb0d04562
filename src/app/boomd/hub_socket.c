#include "app/boomd/hub_socket.h"

#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/fd.h"
#include "base/text.h"

static int make_socket(const char *path, struct sockaddr_un *address, struct error *error)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    if (!text_copy(address->sun_path, sizeof address->sun_path, path)) {
        error_set(error, "%s: the path of a socket can be at most %zu bytes long", path,
                  sizeof address->sun_path - 1);
        return -1;
    }

    int fd = socket(AF_UNIX, SOCK_STREAM, 0);

    if (fd < 0)
        error_system(error, "cannot make a socket");
    return fd;
}

int hub_socket_connect(const char *path, struct error *error)
{
    struct sockaddr_un address;
    int fd = make_socket(path, &address, error);

    if (fd >= 0 && connect(fd, (struct sockaddr *)&address, sizeof address) != 0) {
        error_system(error, "%s", path);
        fd_close(&fd);
    }
    return fd;
}

/* Removes what an earlier run left, but neither another kind of file nor a socket in use. */
static void clear_stale(const char *path)
{
    struct error unused;
    struct stat old;

    if (lstat(path, &old) != 0 || !S_ISSOCK(old.st_mode))
        return;

    int fd = hub_socket_connect(path, &unused);

    if (fd < 0)
        unlink(path);
    fd_close(&fd);
}

/* The mode comes from the umask, for chmod() would follow a link put in the socket's place. */
static bool bind_for(int fd, const struct sockaddr_un *address, bool for_group, uid_t uid,
                     gid_t gid)
{
    mode_t mask = umask(for_group ? 0117 : 0177);
    bool ok = bind(fd, (const struct sockaddr *)address, sizeof *address) == 0;

    umask(mask);
    return ok && lchown(address->sun_path, uid, gid) == 0 && listen(fd, SOMAXCONN) == 0;
}

int hub_socket_open(const char *path, const char *group, const struct system_user *account,
                    struct error *error)
{
    struct sockaddr_un address;
    gid_t gid = account->gid;

    if (*group && !system_user_find_group(group, &gid, error)) {
        error_prefix(error, "socket-group");
        return -1;
    }
    clear_stale(path);

    int fd = make_socket(path, &address, error);

    if (fd >= 0 && !bind_for(fd, &address, *group, account->uid, gid)) {
        error_system(error, "socket: %s", path);
        fd_close(&fd);
    }
    return fd;
}

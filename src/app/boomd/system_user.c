#include "app/boomd/system_user.h"

#include <grp.h>
#include <pwd.h>
#include <unistd.h>

#include "base/log.h"
#include "base/text.h"

enum { USUAL_NOBODY = 65534 }; /* for a container that has no list of users */

static bool find_user(struct system_user *account, const char *name)
{
    const struct passwd *entry = getpwnam(name);

    text_copy(account->name, sizeof account->name, name);
    account->uid = entry ? entry->pw_uid : USUAL_NOBODY;
    account->gid = entry ? entry->pw_gid : USUAL_NOBODY;
    return entry != NULL;
}

bool system_user_choose(struct system_user *account, const char *user, struct error *error)
{
    *account =
        (struct system_user){.uid = geteuid(), .gid = getegid(), .from_root = geteuid() == 0};
    if (*user && !find_user(account, user))
        return error_set(error, "user: there is no user '%s'", user);
    if (!*user && account->from_root && !find_user(account, "_boom")) {
        find_user(account, "nobody");
        account->fallback = true;
    }
    if (account->uid == 0)
        return error_set(error, "user: the server does not run as root");
    if (!account->from_root && account->uid != geteuid())
        return error_set(error, "user: only root can start the server as '%s'", user);
    return true;
}

bool system_user_assume(const struct system_user *account, struct error *error)
{
    if (!account->from_root)
        return true;
    if (setgroups(1, &account->gid) != 0 || setgid(account->gid) != 0 || setuid(account->uid) != 0)
        return error_system(error, "cannot become the user %s", account->name);
    if (setuid(0) == 0)
        return error_set(error, "could become root again after giving it up");
    if (account->fallback)
        log_note("warning: there is no user _boom, so running as nobody, whom other programs may "
                 "share; make that user, or set `user`");
    else
        log_note("running as %s", account->name);
    return true;
}

bool system_user_find_group(const char *name, gid_t *gid, struct error *error)
{
    const struct group *entry = getgrnam(name);

    if (!entry)
        return error_set(error, "there is no group '%s'", name);
    *gid = entry->gr_gid;
    return true;
}

#include "server/ssh/sandbox.h"

#include <stdint.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef HAVE_SYS_PRCTL_H
#include <sys/prctl.h>
#endif
#ifdef HAVE_LINUX_LANDLOCK_H
#include <linux/landlock.h>
#include <sys/syscall.h>
#endif

#include "base/fd.h"
#include "base/file.h"
#include "server/ssh/seccomp_filter.h"

/* AddressSanitizer maps terabytes, and needs files and threads to make its reports. */
#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED true
#elif defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#else
#define SANITIZED false
#endif

/*
 * A relay has no limit on the size of files, for the log may be one. It needs few descriptors, but
 * Linux counts against its limit all those that any relay has in transit to the hub or the spawner.
 */
static const struct {
    int resource;
    rlim_t most[2]; /* by role */
} limits[] = {
    {RLIMIT_CORE, {0, 0}},
    {RLIMIT_FSIZE, {RLIM_INFINITY, 0}},
    {RLIMIT_NOFILE, {4096, 32}},
    {RLIMIT_DATA, {(rlim_t)24 * FILE_MEGABYTE, (rlim_t)128 * FILE_MEGABYTE}},
#ifdef RLIMIT_NPROC
    {RLIMIT_NPROC, {0, 0}},
#endif
};

static bool lower_limit(int resource, rlim_t most)
{
    struct rlimit limit;

    if (getrlimit(resource, &limit) != 0)
        return false;
    if (most < limit.rlim_cur)
        limit.rlim_cur = most;
    limit.rlim_max = limit.rlim_cur;
    return setrlimit(resource, &limit) == 0;
}

static bool forbid_new_privileges(void)
{
#ifdef PR_SET_NO_NEW_PRIVS
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
#else
    return true;
#endif
}

#if defined(HAVE_LINUX_LANDLOCK_H) && defined(SYS_landlock_create_ruleset)

/* The kernel's struct landlock_ruleset_attr, which the system's headers may know only part of. */
enum { RIGHTS_FILES, RIGHTS_NETWORK, RIGHTS_SCOPES, RIGHTS_KINDS };

static int make_ruleset(const uint64_t rights[RIGHTS_KINDS])
{
    return (int)syscall(SYS_landlock_create_ruleset, rights, RIGHTS_KINDS * sizeof *rights, 0);
}

/* Each kind of right is numbered from 0, so the first that the kernel refuses ends its list. */
static uint64_t known_rights(int kind)
{
    uint64_t rights[RIGHTS_KINDS] = {0};

    for (uint64_t known = 0; known != UINT64_MAX; known = rights[kind]) {
        rights[kind] = known << 1 | 1;

        int rules = make_ruleset(rights);

        if (rules < 0)
            return known;
        close(rules);
    }
    return UINT64_MAX;
}

bool sandbox_forbid_files(void)
{
    uint64_t rights[RIGHTS_KINDS];

    for (int kind = 0; kind < RIGHTS_KINDS; kind++)
        rights[kind] = known_rights(kind);
    if (!rights[RIGHTS_FILES])
        return true; /* this kernel has no Landlock */

    int rules = make_ruleset(rights);
    bool ok = rules >= 0 && syscall(SYS_landlock_restrict_self, rules, 0) == 0;

    fd_close(&rules);
    return ok;
}

#else

bool sandbox_forbid_files(void)
{
    return true;
}

#endif

bool sandbox_can_filter(void)
{
    return !SANITIZED && seccomp_filter_available();
}

bool sandbox_enter(enum sandbox_role role, struct error *error)
{
    if (!forbid_new_privileges())
        return error_system(error, "cannot give up new privileges");
    if (SANITIZED)
        return true;
    if (!sandbox_forbid_files())
        return error_system(error, "cannot give up the file system");
    for (int i = 0; i < COUNT(limits); i++)
        if (!lower_limit(limits[i].resource, limits[i].most[role]))
            return error_system(error, "cannot set a resource limit");
    return !seccomp_filter_available() || seccomp_filter_install(role, error);
}

void sandbox_guard_memory(void)
{
#ifdef PR_SET_DUMPABLE
    if (!SANITIZED && !seccomp_filter_available())
        prctl(PR_SET_DUMPABLE, 0, 0, 0, 0);
#endif
}

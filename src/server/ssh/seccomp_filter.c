#include "server/ssh/seccomp_filter.h"

#ifdef HAVE_SECCOMP

#include <errno.h>
#include <fcntl.h>
#include <seccomp.h>
#include <stdint.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

/*
 * Calls go by name, with the variants that other C libraries and architectures use; a name that
 * does not exist here is passed over. Any other call fails with ENOSYS and does not kill, so that a
 * newer C library that tries a newer call falls back to an old one.
 */
static const char *const for_all[] = {
    /* Descriptors that are open already. */
    "read", "readv", "write", "writev", "close", "fstat", "fstat64", "recv", "recvfrom", "send",
    "sendto", "poll", "ppoll", "ppoll_time64", "select", "_newselect", "pselect6",
    "pselect6_time64", "pipe", "pipe2",
    /* Memory. */
    "brk", "munmap", "mremap", "madvise", "futex", "futex_time64",
    /* Time. */
    "clock_gettime", "clock_gettime64", "gettimeofday", "time", "nanosleep", "clock_nanosleep",
    "clock_nanosleep_time64", "alarm", "setitimer",
    /* The process itself. */
    "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigaction", "sigprocmask", "sigreturn",
    "sigaltstack", "restart_syscall", "getpid", "gettid", "getrandom", "exit", "exit_group"};

static const char *const for_relays[] = {"sendmsg", "recvmsg", "getsockopt"};

enum { BOTH = -1 };

/* Calls that are allowed only with certain arguments. */
static const struct {
    int role;
    const char *name;
    unsigned argument;
    uint32_t mask, value;
} guarded[] = {
    {BOTH, "mmap", 2, PROT_EXEC, 0},
    {BOTH, "mmap2", 2, PROT_EXEC, 0},
    {BOTH, "mprotect", 2, PROT_EXEC, 0},
    {SANDBOX_RELAY, "socketpair", 0, UINT32_MAX, AF_UNIX},
    {SANDBOX_RELAY, "setsockopt", 2, UINT32_MAX, SO_RCVLOWAT},
    {SANDBOX_RELAY, "ioctl", 1, UINT32_MAX, TIOCSWINSZ},
    {SANDBOX_CLIENT, "ioctl", 1, UINT32_MAX, TIOCGWINSZ},
    {SANDBOX_CLIENT, "ioctl", 1, UINT32_MAX, TCFLSH},
    {SANDBOX_CLIENT, "ioctl", 1, UINT32_MAX, TCSBRK},
};

/* Not F_SETOWN, with which a process can have signals sent to another. */
static const uint32_t fcntl_commands[] = {F_GETFD, F_SETFD, F_GETFL, F_SETFL};

/*
 * Reading and setting a terminal's modes: TCGETS and the three TCSETS, their termios2 forms, and
 * PowerPC's. The macros would give the size of the C library's struct, where it is the kernel's
 * that counts, so these match a request's type and number alone.
 */
static const uint32_t mode_requests[] = {
#if defined(__powerpc__)
    0x7413,
    0x7414,
    0x7415,
    0x7416,
#elif defined(__mips__)
    0x540d, 0x540e, 0x540f, 0x5410, 0x542a, 0x542b, 0x542c, 0x542d,
#elif defined(__sparc__)
    0x5408, 0x5409, 0x540a, 0x540b, 0x540c, 0x540d, 0x540e, 0x540f,
#else
    0x5401, 0x5402, 0x5403, 0x5404, 0x542a, 0x542b, 0x542c, 0x542d,
#endif
};

struct rules {
    scmp_filter_ctx context;
    int failure; /* the first, as a negative errno */
};

/* Allows a call whose argument, under `mask`, is `value`. With no mask, any is. */
static void allow_if(struct rules *rules, const char *name, unsigned argument, uint32_t mask,
                     uint32_t value)
{
    struct scmp_arg_cmp test = {argument, SCMP_CMP_MASKED_EQ, mask, value};
    int call = seccomp_syscall_resolve_name(name);

    if (call != __NR_SCMP_ERROR && rules->failure == 0)
        rules->failure =
            seccomp_rule_add_array(rules->context, SCMP_ACT_ALLOW, call, !!mask, &test);
}

static void allow_all(struct rules *rules, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        allow_if(rules, names[i], 0, 0, 0);
}

static void allow_role(struct rules *rules, enum sandbox_role role)
{
    allow_all(rules, for_all, COUNT(for_all));
    if (role == SANDBOX_RELAY)
        allow_all(rules, for_relays, COUNT(for_relays));
    for (int i = 0; i < COUNT(mode_requests) && role == SANDBOX_CLIENT; i++)
        allow_if(rules, "ioctl", 1, 0xffff, mode_requests[i]);
    for (int i = 0; i < COUNT(guarded); i++)
        if (guarded[i].role == BOTH || guarded[i].role == (int)role)
            allow_if(rules, guarded[i].name, guarded[i].argument, guarded[i].mask,
                     guarded[i].value);
    for (int i = 0; i < COUNT(fcntl_commands); i++) {
        allow_if(rules, "fcntl", 1, UINT32_MAX, fcntl_commands[i]);
        allow_if(rules, "fcntl64", 1, UINT32_MAX, fcntl_commands[i]);
    }
    /* raise() and abort() */
    allow_if(rules, "tgkill", 0, UINT32_MAX, (uint32_t)getpid());
    allow_if(rules, "tkill", 0, UINT32_MAX, (uint32_t)getpid());
}

bool seccomp_filter_available(void)
{
    return prctl(PR_SET_SECCOMP, 2 /* a filter */, NULL, 0, 0) < 0 && errno == EFAULT;
}

bool seccomp_filter_install(enum sandbox_role role, struct error *error)
{
    struct rules rules = {seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), 0};

    if (!rules.context)
        return error_set(error, "cannot make a system call filter");
    allow_role(&rules, role);
    if (rules.failure == 0)
        rules.failure = seccomp_load(rules.context);
    seccomp_release(rules.context);
    return rules.failure == 0 ||
           error_set(error, "cannot filter system calls: %s", strerror(-rules.failure));
}

#else

bool seccomp_filter_available(void)
{
    return false;
}

bool seccomp_filter_install(enum sandbox_role role, struct error *error)
{
    (void)role;
    return error_set(error, "this build cannot filter system calls");
}

#endif

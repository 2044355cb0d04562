#include "server/ssh/sandbox.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#ifdef HAVE_LINUX_LANDLOCK_H
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include "base/file.h"
#include "support/suite.h"

static int terminal;

static bool read_a_file(void)
{
    return open("secret", O_RDONLY) >= 0;
}

static bool remove_a_file(void)
{
    return unlink("secret") == 0;
}

static bool make_a_socket(void)
{
    return socket(AF_UNIX, SOCK_STREAM, 0) >= 0;
}

static bool start_a_process(void)
{
    pid_t child = fork();

    if (child == 0)
        _exit(0);
    return child > 0;
}

static pid_t outsider;

static bool signal_another_process(void)
{
    return kill(outsider, 0) == 0;
}

static bool aim_signals_at_another_process(void)
{
    return fcntl(terminal, F_SETOWN, outsider) == 0;
}

static bool map_code(void)
{
    return mmap(NULL, 4096, PROT_READ | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) !=
           MAP_FAILED;
}

static bool make_an_unlisted_ioctl(void)
{
    int waiting;

    return ioctl(terminal, FIONREAD, &waiting) == 0;
}

static bool (*const forbidden[])(void) = {
    read_a_file,     remove_a_file,          make_a_socket,
    start_a_process, signal_another_process, aim_signals_at_another_process,
    map_code,        make_an_unlisted_ioctl,
};

static bool drive_a_terminal(void)
{
    struct termios modes;
    struct winsize size;

    return tcgetattr(terminal, &modes) == 0 && tcsetattr(terminal, TCSADRAIN, &modes) == 0 &&
           ioctl(terminal, TIOCGWINSZ, &size) == 0 && tcflush(terminal, TCIFLUSH) == 0;
}

enum { UNCONFINED = -1, FAILED = 10, WORKED };

static bool works(bool (*attempt)(void), int role)
{
    struct error error;
    int status;

    ck_assert(file_write("secret", "x", 1, &error));
    terminal = posix_openpt(O_RDWR | O_NOCTTY);
    outsider = getpid();

    pid_t child = fork();

    if (child == 0 && role != UNCONFINED && !sandbox_enter((enum sandbox_role)role, &error))
        _exit(1);
    if (child == 0)
        _exit(attempt() ? WORKED : FAILED);
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) >= FAILED);
    close(terminal);
    return WEXITSTATUS(status) == WORKED;
}

START_TEST(neither_role_reaches_the_machine)
{
    ck_assert(works(forbidden[_i], UNCONFINED));
    ck_assert(!works(forbidden[_i], SANDBOX_RELAY));
    ck_assert(!works(forbidden[_i], SANDBOX_CLIENT));
}

START_TEST(a_screen_still_drives_its_terminal)
{
    ck_assert(works(drive_a_terminal, SANDBOX_CLIENT));
}

#ifdef HAVE_LINUX_LANDLOCK_H
static bool truncate_a_file(void)
{
    return truncate("secret", 0) == 0;
}

/* Each with the version of Landlock that first governs it. */
static const struct {
    bool (*attempt)(void);
    int version;
} governed[] = {{read_a_file, 1}, {truncate_a_file, 3}, {signal_another_process, 6}};

static int governed_row;

static bool attempt_under_landlock(void)
{
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || !sandbox_forbid_files())
        _exit(1);
    return governed[governed_row].attempt();
}

START_TEST(landlock_alone_forbids_all_that_the_kernel_lets_it)
{
    long version = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);

    governed_row = _i;
    ck_assert(works(governed[_i].attempt, UNCONFINED));
    ck_assert_int_eq(works(attempt_under_landlock, UNCONFINED), version < governed[_i].version);
}
#endif

void add_tests(TCase *tests)
{
#ifdef HAVE_LINUX_LANDLOCK_H
    tcase_add_loop_test(tests, landlock_alone_forbids_all_that_the_kernel_lets_it, 0,
                        COUNT(governed));
#endif
    if (sandbox_can_filter())
        tcase_add_loop_test(tests, neither_role_reaches_the_machine, 0, COUNT(forbidden));
    tcase_add_test(tests, a_screen_still_drives_its_terminal);
}

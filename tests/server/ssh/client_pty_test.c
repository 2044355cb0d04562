/* The signals that stand in for those of a controlling terminal. */
#include "server/ssh/client_pty.h"

#include <signal.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/ssh/spawner.h"
#include "support/suite.h"

/* Check runs each test in a process of its own, so it may take the standard descriptors. */
static int open_pty(int *relay)
{
    int ends[2];

    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends), 0);
    *relay = ends[0];

    int pty = client_pty_open(true, ends[1]);

    ck_assert_int_ge(pty, 0);
    return pty;
}

static sigset_t block_signals(void)
{
    sigset_t signals;

    sigemptyset(&signals);
    sigaddset(&signals, SIGWINCH);
    sigaddset(&signals, SIGHUP);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    return signals;
}

START_TEST(a_new_size_raises_sigwinch_and_the_end_of_the_relay_sighup)
{
    sigset_t signals = block_signals();
    struct winsize size;
    int relay, pty = open_pty(&relay), number;

    client_pty_resize(pty, (struct window_size){100, 30, 1000, 600});
    client_pty_notify(relay);
    ck_assert_int_eq(sigwait(&signals, &number), 0);
    ck_assert_int_eq(number, SIGWINCH);
    ck_assert_int_eq(ioctl(STDOUT_FILENO, TIOCGWINSZ, &size), 0);
    ck_assert_int_eq(size.ws_col, 100);
    close(relay);
    ck_assert_int_eq(sigwait(&signals, &number), 0);
    ck_assert_int_eq(number, SIGHUP);
}
END_TEST

START_TEST(a_notice_that_was_never_read_does_not_hide_the_exit_status)
{
    int ends[2];

    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends), 0);
    client_pty_notify(ends[0]);
    ck_assert_int_eq(write(ends[1], &(char){STATUS_OUTDATED}, 1), 1);
    close(ends[1]);
    ck_assert_int_eq(spawner_release(&(struct client_process){-1, ends[0]}), STATUS_OUTDATED);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_notice_that_was_never_read_does_not_hide_the_exit_status);
    tcase_add_test(tests, a_new_size_raises_sigwinch_and_the_end_of_the_relay_sighup);
}

#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/fd.h"
#include "base/text.h"

enum { CRASH = 0, CRASH_STACK_SIZE = 64 * 1024, CRASH_WAIT_MS = 200, CRASH_READS = 20 };
enum { HANGUP_GRACE_SECONDS = 30 };

static const struct {
    int number;
    unsigned char meaning;
} signals[] = {
    {SIGINT, TTY_END},      {SIGTERM, TTY_END},       {SIGHUP, TTY_END}, {SIGWINCH, TTY_RESIZED},
    {SIGTSTP, TTY_SUSPEND}, {SIGCONT, TTY_CONTINUED}, {SIGSEGV, CRASH},  {SIGBUS, CRASH},
    {SIGFPE, CRASH},        {SIGILL, CRASH},          {SIGABRT, CRASH},  {SIGQUIT, CRASH},
    {SIGXCPU, CRASH},       {SIGSYS, CRASH},          {SIGTRAP, CRASH},  {SIGALRM, CRASH},
    {SIGUSR1, CRASH},       {SIGUSR2, CRASH},
};

/* Signal handlers can be handed nothing, so this is all global. */
static struct sigaction old_actions[COUNT(signals)];
static int signal_pipe[2] = {-1, -1};
static struct termios saved_termios;
static int saved_flags[2]; /* of standard input and output */
static volatile sig_atomic_t is_raw;
static char reset_sequences[2][TTY_RESET_SIZE]; /* one is whole while the other is being written */
static volatile sig_atomic_t reset_index;

/* Uses only calls that are safe in a signal handler. */
static void restore_after_crash(void)
{
    const char *reset = reset_sequences[reset_index];
    struct pollfd output = {STDOUT_FILENO, POLLOUT, 0}, input = {STDIN_FILENO, POLLIN, 0};
    char answers[256];

    if (poll(&output, 1, CRASH_WAIT_MS) > 0 && write(STDOUT_FILENO, reset, strlen(reset)) > 0)
        for (int i = 0; i < CRASH_READS && poll(&input, 1, CRASH_WAIT_MS) > 0; i++)
            if (read(STDIN_FILENO, answers, sizeof answers) <= 0)
                break;
    tty_restore();
}

static void on_signal(int number)
{
    int saved_errno = errno;
    int index = 0;

    while (signals[index].number != number)
        index++;
    if (number == SIGHUP) /* a loop that is stuck must not outlive its player */
        alarm(HANGUP_GRACE_SECONDS);
    if (signals[index].meaning == CRASH) {
        if (is_raw)
            restore_after_crash();
        /* Whoever had the signal before, a sanitizer perhaps, gets it once this returns. */
        sigaction(number, &old_actions[index], NULL);
        raise(number);
    } else if (write(signal_pipe[1], &signals[index].meaning, 1) < 0) {
        /* The pipe is full of signals, so the loop is about to wake anyway. */
    }
    errno = saved_errno;
}

/* Without a stack of its own, the handler could not run after the ordinary one has overflowed. */
static void provide_crash_stack(void)
{
    static char memory[CRASH_STACK_SIZE];
    stack_t stack;

    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = memory, .ss_size = sizeof memory}, NULL);
}

int tty_catch_signals(struct error *error)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK | SA_RESTART};

    if (!fd_open_pipe(signal_pipe)) {
        error_system(error, "cannot make a pipe");
        return -1;
    }
    provide_crash_stack();
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < COUNT(signals); i++) {
        sigaction(signals[i].number, NULL, &old_actions[i]);
        if (old_actions[i].sa_handler != SIG_IGN || signals[i].meaning == TTY_RESIZED)
            sigaction(signals[i].number, &action, NULL);
    }
    return signal_pipe[0];
}

unsigned tty_take_signals(void)
{
    unsigned char meanings[256];
    ssize_t count = read(signal_pipe[0], meanings, sizeof meanings);
    unsigned all = 0;

    for (ssize_t i = 0; i < count; i++)
        all |= meanings[i];
    return all;
}

void tty_release_signals(void)
{
    alarm(0);
    for (int i = 0; i < COUNT(signals); i++)
        sigaction(signals[i].number, &old_actions[i], NULL);
    close(signal_pipe[0]);
    close(signal_pipe[1]);
}

bool tty_make_raw(struct error *error)
{
    if (!is_raw) {
        if (tcgetattr(STDIN_FILENO, &saved_termios) != 0)
            return error_system(error, "cannot use the terminal");
        for (int fd = STDIN_FILENO; fd <= STDOUT_FILENO; fd++)
            saved_flags[fd] = fcntl(fd, F_GETFL);
    }

    struct termios raw = saved_termios;

    /* Ctrl-C and Ctrl-Z are read as keys, which is all that they are in kitty's protocol. */
    raw.c_iflag &= ~(tcflag_t)(BRKINT | ICRNL | IGNCR | INLCR | ISTRIP | IXON | PARMRK);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN | ISIG);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    if (tcsetattr(STDIN_FILENO, TCSANOW, &raw) != 0)
        return error_system(error, "cannot use the terminal");
    is_raw = true;
    for (int fd = STDIN_FILENO; fd <= STDOUT_FILENO; fd++)
        fcntl(fd, F_SETFL, saved_flags[fd] | O_NONBLOCK);
    return true;
}

void tty_restore(void)
{
    if (!is_raw)
        return;
    for (int fd = STDIN_FILENO; fd <= STDOUT_FILENO; fd++)
        fcntl(fd, F_SETFL, saved_flags[fd]);
    /* TCSAFLUSH would also wait for output, which a stalled terminal never takes. */
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &saved_termios);
    is_raw = false;
}

void tty_set_reset_sequence(const char *text)
{
    text_copy(reset_sequences[!reset_index], TTY_RESET_SIZE, text);
    reset_index = !reset_index;
}

void tty_suspend(void)
{
    struct sigaction stop = {.sa_handler = SIG_DFL}, ours;

    sigaction(SIGTSTP, NULL, &ours);
    if (ours.sa_handler == SIG_IGN) /* whoever started us could not continue us */
        return;
    sigaction(SIGTSTP, &stop, NULL);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}

struct size tty_size(struct size *pixels)
{
    struct winsize size = {0};

    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    *pixels = (struct size){size.ws_xpixel, size.ws_ypixel};
    if (size.ws_col == 0 || size.ws_row == 0)
        return (struct size){80, 24};
    return (struct size){min_int(size.ws_col, GRID_MAX_WIDTH),
                         min_int(size.ws_row, GRID_MAX_HEIGHT)};
}

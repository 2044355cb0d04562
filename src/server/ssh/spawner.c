#include "server/ssh/spawner.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <termios.h>
#include <unistd.h>
#ifdef HAVE_SYS_PRCTL_H
#include <sys/prctl.h>
#endif

#include "base/fd.h"
#include "proto/fdpass.h"
#include "server/ssh/child_process.h"

enum { MAX_COLUMNS = 512, MAX_ROWS = 200, START_MS = 20000, PATIENCE_MS = 2000 };

/* The descriptors that go with an order. The answer on the line is an error's text, or the pty. */
enum { HUB, LINE };

/* SSH's sizes are unsigned, and 0 means that the client does not know. */
static unsigned short sane_size(int asked, int usual, int most)
{
    return (unsigned short)(asked == 0 ? usual : asked < 0 ? most : min_int(asked, most));
}

void spawner_resize(int pty, int columns, int rows)
{
    struct winsize size = {
        .ws_col = sane_size(columns, 80, MAX_COLUMNS),
        .ws_row = sane_size(rows, 24, MAX_ROWS),
    };

    ioctl(pty, TIOCSWINSZ, &size);
}

/* Keys may arrive before the screen is ready: they must neither echo nor raise a signal. */
static bool make_quiet(int terminal)
{
    struct termios modes;

    if (tcgetattr(terminal, &modes) != 0)
        return false;
    modes.c_lflag &= ~(tcflag_t)(ECHO | ICANON | ISIG | IEXTEN);
    modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
    return tcsetattr(terminal, TCSANOW, &modes) == 0;
}

/* Makes a new pty this process's terminal. Returns the other end, or -1 with errno set. */
static int take_terminal(bool keep_log)
{
    int pty = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name = pty >= 0 && grantpt(pty) == 0 && unlockpt(pty) == 0 ? ptsname(pty) : NULL;
    int terminal = name && setsid() >= 0 ? open(name, O_RDWR) : -1;

    if (terminal < 0 || ioctl(terminal, TIOCSCTTY, 0) != 0 || !make_quiet(terminal) ||
        dup2(terminal, STDIN_FILENO) < 0 || dup2(terminal, STDOUT_FILENO) < 0 ||
        (!keep_log && dup2(terminal, STDERR_FILENO) < 0))
        return -1;
    close(terminal);
    return pty;
}

static void report_failure(int line, const char *what)
{
    struct error error = {{0}};

    error_system(&error, "%s", what);
    fdpass_send(line, &(struct fdpass){.bytes = &error, .size = sizeof error});
}

/* A screen that is stuck would not notice its terminal's end. */
static void die_with_parent(void)
{
#ifdef HAVE_SYS_PRCTL_H
    prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
#endif
}

static int be_screen(const struct client_launcher *maker, const struct spawn_request *order,
                     const int fds[2])
{
    struct error none = {{0}};
    int pty = take_terminal(maker->keep_log);

    if (pty < 0) {
        report_failure(fds[LINE], "cannot get a terminal");
        return STATUS_FAILED;
    }
    die_with_parent();
    signal(SIGHUP, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    spawner_resize(pty, order->columns, order->rows);
    if (!fdpass_send(fds[LINE], &(struct fdpass){&none, sizeof none, {pty}, 1}))
        return STATUS_FAILED;
    close(pty);

    unsigned char status = (unsigned char)maker->run(maker->context, order, fds[HUB]);

    return write(fds[LINE], &status, 1) == 1 ? status : STATUS_FAILED;
}

/* An order comes from a process that reads strangers' packets, so it is not believed. */
static bool check_order(struct spawn_request *order)
{
    struct ssh_command *ssh_command = &order->ssh_command;

    order->term[sizeof order->term - 1] = '\0';
    ssh_command->room[sizeof ssh_command->room - 1] = '\0';
    return (unsigned)ssh_command->kind < SSH_COMMAND_TEXT;
}

/* Returns false once no more orders can come. */
static bool take_order(const struct client_launcher *maker, int orders)
{
    struct spawn_request order;
    struct fdpass packet = {.bytes = &order, .size = sizeof order};
    enum fdpass_status status = fdpass_receive(orders, &packet);

    if (status == FDPASS_OK && packet.fd_count == 2 && check_order(&order)) {
        fd_set_nonblocking(packet.fds[LINE]);

        pid_t child = child_fork("boom-screen", packet.fds, 2);

        if (child == 0)
            _exit(be_screen(maker, &order, packet.fds));
        if (child < 0)
            report_failure(packet.fds[LINE], "cannot start a process");
    }
    fdpass_close_fds(&packet);
    return status != FDPASS_END;
}

static int be_spawner(const struct client_launcher *maker, int orders)
{
    int signals = child_watch_signal(SIGCHLD);
    struct pollfd watches[] = {{orders, POLLIN, 0}, {signals, POLLIN, 0}};

    if (signals < 0 || chdir("/") != 0)
        return STATUS_FAILED;
    maker->preload(maker->context);
    for (;;) {
        if (poll(watches, COUNT(watches), -1) < 0)
            continue;
        if (watches[0].revents && !take_order(maker, orders))
            break;
        child_clear_signal(signals);
        while (child_reap("screen") > 0)
            continue;
    }
    child_await_all("screen", signals, PATIENCE_MS, NULL, NULL);
    return STATUS_OK;
}

pid_t spawner_start(const struct client_launcher *maker, int *orders, struct error *error)
{
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) != 0) {
        error_system(error, "cannot make a socket");
        return -1;
    }

    pid_t child = child_fork("boom-spawner", &ends[1], 1);

    if (child == 0)
        _exit(be_spawner(maker, ends[1]));
    if (child < 0) {
        error_system(error, "cannot start a process");
        fd_close(&ends[0]);
    }
    close(ends[1]);
    *orders = ends[0];
    return child;
}

static int await_pty(int line, struct error *error)
{
    struct error answer;
    struct fdpass packet = {.bytes = &answer, .size = sizeof answer};
    struct pollfd watch = {line, POLLIN, 0};

    if (poll(&watch, 1, START_MS) <= 0 || fdpass_receive(line, &packet) != FDPASS_OK)
        answer.text[0] = '\0';
    if (packet.fd_count == 1)
        return packet.fds[0];
    fdpass_close_fds(&packet);
    error_set(error, "%.200s", answer.text[0] ? answer.text : "cannot start a screen");
    return -1;
}

bool spawner_spawn(int orders, const struct spawn_request *order, int hub, struct spawned *screen,
                   struct error *error)
{
    struct spawn_request copy = *order;
    int line[2];

    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, line) != 0)
        return error_system(error, "cannot make a socket");

    struct fdpass packet = {&copy, sizeof copy, {[HUB] = hub, [LINE] = line[1]}, 2};
    bool sent = fdpass_send(orders, &packet) || error_system(error, "cannot start a screen");

    close(line[1]);
    *screen = (struct spawned){sent ? await_pty(line[0], error) : -1, line[0]};
    if (screen->pty < 0) {
        fd_close(&screen->line);
        return false;
    }
    fd_set_nonblocking(screen->pty);
    fd_set_nonblocking(screen->line);
    return true;
}

int spawner_release(struct spawned *screen)
{
    unsigned char status;
    bool told = read(screen->line, &status, 1) == 1;

    fd_close(&screen->pty);
    fd_close(&screen->line);
    return told ? status : -1;
}

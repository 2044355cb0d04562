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

enum { MAX_COLUMNS = 512, MAX_ROWS = 200, MAX_PIXELS = 16384, START_MS = 20000, TIMEOUT_MS = 2000 };

/* The descriptors that go with a request. The answer on STATUS is an error's text, or the pty. */
enum { HUB, STATUS };

/* SSH's sizes are unsigned, and 0 means that the SSH client does not know. */
static unsigned short clamp_size(int asked, int usual, int most)
{
    return (unsigned short)(asked == 0 ? usual : asked < 0 ? most : min_int(asked, most));
}

/* A window that is cut to fewer cells keeps the size of each cell. */
static unsigned short clamp_pixels(int pixels, int cells, int most_cells)
{
    if (pixels <= 0 || cells <= 0)
        return 0;
    if (cells > most_cells)
        pixels = pixels / cells * most_cells;
    return pixels > MAX_PIXELS ? 0 : (unsigned short)pixels;
}

void spawner_resize(int pty, struct window_size size)
{
    struct winsize clamped = {
        .ws_col = clamp_size(size.columns, 80, MAX_COLUMNS),
        .ws_row = clamp_size(size.rows, 24, MAX_ROWS),
        .ws_xpixel = clamp_pixels(size.width, size.columns, MAX_COLUMNS),
        .ws_ypixel = clamp_pixels(size.height, size.rows, MAX_ROWS),
    };

    ioctl(pty, TIOCSWINSZ, &clamped);
}

/* Keys may arrive before the client is ready: they must neither echo nor raise a signal. */
static bool disable_echo_and_signals(int terminal)
{
    struct termios modes;

    if (tcgetattr(terminal, &modes) != 0)
        return false;
    modes.c_lflag &= ~(tcflag_t)(ECHO | ICANON | ISIG | IEXTEN);
    modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
    return tcsetattr(terminal, TCSANOW, &modes) == 0;
}

/* Makes a new pty this process's terminal. Returns the other end, or -1 with errno set. */
static int open_pty(bool keep_log)
{
    int pty = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name = pty >= 0 && grantpt(pty) == 0 && unlockpt(pty) == 0 ? ptsname(pty) : NULL;
    int terminal = name && setsid() >= 0 ? open(name, O_RDWR) : -1;

    if (terminal < 0 || ioctl(terminal, TIOCSCTTY, 0) != 0 || !disable_echo_and_signals(terminal) ||
        dup2(terminal, STDIN_FILENO) < 0 || dup2(terminal, STDOUT_FILENO) < 0 ||
        (!keep_log && dup2(terminal, STDERR_FILENO) < 0))
        return -1;
    close(terminal);
    return pty;
}

static void report_failure(int status_fd, const char *what)
{
    struct error error = {{0}};

    error_system(&error, "%s", what);
    fdpass_send(status_fd, &(struct fdpass){.bytes = &error, .size = sizeof error});
}

/* A client that is stuck would not notice its terminal's end. */
static void die_with_parent(void)
{
#ifdef HAVE_SYS_PRCTL_H
    prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
#endif
}

static int run_client(const struct client_launcher *launcher, const struct spawn_request *request,
                      const int fds[2])
{
    struct error none = {{0}};
    int pty = open_pty(launcher->keep_log);

    if (pty < 0) {
        report_failure(fds[STATUS], "cannot get a terminal");
        return STATUS_FAILED;
    }
    die_with_parent();
    signal(SIGHUP, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    spawner_resize(pty, request->size);
    if (!fdpass_send(fds[STATUS], &(struct fdpass){&none, sizeof none, {pty}, 1}))
        return STATUS_FAILED;
    close(pty);

    unsigned char status = (unsigned char)launcher->run(launcher->context, request, fds[HUB]);

    return write(fds[STATUS], &status, 1) == 1 ? status : STATUS_FAILED;
}

/* A request comes from a process that reads strangers' packets, so it is not trusted. */
static bool check_request(struct spawn_request *request)
{
    struct ssh_command *ssh_command = &request->ssh_command;

    request->term[sizeof request->term - 1] = '\0';
    ssh_command->room[sizeof ssh_command->room - 1] = '\0';
    return (unsigned)ssh_command->kind < SSH_COMMAND_TEXT;
}

/* Returns false once no more requests can come. */
static bool serve_request(const struct client_launcher *launcher, int spawner)
{
    struct spawn_request request;
    struct fdpass packet = {.bytes = &request, .size = sizeof request};
    enum fdpass_status status = fdpass_receive(spawner, &packet);

    if (status == FDPASS_OK && packet.fd_count == 2 && check_request(&request)) {
        fd_set_nonblocking(packet.fds[STATUS]);

        pid_t child = child_fork("boom-screen", packet.fds, 2);

        if (child == 0)
            _exit(run_client(launcher, &request, packet.fds));
        if (child < 0)
            report_failure(packet.fds[STATUS], "cannot start a process");
    }
    fdpass_close_fds(&packet);
    return status != FDPASS_END;
}

static int run_spawner(const struct client_launcher *launcher, int spawner)
{
    int signals = child_watch_signal(SIGCHLD);
    struct pollfd watches[] = {{spawner, POLLIN, 0}, {signals, POLLIN, 0}};

    if (signals < 0 || chdir("/") != 0)
        return STATUS_FAILED;
    launcher->preload(launcher->context);
    for (;;) {
        if (poll(watches, COUNT(watches), -1) < 0)
            continue;
        if (watches[0].revents && !serve_request(launcher, spawner))
            break;
        child_clear_signal(signals);
        while (child_reap("screen") > 0)
            continue;
    }
    child_await_all("screen", signals, TIMEOUT_MS, NULL, NULL);
    return STATUS_OK;
}

pid_t spawner_start(const struct client_launcher *launcher, int *spawner, struct error *error)
{
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) != 0) {
        error_system(error, "cannot make a socket");
        return -1;
    }

    pid_t child = child_fork("boom-spawner", &ends[1], 1);

    if (child == 0)
        _exit(run_spawner(launcher, ends[1]));
    if (child < 0) {
        error_system(error, "cannot start a process");
        fd_close(&ends[0]);
    }
    close(ends[1]);
    *spawner = ends[0];
    return child;
}

static int await_pty(int status_fd, struct error *error)
{
    struct error answer;
    struct fdpass packet = {.bytes = &answer, .size = sizeof answer};
    struct pollfd watch = {status_fd, POLLIN, 0};

    if (poll(&watch, 1, START_MS) <= 0 || fdpass_receive(status_fd, &packet) != FDPASS_OK)
        answer.text[0] = '\0';
    if (packet.fd_count == 1)
        return packet.fds[0];
    fdpass_close_fds(&packet);
    error_set(error, "%.200s", answer.text[0] ? answer.text : "cannot start a screen");
    return -1;
}

bool spawner_spawn(int spawner, const struct spawn_request *request, int hub,
                   struct client_process *client, struct error *error)
{
    struct spawn_request copy = *request;
    int status_fd[2];

    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, status_fd) != 0)
        return error_system(error, "cannot make a socket");

    struct fdpass packet = {&copy, sizeof copy, {[HUB] = hub, [STATUS] = status_fd[1]}, 2};
    bool sent = fdpass_send(spawner, &packet) || error_system(error, "cannot start a screen");

    close(status_fd[1]);
    *client = (struct client_process){sent ? await_pty(status_fd[0], error) : -1, status_fd[0]};
    if (client->pty < 0) {
        fd_close(&client->status_fd);
        return false;
    }
    fd_set_nonblocking(client->pty);
    fd_set_nonblocking(client->status_fd);
    return true;
}

int spawner_release(struct client_process *client)
{
    unsigned char status;
    bool has_status = read(client->status_fd, &status, 1) == 1;

    fd_close(&client->pty);
    fd_close(&client->status_fd);
    return has_status ? status : -1;
}

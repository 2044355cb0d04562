#include "server/ssh/spawner.h"

#include <assert.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>
#ifdef HAVE_SYS_PRCTL_H
#include <sys/prctl.h>
#endif

#include "base/fd.h"
#include "base/text.h"
#include "proto/fdpass.h"
#include "server/ssh/child_process.h"

enum { START_MS = 20000, TIMEOUT_MS = 3000 };

/* The descriptors that go with a request. The answer on STATUS is an error's text, or the pty.
 * After that the relay sends notices there (client_pty.h), and the client its exit status. */
enum { HUB, STATUS };

/* A request as it is sent. The relay may be of any earlier version. */
struct spawn_packet {
    char term[SPAWNER_TERM_SIZE];
    struct window_size size;
    char command[COMMAND_LINE_SIZE];
};

static_assert(sizeof(struct spawn_packet) == 592 && sizeof(struct error) == 1024,
              "relays outlive an upgrade, so a request and its answer must keep their layout");

void spawner_resize(const struct client_process *client, struct window_size size)
{
    client_pty_resize(client->pty, size);
    client_pty_notify(client->status_fd);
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
    int pty = client_pty_open(launcher->keep_log, fds[STATUS]);

    if (pty < 0) {
        report_failure(fds[STATUS], "cannot get a terminal");
        return STATUS_FAILED;
    }
    die_with_parent();
    signal(SIGHUP, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    client_pty_resize(pty, request->size);
    if (!fdpass_send(fds[STATUS], &(struct fdpass){&none, sizeof none, {pty}, 1}))
        return STATUS_FAILED;
    close(pty);

    unsigned char status = (unsigned char)launcher->run(launcher->context, request, fds[HUB]);

    return write(fds[STATUS], &status, 1) == 1 ? status : STATUS_FAILED;
}

/* A request comes from a process that reads strangers' packets, so it is not trusted. */
static bool unpack(struct spawn_request *request, struct spawn_packet *packet)
{
    struct error unused;

    packet->term[sizeof packet->term - 1] = packet->command[sizeof packet->command - 1] = '\0';
    memcpy(request->term, packet->term, sizeof request->term);
    request->size = packet->size;
    return ssh_command_parse(&request->ssh_command, packet->command, &unused) &&
           request->ssh_command.kind < SSH_COMMAND_TEXT;
}

static void serve_request(const struct client_launcher *launcher, int requests)
{
    struct spawn_packet bytes;
    struct fdpass packet = {.bytes = &bytes, .size = sizeof bytes};
    struct spawn_request request;

    if (fdpass_receive(requests, &packet) == FDPASS_OK && packet.fd_count == 2) {
        fd_set_nonblocking(packet.fds[STATUS]);

        pid_t child = child_fork("boom-screen", packet.fds, 2);

        if (child == 0)
            _exit(unpack(&request, &bytes) ? run_client(launcher, &request, packet.fds)
                                           : STATUS_FAILED);
        if (child < 0)
            report_failure(packet.fds[STATUS], "cannot start a process");
    }
    fdpass_close_fds(&packet);
}

/* poll() looks at CONTROL after REQUESTS, so it shows no request that is the next spawner's. */
enum { REQUESTS, CONTROL, LIFELINE, SIGNALS, WATCH_COUNT };

/* Returns whether any client is left. */
static bool reap_clients(int signals)
{
    pid_t child;

    child_clear_signal(signals);
    while ((child = child_reap("screen")) > 0)
        continue;
    return child == 0;
}

static int run_spawner(const struct client_launcher *launcher, const int fds[SIGNALS])
{
    struct pollfd watches[WATCH_COUNT] = {[SIGNALS] = {child_watch_signal(SIGCHLD), POLLIN, 0}};

    for (int i = 0; i < SIGNALS; i++)
        watches[i] = (struct pollfd){fds[i], POLLIN, 0};
    if (watches[SIGNALS].fd < 0 || !fd_set_nonblocking(fds[REQUESTS]) || chdir("/") != 0)
        return STATUS_FAILED;
    launcher->preload(launcher->context);
    while ((reap_clients(watches[SIGNALS].fd) || watches[CONTROL].fd >= 0) &&
           !watches[LIFELINE].revents) {
        if (poll(watches, WATCH_COUNT, -1) < 0)
            continue;
        if (watches[CONTROL].revents || watches[LIFELINE].revents) {
            fd_close(&watches[CONTROL].fd);
            fd_close(&watches[REQUESTS].fd);
        } else if (watches[REQUESTS].revents) {
            serve_request(launcher, watches[REQUESTS].fd);
        }
    }
    child_await_all("screen", watches[SIGNALS].fd, TIMEOUT_MS, NULL, NULL);
    return STATUS_OK;
}

pid_t spawner_start(const struct client_launcher *launcher, int requests, int lifeline,
                    int *control, struct error *error)
{
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        error_system(error, "cannot make a socket");
        return -1;
    }

    int keep[] = {[REQUESTS] = requests, [CONTROL] = ends[1], [LIFELINE] = lifeline};
    pid_t child = child_fork("boom-spawner", keep, COUNT(keep));

    if (child == 0) {
        child_yield_to_hub();
        _exit(run_spawner(launcher, keep));
    }
    if (child < 0) {
        error_system(error, "cannot start a process");
        fd_close(&ends[0]);
    }
    close(ends[1]);
    *control = ends[0];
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

bool spawner_spawn(int spawner, const struct spawn_request *request, const char *command, int hub,
                   struct client_process *client, struct error *error)
{
    struct spawn_packet copy = {.size = request->size};
    int status_fd[2];

    text_copy(copy.term, sizeof copy.term, request->term);
    text_copy(copy.command, sizeof copy.command, command);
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
    ssize_t count = read(client->status_fd, &status, 1);

    /* If the client left a notice of a new size unread, that is reported first. */
    if (count < 0 && errno == ECONNRESET)
        count = read(client->status_fd, &status, 1);

    fd_close(&client->pty);
    fd_close(&client->status_fd);
    return count == 1 ? status : -1;
}

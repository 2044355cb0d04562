#include "server/ssh/listener.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/fd.h"
#include "base/file.h"
#include "base/log.h"
#include "base/text.h"
#include "proto/relay_report.h"
#include "server/config/address_list.h"
#include "server/ssh/child_process.h"
#include "server/ssh/connection_limits.h"
#include "server/ssh/hostkey.h"
#include "server/ssh/proxy_queue.h"
#include "server/ssh/reject.h"
#include "server/ssh/relay.h"
#include "server/ssh/warm_up.h"

enum { ACCEPT_PAUSE_MS = 100, TIMEOUT_MS = 4000 };

/* A flood of connections must not fill the disk through the log. */
static const struct rate log_rate = {1200, 60 * 1000};

static const struct {
    const char *word; /* for the log: the setting, if there is one */
    const char *text; /* for the player */
} refusals[] = {
    [VERDICT_BANNED] = {"banned", "Your address is banned from this server."},
    [VERDICT_CROWDED] = {"max-per-address", "Too many connections from your address."},
    [VERDICT_TOO_FAST] = {"connects-per-minute",
                          "Too many connections from your address in a short time. Wait a minute."},
    [VERDICT_BUSY] = {"max-handshakes", "The server is busy. Please try again in a moment."},
    [VERDICT_NO_ROOM] = {"resources", "The server has no room just now. Please try again later."},
};

/* What comes over the control socket: this, and then `length` bytes. */
struct notice {
    enum { NOTICE_CONFIG, NOTICE_BANS } kind;
    unsigned length;
};

/* The ports' watches come after these, and then the proxies'. */
enum { CONTROL, SPAWNER, LIFELINE, SIGNALS, RELAYS, FIRST_PORT };

struct listener {
    struct server_config config;
    struct ports ports;
    struct listener_fds fds;
    struct relay_setup relay;
    struct connection_limits limits;
    struct rejections rejections;
    struct proxy_queue proxies;
    struct token_bucket log;
    struct pollfd watches[FIRST_PORT + PORTS_MAX + PROXY_QUEUE_MAX];
    int64_t paused_until; /* accept() is failing, and would be tried without pause */
};

static void log_peer(struct listener *listener, const char *event, const char *address,
                     const char *reason)
{
    int64_t now = clock_ms();

    if (token_bucket_left(&listener->log, log_rate, now) == 0)
        return;
    token_bucket_spend(&listener->log, log_rate, now, 1);
    log_event(event, address, "", "why", reason, NULL);
}

static void end_handshake(struct listener *listener, struct relay_entry *peer, const char *reason)
{
    log_peer(listener, "dropped", peer->address, reason);
    kill(peer->relay, SIGKILL);
    limits_remove(&listener->limits, peer);
}

static bool start_relay(struct listener *listener, int fd, const char *address)
{
    const struct relay_setup *setup = &listener->relay;
    int keep[] = {fd, setup->listener, setup->relay_fds.hub_accept, setup->relay_fds.spawner};
    pid_t relay = child_fork("boom-relay", keep, COUNT(keep));

    if (relay == 0) {
        relay_run(setup, fd, address);
        _exit(STATUS_OK);
    }
    if (relay > 0)
        limits_add(&listener->limits, relay, address, clock_ms());
    return relay > 0;
}

static void refuse(struct listener *listener, int fd, const char *address, const char *word,
                   const char *text)
{
    struct relay_report report = {.kind = REPORT_REFUSED};

    text_copy(report.cause, sizeof report.cause, word);
    send(listener->fds.relay.hub_accept, &report, sizeof report, MSG_DONTWAIT | MSG_NOSIGNAL);
    log_peer(listener, "refused", address, word);
    reject_connection(&listener->rejections, fd, text, clock_ms());
}

static void admit_or_reject(struct listener *listener, int fd, const char *address)
{
    struct relay_entry *evict;
    enum verdict verdict = limits_check(&listener->limits, address, clock_ms(), &evict);

    if (evict)
        end_handshake(listener, evict, refusals[VERDICT_BUSY].word);
    if (verdict == VERDICT_ADMIT && start_relay(listener, fd, address)) {
        close(fd);
        return;
    }
    if (verdict == VERDICT_ADMIT)
        verdict = VERDICT_NO_ROOM;
    refuse(listener, fd, address, refusals[verdict].word, refusals[verdict].text);
}

static void take_proxied(void *listener, int fd, const char *address, bool ok)
{
    if (ok)
        admit_or_reject(listener, fd, address);
    else
        refuse(listener, fd, address, "proxy-protocol",
               "A connection from this address must begin with a PROXY header.");
}

static void accept_one(struct listener *listener, int port)
{
    struct sockaddr_storage remote;
    socklen_t length = sizeof remote;
    char address[ADDRESS_SIZE];
    int fd = accept(port, (struct sockaddr *)&remote, &length);

    if (fd >= 0) {
        ports_address(&remote, length, address);
        if (address_list_has(listener->config.proxy_protocol, address))
            proxy_queue_add(&listener->proxies, fd, address, clock_ms());
        else
            admit_or_reject(listener, fd, address);
    } else if (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM) {
        log_peer(listener, "failed", "", strerror(errno));
        rejections_sweep(&listener->rejections, TIME_NEVER);
        listener->paused_until = clock_ms() + ACCEPT_PAUSE_MS;
    }
}

static void read_relay_reports(struct listener *listener)
{
    pid_t relay;

    while (recv(listener->watches[RELAYS].fd, &relay, sizeof relay, 0) == sizeof relay) {
        struct relay_entry *peer = limits_find(&listener->limits, relay);

        if (peer)
            limits_count_channel(&listener->limits, peer, clock_ms());
    }
}

static void forget_relay(void *context, pid_t relay)
{
    struct listener *listener = context;
    struct relay_entry *peer = limits_find(&listener->limits, relay);

    if (peer)
        limits_remove(&listener->limits, peer);
}

static void reap_relays(struct listener *listener)
{
    child_clear_signal(listener->watches[SIGNALS].fd);
    for (pid_t relay; (relay = child_reap("relay")) > 0;) {
        const struct relay_entry *peer = limits_find(&listener->limits, relay);

        read_relay_reports(listener);
        if (peer && peer->in_handshake)
            log_peer(listener, "dropped", peer->address, "no-login");
        forget_relay(listener, relay);
    }
}

/* libssh has no time limit of its own. Returns when the next handshake will be overdue. */
static int64_t end_overdue(struct listener *listener, int64_t now_ms)
{
    int64_t allowed = (int64_t)listener->config.login_time * 1000;
    struct relay_entry *oldest;

    while (allowed > 0 && (oldest = limits_oldest_handshake(&listener->limits)) != NULL) {
        if (now_ms < oldest->since_ms + allowed)
            return oldest->since_ms + allowed;
        end_handshake(listener, oldest, "login-time");
    }
    return TIME_NEVER;
}

static bool receive_all(int fd, void *bytes, size_t count)
{
    for (char *next = bytes; count > 0;) {
        ssize_t got = read(fd, next, count);

        if (got <= 0)
            return false;
        next += got;
        count -= (size_t)got;
    }
    return true;
}

/* Returns false once the hub is gone. */
static bool read_control(struct listener *listener)
{
    int control = listener->watches[CONTROL].fd;
    struct notice notice;
    char chunk[4096];

    if (!receive_all(control, &notice, sizeof notice))
        return false;
    if (notice.kind == NOTICE_CONFIG)
        return receive_all(control, &listener->config, sizeof listener->config);
    buffer_free(&listener->limits.bans);
    for (size_t left = notice.length, count; left > 0; left -= count) {
        count = left < sizeof chunk ? left : sizeof chunk;
        if (!receive_all(control, chunk, count))
            return false;
        buffer_add(&listener->limits.bans, chunk, count);
    }
    return true;
}

static bool can_accept(const struct listener *listener, int64_t now_ms)
{
    return now_ms >= listener->paused_until && listener->proxies.count < PROXY_QUEUE_MAX;
}

static void wait_for_work(struct listener *listener)
{
    int64_t now = clock_ms();
    int64_t deadline =
        time_sooner(rejections_sweep(&listener->rejections, now), end_overdue(listener, now));
    int count = FIRST_PORT;

    if (now < listener->paused_until)
        deadline = time_sooner(deadline, listener->paused_until);
    for (int i = 0; i < FIRST_PORT; i++)
        listener->watches[i].revents = 0;
    for (int i = 0; i < listener->ports.count; i++)
        listener->watches[count++] =
            (struct pollfd){can_accept(listener, now) ? listener->ports.list[i].fd : -1, POLLIN, 0};
    deadline =
        time_sooner(deadline, proxy_queue_watch(&listener->proxies, listener->watches + count));
    poll(listener->watches, (nfds_t)count + (nfds_t)listener->proxies.count,
         poll_timeout(deadline));
}

static void stop_accepting(struct listener *listener)
{
    ports_close(&listener->ports);
    listener->ports.count = 0;
    fd_close(&listener->watches[CONTROL].fd);
    fd_close(&listener->watches[SPAWNER].fd);
}

static void serve(struct listener *listener)
{
    const struct pollfd *watches = listener->watches;

    while (listener->ports.count + listener->proxies.count + listener->limits.peer_count > 0) {
        wait_for_work(listener);
        if (watches[LIFELINE].revents)
            return;
        if (watches[SPAWNER].revents || (watches[CONTROL].revents && !read_control(listener)))
            stop_accepting(listener);
        read_relay_reports(listener);
        reap_relays(listener);
        for (int i = 0; i < listener->ports.count; i++)
            if (watches[FIRST_PORT + i].revents && can_accept(listener, clock_ms()))
                accept_one(listener, watches[FIRST_PORT + i].fd);
        proxy_queue_read(&listener->proxies, clock_ms(), take_proxied, listener);
    }
}

static void stop(struct listener *listener)
{
    int signals = listener->watches[SIGNALS].fd;

    stop_accepting(listener);
    close(listener->watches[RELAYS].fd);
    child_await_all("relay", signals, TIMEOUT_MS, forget_relay, listener);
    for (int i = 0; i < listener->limits.peer_count; i++)
        kill(listener->limits.peers[i].relay, SIGKILL);
    child_await_all("relay", signals, TIMEOUT_MS, NULL, NULL);
}

static bool prepare(struct listener *listener, int control, struct error *error)
{
    struct pollfd *watches = listener->watches;
    int relays[2];

    watches[CONTROL] = (struct pollfd){control, POLLIN, 0};
    watches[SPAWNER] = (struct pollfd){listener->fds.spawner_control, POLLIN, 0};
    watches[LIFELINE] = (struct pollfd){listener->fds.lifeline, POLLIN, 0};
    watches[SIGNALS] = (struct pollfd){child_watch_signal(SIGCHLD), POLLIN, 0};
    if (watches[SIGNALS].fd < 0 || socketpair(AF_UNIX, SOCK_SEQPACKET, 0, relays) != 0)
        return error_system(error, "cannot make a socket");
    fd_set_nonblocking(relays[0]);
    watches[RELAYS] = (struct pollfd){relays[0], POLLIN, 0};
    listener->relay.relay_fds = listener->fds.relay;
    listener->limits.config = listener->relay.config = &listener->config;
    listener->relay.listener = relays[1];
    text_char_width(0xe9); /* loads the C library's Unicode tables, which a relay could not open */
    listener->relay.host = hostkey_open(error);
    if (!listener->relay.host)
        return false;
    if (!warm_up_cryptography(listener->relay.host))
        log_note("warning: a trial key exchange failed, so SSH clients may fail too");
    return chdir("/") == 0 || error_system(error, "/");
}

/* It first sends an error over `control`, which is empty if all is well. */
static int run_listener(struct listener *listener, int control)
{
    struct error error = {{0}};
    bool ready = prepare(listener, control, &error);

    if (!file_write_all(control, &error, sizeof error) || !ready)
        return STATUS_FAILED;
    serve(listener);
    stop(listener);
    return STATUS_OK;
}

static pid_t fork_listener(struct listener *listener, int control)
{
    enum { FIXED = 5 };
    const struct listener_fds *fds = &listener->fds;
    int keep[FIXED + PORTS_MAX] = {control, fds->relay.hub_accept, fds->relay.spawner,
                                   fds->spawner_control, fds->lifeline};

    for (int i = 0; i < listener->ports.count; i++)
        keep[FIXED + i] = listener->ports.list[i].fd;

    pid_t child = child_fork("boom-listener", keep, FIXED + listener->ports.count);

    if (child == 0) {
        child_yield_to_hub();
        _exit(run_listener(listener, control));
    }
    return child;
}

pid_t listener_start(const struct server_config *config, const struct ports *ports,
                     const struct listener_fds *fds, int *control, struct error *error)
{
    struct listener listener = {.config = *config, .ports = *ports, .fds = *fds};
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        error_system(error, "cannot make a socket");
        return -1;
    }

    pid_t child = fork_listener(&listener, ends[1]);

    if (child < 0)
        error_system(error, "cannot start a process");
    close(ends[1]);
    if (child > 0 && !receive_all(ends[0], error, sizeof *error))
        error_set(error, "the listener died at its start");
    if (*error->text)
        fd_close(&ends[0]);
    *control = ends[0];
    return *error->text ? -1 : child;
}

/* The hub's loop has made `control` non-blocking, and half a notice would hang the listener. */
static bool send_all(int control, const void *bytes, size_t count)
{
    for (const char *next = bytes; count > 0;) {
        ssize_t sent = write(control, next, count);

        if (sent >= 0) {
            next += sent;
            count -= (size_t)sent;
        } else if ((errno != EAGAIN && errno != EINTR) ||
                   poll(&(struct pollfd){control, POLLOUT, 0}, 1, TIMEOUT_MS) == 0) {
            return false;
        }
    }
    return true;
}

/* A listener that takes nothing is as good as dead, and the server stops as if it were. */
static void send_notice(int control, struct notice notice, const void *bytes)
{
    if (!send_all(control, &notice, sizeof notice) || !send_all(control, bytes, notice.length))
        shutdown(control, SHUT_RDWR);
}

void listener_send_config(int control, const struct server_config *config)
{
    send_notice(control, (struct notice){NOTICE_CONFIG, sizeof *config}, config);
}

void listener_send_bans(int control, const char *networks)
{
    send_notice(control, (struct notice){NOTICE_BANS, (unsigned)strlen(networks)}, networks);
}

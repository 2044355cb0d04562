#include "server/ssh/relay.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/fd.h"
#include "base/log.h"
#include "base/text.h"
#include "base/token_bucket.h"
#include "proto/relay_report.h"
#include "server/ssh/auth.h"
#include "server/ssh/channel.h"
#include "server/ssh/child_process.h"
#include "server/ssh/hostkey.h"
#include "server/ssh/keepalive.h"
#include "server/ssh/sandbox.h"

enum {
    MAX_CHANNELS = 64,     /* one after another, on one connection */
    REUSE_MS = 30 * 1000,  /* that a connection is kept after a command, for the next */
    LINGER_MS = 1000,      /* for an SSH client to leave, or it says "closed by remote host" */
    GOODBYE_MS = 2000,     /* for a client to say goodbye when the server stops */
    CHARGE_MS = 100,       /* between readings of the processor time used */
    RUNAWAY_MS = 500,      /* of processor time between two such readings */
    THROTTLED_MS = 20,     /* between looks at an SSH client that has used up its share */
    UNSENT_MAX = 16 * 1024 /* queued in the kernel: more would only be an older frame */
};

/* Whatever an SSH client floods with, it gets a twentieth of a core, in microseconds. */
static const struct rate cpu_rate = {250 * 1000, 5000};

enum { SOCKET, CHANNEL, LISTENER, SIGNALS, WATCH_COUNT };

struct relay {
    const struct relay_setup *setup;
    ssh_session session;
    ssh_event event;
    struct auth auth;
    struct pollfd watches[WATCH_COUNT];
    struct token_bucket cpu;
    int64_t used_us, charge_at;
    struct keepalive keepalive;
    /* Bytes on the wire: as libssh counts them, as last looked at, and as the hub knows them. */
    struct ssh_counter_struct traffic, seen, reported_traffic;

    /* Those before `first` are gone, and all but the last are over. */
    struct channel *channels[MAX_CHANNELS];
    int first, count;

    int reported; /* how many of them the listener knows of */
    bool stopping;
    int64_t abort_at, exit_at; /* each TIME_NEVER unless it is under way */
};

static struct channel *current(const struct relay *relay)
{
    return relay->first < relay->count ? relay->channels[relay->count - 1] : NULL;
}

static ssh_channel open_channel(void *context)
{
    struct relay *relay = context;
    struct channel *channel = current(relay);

    if (relay->stopping || relay->count == MAX_CHANNELS ||
        (channel && !channel_close_if_idle(channel)))
        return NULL;
    channel = channel_open(relay->session, &relay->auth.who, &relay->setup->relay_fds,
                           relay->setup->config->input_rate);
    if (!channel)
        return NULL;
    relay->channels[relay->count++] = channel;
    return channel_handle(channel);
}

static void set_socket_options(int fd)
{
    int on = 1;

    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(fd, SOL_SOCKET, SO_KEEPALIVE, &on, sizeof on);
#ifdef TCP_NOTSENT_LOWAT
    setsockopt(fd, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){UNSENT_MAX}, sizeof(int));
#endif
}

/*
 * A call to libssh may never return: version 0.10 writes empty packets for ever to an SSH client
 * whose largest is ten bytes. SIGPROF ends the process then.
 */
static void reset_watchdog(const struct relay *relay)
{
    struct itimerval timer = {.it_value.tv_usec = (suseconds_t)RUNAWAY_MS * 1000};

    if (relay->setup->config->sandbox)
        setitimer(ITIMER_PROF, &timer, NULL);
}

static void charge_cpu_time(struct relay *relay, int64_t now_ms)
{
    struct timespec used;

    if (now_ms < relay->charge_at || clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used) != 0)
        return;

    int64_t used_us = (int64_t)used.tv_sec * 1000000 + used.tv_nsec / 1000;

    token_bucket_spend(&relay->cpu, cpu_rate, now_ms, (int)(used_us - relay->used_us));
    relay->used_us = used_us;
    relay->charge_at = now_ms + CHARGE_MS;
    reset_watchdog(relay);
}

static bool is_connected(const struct relay *relay)
{
    return !(ssh_get_status(relay->session) & (SSH_CLOSED | SSH_CLOSED_ERROR));
}

/* Lets libssh read and write. Returns false once the connection is over. */
static bool serve_socket(struct relay *relay)
{
    return ssh_event_dopoll(relay->event, 0) != SSH_ERROR &&
           !(relay->watches[SOCKET].revents & (POLLERR | POLLNVAL));
}

static void begin_stopping(struct relay *relay, int64_t now_ms)
{
    relay->stopping = true;
    relay->watches[LISTENER].fd = relay->watches[SIGNALS].fd = -1;
    relay->abort_at = now_ms + GOODBYE_MS;
    relay->exit_at = now_ms + (relay->reported ? GOODBYE_MS + LINGER_MS : 0);
}

static void report_channel(struct relay *relay)
{
    pid_t self = getpid();

    send(relay->setup->listener, &self, sizeof self, MSG_NOSIGNAL);
    relay->reported++;
}

/* It never waits. Bytes whose report finds no room go with the next. */
static void report_link(struct relay *relay, enum report_kind kind)
{
    struct relay_report report = {
        .kind = kind,
        .link_id = relay->auth.who.link_id,
        .sent = relay->traffic.out_bytes - relay->reported_traffic.out_bytes,
        .received = relay->traffic.in_bytes - relay->reported_traffic.in_bytes,
    };

    if (send(relay->setup->relay_fds.hub_accept, &report, sizeof report,
             MSG_DONTWAIT | MSG_NOSIGNAL) > 0)
        relay->reported_traffic = relay->traffic;
}

static bool watches_link(const struct relay *relay)
{
    return current(relay) && channel_state(current(relay)) == CHANNEL_RUNNING;
}

static void watch_link(struct relay *relay, int64_t now_ms)
{
    enum keepalive_action action;

    do {
        action = keepalive_step(&relay->keepalive, relay->traffic.in_bytes != relay->seen.in_bytes,
                                relay->traffic.out_bytes != relay->seen.out_bytes, now_ms);
        relay->seen = relay->traffic;
        /* libssh spends one call on collecting the answer to the last. */
        for (int call = 0; call < 2 && action == KEEPALIVE_ASK; call++)
            ssh_send_keepalive(relay->session);
        relay->seen.out_bytes = relay->traffic.out_bytes;
    } while (action == KEEPALIVE_ASK);
    if (action != KEEPALIVE_NOTHING)
        report_link(relay, action == KEEPALIVE_HEARD ? REPORT_HEARD : REPORT_SILENT);
}

static void free_closed_channels(struct relay *relay, int64_t now_ms)
{
    while (current(relay) && channel_state(relay->channels[relay->first]) == CHANNEL_OVER) {
        struct channel *channel = relay->channels[relay->first++];
        int64_t wait = channel_had_client(channel) ? LINGER_MS : REUSE_MS;

        relay->exit_at = time_sooner(relay->exit_at, now_ms + wait);
        channel_free(channel);
    }
}

static void step_channel(struct relay *relay, struct channel *channel, int64_t now_ms)
{
    channel_step(channel, relay->watches[CHANNEL].revents != 0, now_ms);
    if (now_ms >= relay->abort_at) {
        channel_abort(channel, "the server has closed the connection.");
        channel_step(channel, false, now_ms);
        relay->abort_at = TIME_NEVER;
    }
    while (channel_state(channel) != CHANNEL_OPEN && relay->reported < relay->count)
        report_channel(relay);
    if (channel_state(channel) != CHANNEL_OPEN && !relay->stopping)
        relay->exit_at = TIME_NEVER;
    if (now_ms >= channel_stalls_at(channel)) {
        log_event("stalled", relay->auth.who.address, relay->auth.who.key, NULL);
        relay->exit_at = now_ms;
    }
}

/*
 * The polling is our own, because libssh's would always read. An SSH client that takes no output is
 * not read either, or the answers to its requests would pile up.
 */
static void wait_for_work(struct relay *relay, int64_t now_ms)
{
    struct channel *channel = current(relay);
    struct pollfd *socket = &relay->watches[SOCKET];
    int64_t deadline = relay->exit_at;

    relay->watches[CHANNEL].fd = -1;
    if (channel) {
        deadline = time_sooner(deadline, time_sooner(relay->abort_at, channel_stalls_at(channel)));
        deadline = time_sooner(deadline, channel_watch(channel, &relay->watches[CHANNEL], now_ms));
    }
    if (watches_link(relay))
        deadline = time_sooner(deadline, keepalive_due(&relay->keepalive));
    socket->fd = ssh_get_fd(relay->session);
    socket->events = ssh_get_status(relay->session) & SSH_WRITE_PENDING ? POLLOUT : POLLIN;
    if (token_bucket_left(&relay->cpu, cpu_rate, now_ms) == 0) {
        socket->fd = -1;
        deadline = time_sooner(deadline, now_ms + THROTTLED_MS);
    }
    for (int i = 0; i < WATCH_COUNT; i++)
        relay->watches[i].revents = 0;
    poll(relay->watches, WATCH_COUNT, poll_timeout(deadline));
}

static void serve(struct relay *relay)
{
    for (int64_t now = clock_ms(); is_connected(relay) && now < relay->exit_at;) {
        wait_for_work(relay, now);
        now = clock_ms();
        if (relay->watches[LISTENER].revents || relay->watches[SIGNALS].revents)
            begin_stopping(relay, now);
        if (relay->watches[SOCKET].revents && !serve_socket(relay))
            return;
        if (current(relay))
            step_channel(relay, current(relay), now);
        if (watches_link(relay))
            watch_link(relay, now);
        free_closed_channels(relay, now);
        charge_cpu_time(relay, now);
    }
}

/* Starts the key exchange, which serve() then carries on with like any other traffic. */
static bool begin_session(struct relay *relay, int fd)
{
    relay->session = hostkey_accept(relay->setup->host, fd);
    relay->event = ssh_event_new();
    if (!relay->session || !relay->event)
        return false;
    ssh_set_counters(relay->session, &relay->traffic, NULL);
    auth_begin(&relay->auth, relay->session);
    ssh_set_blocking(relay->session, 0);

    /* libssh makes the socket a blocking one when it first polls it. */
    return hostkey_begin_exchange(relay->session) && fd_set_nonblocking(fd) &&
           ssh_event_add_session(relay->event, relay->session) == SSH_OK;
}

void relay_run(const struct relay_setup *setup, int fd, const char *address)
{
    struct relay relay = {
        .setup = setup,
        .keepalive = {.rest_ms = (int64_t)setup->config->keepalive_time * 1000,
                      .heard_at = clock_ms()},
        .auth = {.who.link_id = clock_seed(), .open_channel = open_channel, .context = &relay},
        .watches = {[LISTENER] = {setup->listener, POLLIN, 0},
                    [SIGNALS] = {child_watch_signal(SIGTERM), POLLIN, 0}},
        .abort_at = TIME_NEVER,
        .exit_at = TIME_NEVER,
    };
    struct error error;

    text_copy(relay.auth.who.address, sizeof relay.auth.who.address, address);
    set_socket_options(fd);
    if (setup->config->sandbox && !sandbox_enter(SANDBOX_RELAY, &error))
        log_event("failed", address, "", "why", error.text, NULL);
    else if (begin_session(&relay, fd))
        serve(&relay);
    report_link(&relay, REPORT_CLOSED);
}

#include "jam/bot_connection.h"

#include <errno.h>
#include <poll.h>

#include "base/clock.h"
#include "runner/stop_signal.h"

enum {
    /*
     * An exit closes stdout a moment before it can be seen. Waiting that moment out, once, keeps
     * the tick of an exit from depending on the scheduler.
     */
    EXIT_GRACE_US = 250000,
    /* All that can be left in the pipe of a bot that has gone. */
    LEFTOVER_READS = 256,
};

bool jam_connection_open(struct jam_connection *connection, const char *command,
                         struct error *error)
{
    *connection = (struct jam_connection){.status = -1};
    return process_start(&connection->process, command, error);
}

void jam_connection_close(struct jam_connection *connection)
{
    process_close(&connection->process);
}

static bool is_open(const struct jam_connection *connection, enum process_stream stream)
{
    return connection->process.fds[stream] >= 0;
}

static bool is_pending(const struct jam_connection *connection)
{
    return connection->wait == JAM_WAITING || connection->wait == JAM_EXITING;
}

void jam_connection_send(struct jam_connection *connection, const char *line, size_t length)
{
    process_send(&connection->process, line, length);
}

static bool read_stderr(struct jam_connection *connection)
{
    return process_read_stderr(&connection->process, -1);
}

static void handle_line(struct jam_connection *connection)
{
    bool is_message = jam_message_parse(&connection->line, &connection->answer);

    connection->got_message |= is_message;
    connection->got_line = true;
    if (is_message && connection->answer.number == connection->awaited) {
        connection->wait = JAM_ANSWERED;
        connection->answered_tick |= connection->awaited > 0;
        connection->latency_us = clock_us() - connection->asked_us;
    } else if (connection->line.length > 0) {
        process_add_to_tail(&connection->process, connection->line.text, connection->line.length);
        process_add_to_tail(&connection->process, "\n", 1);
    }
}

/* Stops at the answer: what follows it belongs to the next wait. */
static void read_lines(struct jam_connection *connection)
{
    while (is_pending(connection) && connection->unread_at < connection->unread_end) {
        connection->unread_at +=
            jam_line_feed(&connection->line, connection->unread + connection->unread_at,
                          connection->unread_end - connection->unread_at);
        if (connection->line.whole)
            handle_line(connection);
    }
}

static bool read_stdout(struct jam_connection *connection)
{
    if (!is_open(connection, PROCESS_STDOUT))
        return false;

    size_t count = process_receive(&connection->process, PROCESS_STDOUT, connection->unread,
                                   sizeof connection->unread);

    if (!is_open(connection, PROCESS_STDOUT)) {
        connection->unread[count++] = '\n'; /* the last line needs no ending of its own */
        connection->exit_grace_end_us = clock_us() + EXIT_GRACE_US;
        if (connection->wait == JAM_WAITING)
            connection->deadline_us = connection->exit_grace_end_us;
    }
    connection->unread_at = 0;
    connection->unread_end = count;
    read_lines(connection);
    return count > 0;
}

static void end_process(struct jam_connection *connection)
{
    if (connection->process.supervisor)
        connection->status = process_end(&connection->process);
}

/* A bot that has gone may have left its answer behind. */
static void drain_after_exit(struct jam_connection *connection)
{
    for (int i = 0; i < LEFTOVER_READS && is_pending(connection) && read_stdout(connection); i++)
        continue;
    if (!is_pending(connection))
        return;
    for (int i = 0; i < LEFTOVER_READS && read_stderr(connection); i++)
        continue;
    connection->wait = JAM_EXITED;
}

static void time_out(struct jam_connection *connection)
{
    connection->misses += !connection->got_message;
    connection->wait = JAM_NO_ANSWER;
}

static void begin_wait(struct jam_connection *connection, enum jam_wait wait, int number,
                       int limit_ms)
{
    connection->wait = wait;
    connection->awaited = number;
    connection->got_message = false;
    connection->asked_us = clock_us();
    connection->deadline_us =
        limit_ms < 0 ? TIME_NEVER : connection->asked_us + limit_ms * INT64_C(1000);
}

void jam_connection_await(struct jam_connection *connection, int number, int limit_ms)
{
    begin_wait(connection, JAM_WAITING, number, limit_ms);
    if (connection->misses >= JAM_MISSES_MAX) {
        end_process(connection);
        connection->wait = JAM_EXITED;
        return;
    }
    read_lines(connection);
    if (!connection->process.supervisor)
        drain_after_exit(connection);
    else if (!is_open(connection, PROCESS_STDOUT))
        connection->deadline_us = connection->exit_grace_end_us;
}

void jam_connection_finish(struct jam_connection *connection, int limit_ms)
{
    begin_wait(connection, connection->process.supervisor ? JAM_EXITING : JAM_EXITED, -1, limit_ms);
    process_end_input(&connection->process);
}

/* Outside a wait stdout is left alone, so a flood fills the pipe and not our memory. */
static void choose_events(const struct jam_connection *connection, struct pollfd *fds)
{
    process_watch(connection ? &connection->process : &(struct process){.fds = {-1, -1, -1, -1}},
                  fds);
    if (connection && !is_pending(connection))
        fds[PROCESS_STDOUT].fd = -1;
}

static void handle_events(struct jam_connection *connection, const struct pollfd *fds, int64_t now)
{
    if (fds[PROCESS_STDIN].revents)
        process_flush(&connection->process);
    if (fds[PROCESS_STDOUT].revents)
        read_stdout(connection);
    if (fds[PROCESS_STDERR].revents)
        read_stderr(connection);
    if (fds[PROCESS_EXIT_PIPE].revents) {
        end_process(connection);
        drain_after_exit(connection);
    }
    if (is_pending(connection) && now >= connection->deadline_us)
        time_out(connection);
}

bool jam_connections_poll(struct jam_connection *const connections[JAM_PLAYERS])
{
    enum { STOP = JAM_PLAYERS * PROCESS_STREAMS, LONGEST_SLEEP_MS = 60000 };
    struct pollfd fds[STOP + 1];
    int64_t deadline = TIME_NEVER;
    bool pending = false;

    for (int id = 0; id < JAM_PLAYERS; id++) {
        choose_events(connections[id], &fds[id * PROCESS_STREAMS]);
        if (!connections[id] || !is_pending(connections[id]))
            continue;
        pending = true;
        if (connections[id]->deadline_us < deadline)
            deadline = connections[id]->deadline_us;
    }
    if (!pending || stop_signal_raised())
        return false;

    int64_t left_us = deadline - clock_us();
    int64_t sleep_ms = left_us <= 0 ? 0 : left_us / 1000 + 1;

    fds[STOP] = (struct pollfd){.fd = stop_signal_fd(), .events = POLLIN};
    if (poll(fds, COUNT(fds), sleep_ms < LONGEST_SLEEP_MS ? (int)sleep_ms : LONGEST_SLEEP_MS) < 0 &&
        errno == EINTR)
        return true;

    int64_t now = clock_us();

    for (int id = 0; id < JAM_PLAYERS; id++)
        if (connections[id])
            handle_events(connections[id], &fds[id * PROCESS_STREAMS], now);
    return true;
}

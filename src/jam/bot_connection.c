#include "jam/bot_connection.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/fd.h"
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

bool jam_channel_open(struct jam_channel *channel, const char *command, struct error *error)
{
    signal(SIGPIPE, SIG_IGN);
    *channel = (struct jam_channel){.status = -1};
    return process_start(&channel->process, command, error);
}

void jam_channel_close(struct jam_channel *channel)
{
    process_end(&channel->process);
    for (int stream = 0; stream < PROCESS_STREAMS; stream++)
        fd_close(&channel->process.fds[stream]);
    buffer_free(&channel->backlog);
}

static bool is_open(const struct jam_channel *channel, enum process_stream stream)
{
    return channel->process.fds[stream] >= 0;
}

static bool is_pending(const struct jam_channel *channel)
{
    return channel->wait == JAM_WAITING || channel->wait == JAM_LEAVING;
}

static void flush(struct jam_channel *channel)
{
    struct buffer *backlog = &channel->backlog;
    ssize_t count = write(channel->process.fds[PROCESS_STDIN], backlog->data, backlog->length);
    bool broken = count < 0 && errno != EAGAIN && errno != EINTR;

    if (count > 0 || broken)
        buffer_consume(backlog, broken ? backlog->length : (size_t)count);
    if (broken || (channel->wait == JAM_LEAVING && backlog->length == 0))
        fd_close(&channel->process.fds[PROCESS_STDIN]);
}

void jam_channel_send(struct jam_channel *channel, const char *line, size_t length)
{
    if (!is_open(channel, PROCESS_STDIN) || channel->backlog.length > JAM_BACKLOG_MAX)
        return;
    buffer_add(&channel->backlog, line, length);
    flush(channel);
}

/* The end is kept because that is where a crash explains itself. */
static void keep_words(struct jam_channel *channel, const char *bytes, size_t count)
{
    char *words = channel->last_words;
    size_t length = strlen(words);
    size_t new = count < JAM_LAST_WORDS_MAX ? count : JAM_LAST_WORDS_MAX;
    size_t old = length + new < JAM_LAST_WORDS_MAX ? length : JAM_LAST_WORDS_MAX - new;

    memmove(words, words + length - old, old);
    bytes += count - new;
    for (size_t i = 0; i < new; i++)
        words[old + i] = bytes[i] ? bytes[i] : ' ';
    words[old + new] = '\0';
}

/* Returns how many bytes came. A stream that has ended is closed. */
static size_t receive(struct jam_channel *channel, enum process_stream stream, char *out,
                      size_t size)
{
    ssize_t count = is_open(channel, stream) ? read(channel->process.fds[stream], out, size) : 0;

    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        fd_close(&channel->process.fds[stream]);
    return count > 0 ? (size_t)count : 0;
}

static bool read_stderr(struct jam_channel *channel)
{
    char bytes[16384];
    size_t count = receive(channel, PROCESS_STDERR, bytes, sizeof bytes);

    keep_words(channel, bytes, count);
    return count > 0;
}

static void judge_line(struct jam_channel *channel)
{
    bool is_message = jam_message_parse(&channel->line, &channel->answer);

    channel->heard |= is_message;
    if (is_message && channel->answer.number == channel->awaited) {
        channel->wait = JAM_ANSWERED;
        channel->latency_us = clock_us() - channel->asked_us;
    } else if (channel->line.length > 0) {
        keep_words(channel, channel->line.text, channel->line.length);
        keep_words(channel, "\n", 1);
    }
}

/* Stops at the answer: what follows it belongs to the next wait. */
static void read_lines(struct jam_channel *channel)
{
    while (is_pending(channel) && channel->unread_at < channel->unread_end) {
        channel->unread_at += jam_line_feed(&channel->line, channel->unread + channel->unread_at,
                                            channel->unread_end - channel->unread_at);
        if (channel->line.whole)
            judge_line(channel);
    }
}

static bool read_stdout(struct jam_channel *channel)
{
    if (!is_open(channel, PROCESS_STDOUT))
        return false;

    size_t count = receive(channel, PROCESS_STDOUT, channel->unread, sizeof channel->unread);

    if (!is_open(channel, PROCESS_STDOUT)) {
        channel->unread[count++] = '\n'; /* the last line needs no ending of its own */
        channel->mute_us = clock_us() + EXIT_GRACE_US;
        if (channel->wait == JAM_WAITING)
            channel->deadline_us = channel->mute_us;
    }
    channel->unread_at = 0;
    channel->unread_end = count;
    read_lines(channel);
    return count > 0;
}

static void end_process(struct jam_channel *channel)
{
    if (channel->process.supervisor)
        channel->status = process_end(&channel->process);
}

/* A bot that has gone may have left its answer behind. */
static void settle_exit(struct jam_channel *channel)
{
    for (int i = 0; i < LEFTOVER_READS && is_pending(channel) && read_stdout(channel); i++)
        continue;
    if (!is_pending(channel))
        return;
    for (int i = 0; i < LEFTOVER_READS && read_stderr(channel); i++)
        continue;
    channel->wait = JAM_EXITED;
}

static void give_up(struct jam_channel *channel)
{
    channel->misses += !channel->heard;
    channel->wait = JAM_SILENT;
}

static void begin_wait(struct jam_channel *channel, enum jam_wait wait, int number, int limit_ms)
{
    channel->wait = wait;
    channel->awaited = number;
    channel->heard = false;
    channel->asked_us = clock_us();
    channel->deadline_us = limit_ms < 0 ? TIME_NEVER : channel->asked_us + limit_ms * INT64_C(1000);
}

void jam_channel_await(struct jam_channel *channel, int number, int limit_ms)
{
    begin_wait(channel, JAM_WAITING, number, limit_ms);
    if (channel->misses >= JAM_MISSES_MAX) {
        end_process(channel);
        channel->wait = JAM_EXITED;
        return;
    }
    read_lines(channel);
    if (!channel->process.supervisor)
        settle_exit(channel);
    else if (!is_open(channel, PROCESS_STDOUT))
        channel->deadline_us = channel->mute_us;
}

void jam_channel_dismiss(struct jam_channel *channel, int limit_ms)
{
    begin_wait(channel, channel->process.supervisor ? JAM_LEAVING : JAM_EXITED, -1, limit_ms);
    if (channel->backlog.length == 0)
        fd_close(&channel->process.fds[PROCESS_STDIN]);
}

/* Outside a wait stdout is left alone, so a flood fills the pipe and not our memory. */
static void choose_events(const struct jam_channel *channel, struct pollfd *fds)
{
    for (int stream = 0; stream < PROCESS_STREAMS; stream++) {
        bool wanted = channel && (stream != PROCESS_STDIN || channel->backlog.length > 0) &&
                      (stream != PROCESS_STDOUT || is_pending(channel));

        fds[stream] = (struct pollfd){.fd = wanted ? channel->process.fds[stream] : -1,
                                      .events = stream == PROCESS_STDIN ? POLLOUT : POLLIN};
    }
}

static void serve(struct jam_channel *channel, const struct pollfd *fds, int64_t now)
{
    if (fds[PROCESS_STDIN].revents)
        flush(channel);
    if (fds[PROCESS_STDOUT].revents)
        read_stdout(channel);
    if (fds[PROCESS_STDERR].revents)
        read_stderr(channel);
    if (fds[PROCESS_EXIT_PIPE].revents) {
        end_process(channel);
        settle_exit(channel);
    }
    if (is_pending(channel) && now >= channel->deadline_us)
        give_up(channel);
}

bool jam_channels_poll(struct jam_channel *const channels[JAM_PLAYERS])
{
    enum { STOP = JAM_PLAYERS * PROCESS_STREAMS, LONGEST_SLEEP_MS = 60000 };
    struct pollfd fds[STOP + 1];
    int64_t deadline = TIME_NEVER;
    bool pending = false;

    for (int id = 0; id < JAM_PLAYERS; id++) {
        choose_events(channels[id], &fds[id * PROCESS_STREAMS]);
        if (!channels[id] || !is_pending(channels[id]))
            continue;
        pending = true;
        if (channels[id]->deadline_us < deadline)
            deadline = channels[id]->deadline_us;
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
        if (channels[id])
            serve(channels[id], &fds[id * PROCESS_STREAMS], now);
    return true;
}

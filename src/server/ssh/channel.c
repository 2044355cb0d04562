#include "server/ssh/channel.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "base/fd.h"
#include "base/log.h"
#include "base/text.h"
#include "outside/bot_filter.h"
#include "proto/fdpass.h"
#include "proto/hub_client.h"
#include "proto/protocol_filter.h"
#include "proto/relay_report.h"
#include "server/ssh/child_process.h"
#include "server/ssh/spawner.h"
#include "server/ssh/typeahead.h"

enum {
    STALL_MS = 60 * 1000,
    RESIZE_MS = 100, /* between new sizes, each of which costs a whole frame */
    RETRY_MS = 20,   /* before trying again with keys that had to wait */
    PTY_CHUNK = 4095 /* the most that Linux gives in one read: there may be more behind it */
};

struct channel {
    ssh_session session;
    ssh_channel handle;
    struct ssh_channel_callbacks_struct callbacks;
    const struct relay_fds *relay_fds;
    const struct greeting *who;
    enum channel_state state;

    /* What the SSH client has asked for. */
    bool has_terminal, asked, resized;
    char command[COMMAND_LINE_SIZE + 1]; /* one byte more, so that too long a line shows */
    struct spawn_request request;
    struct typeahead keys; /* with a terminal */
    struct buffer input;   /* without one */
    bool input_ended;
    bool input_wanted; /* by a text command */
    int64_t resize_at;

    /* Where output comes from: one of these, until it ends with `status`. */
    struct client_process client;
    struct hub_client *hub;
    struct stream_filter *filter;
    int status;
    struct token_bucket restarts; /* of the client, after upgrades */
    struct terminal_reset reset;

    struct buffer output, errors; /* not yet sent; `errors` goes last */
    int64_t progress_at;          /* when there last was none, or some of it went */
};

/* libssh's callbacks. */

static int on_terminal(ssh_session session, ssh_channel handle, const char *term, int columns,
                       int rows, int pixel_width, int pixel_height, void *context)
{
    struct channel *channel = context;

    (void)session, (void)handle;
    if (channel->asked)
        return SSH_ERROR;
    channel->has_terminal = true;
    text_clean(channel->request.term, sizeof channel->request.term, term, INT_MAX);
    channel->request.size = (struct window_size){columns, rows, pixel_width, pixel_height};
    return SSH_OK;
}

static int on_resize(ssh_session session, ssh_channel handle, int columns, int rows,
                     int pixel_width, int pixel_height, void *context)
{
    struct channel *channel = context;

    (void)session, (void)handle;
    channel->request.size = (struct window_size){columns, rows, pixel_width, pixel_height};
    channel->resized = true;
    return SSH_OK;
}

static int on_command(ssh_session session, ssh_channel handle, const char *command, void *context)
{
    struct channel *channel = context;

    (void)session, (void)handle;
    if (channel->asked)
        return 1;
    channel->asked = true;
    strncpy(channel->command, command, sizeof channel->command - 1);
    return 0;
}

static int on_shell(ssh_session session, ssh_channel handle, void *context)
{
    return on_command(session, handle, "", context);
}

/* It takes everything, or libssh would keep the rest without bound. */
static int on_data(ssh_session session, ssh_channel handle, void *bytes, uint32_t count,
                   int is_stderr, void *context)
{
    struct channel *channel = context;

    (void)session, (void)handle;
    if (!channel || is_stderr || count == 0)
        return (int)count;
    if (channel->has_terminal)
        typeahead_add(&channel->keys, bytes, count);
    else if (channel->input.length <= STREAM_INPUT_MAX)
        buffer_add(&channel->input, bytes, count);
    return (int)count;
}

static void on_eof(ssh_session session, ssh_channel handle, void *context)
{
    struct channel *channel = context;

    (void)session, (void)handle;
    channel->input_ended = true;
}

static void on_close(ssh_session session, ssh_channel handle, void *context)
{
    struct channel *channel = context;

    (void)session, (void)handle;
    channel->state = CHANNEL_OVER;
}

struct channel *channel_open(ssh_session session, const struct greeting *who,
                             const struct relay_fds *relay_fds, int input_rate)
{
    struct channel *channel = malloc(sizeof *channel);

    if (!channel)
        return NULL;
    *channel = (struct channel){
        .session = session,
        .handle = ssh_channel_new(session),
        .callbacks = {.size = sizeof channel->callbacks,
                      .userdata = channel,
                      .channel_pty_request_function = on_terminal,
                      .channel_pty_window_change_function = on_resize,
                      .channel_shell_request_function = on_shell,
                      .channel_exec_request_function = on_command,
                      .channel_data_function = on_data,
                      .channel_eof_function = on_eof,
                      .channel_close_function = on_close},
        .relay_fds = relay_fds,
        .who = who,
        .keys = {.per_second = input_rate},
        .client = {-1, -1},
    };
    if (channel->handle &&
        ssh_set_channel_callbacks(channel->handle, &channel->callbacks) == SSH_OK)
        return channel;
    ssh_channel_free(channel->handle);
    free(channel);
    return NULL;
}

/* Where output comes from. */

static bool has_client(const struct channel *channel)
{
    return channel->client.pty >= 0;
}

/* An SSH client with a terminal has put it in raw mode, where a newline alone makes a staircase. */
static void add_text(struct channel *channel, bool is_error, const char *text, size_t length)
{
    struct buffer *out = is_error && !channel->has_terminal ? &channel->errors : &channel->output;

    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\n' && channel->has_terminal)
            buffer_add(out, "\r", 1);
        buffer_add(out, &text[i], 1);
    }
}

static void fail(struct channel *channel, int status, const char *why)
{
    struct error line;

    error_set(&line, "boom: %s", why);
    add_text(channel, true, line.text, strlen(line.text));
    add_text(channel, true, "\n", 1);
    channel->status = status;
}

static void end_client(struct channel *channel, const char *why_if_killed)
{
    channel->status = spawner_release(&channel->client);
    if (channel->status < 0) {
        terminal_reset_write(&channel->reset, &channel->relay_fds->reset, &channel->output);
        fail(channel, STATUS_FAILED, why_if_killed);
    }
    channel->reset = (struct terminal_reset){0};
}

static void end_command(struct channel *channel)
{
    hub_client_close(channel->hub);
    channel->hub = NULL;
}

static void end_stream(struct channel *channel)
{
    if (channel->filter)
        channel->filter->close(channel->filter);
    channel->filter = NULL;
}

void channel_abort(struct channel *channel, const char *why)
{
    if (has_client(channel))
        end_client(channel, why);
    if (channel->hub || channel->filter)
        fail(channel, STATUS_FAILED, why);
    end_command(channel);
    end_stream(channel);
}

static void read_client(struct channel *channel)
{
    char chunk[PTY_CHUNK];
    ssize_t count;

    do {
        count = read(channel->client.pty, chunk, sizeof chunk);
        if (count > 0) {
            terminal_reset_scan(&channel->reset, chunk, (size_t)count);
            buffer_add(&channel->output, chunk, (size_t)count);
        }
    } while (count == PTY_CHUNK && channel->output.length < (size_t)4 * PTY_CHUNK);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        end_client(channel, "your game ended unexpectedly. Sorry! Please connect again.");
}

/* Returns whether to ask for more. */
static bool read_command(struct channel *channel, int64_t now_ms)
{
    struct message message;
    enum hub_client_status status = hub_client_receive(channel->hub, now_ms, &message);

    if (status == HUB_CLIENT_EMPTY)
        return false;
    if (status == HUB_CLIENT_CLOSED) {
        channel_abort(channel, "the server is not answering. Please try again later.");
    } else if (message.type == MESSAGE_OUTPUT) {
        add_text(channel, message.output.is_error, (const char *)message.output.bytes,
                 (size_t)message.output.length);
    } else if (message.type == MESSAGE_INPUT_WANTED) {
        channel->input_wanted = true;
    } else if (message.type == MESSAGE_GOODBYE) {
        channel_abort(channel, message.text);
    } else if (message.type == MESSAGE_EXIT) {
        channel->status = message.status;
        end_command(channel);
    }
    return true;
}

/* A command gets its input in one piece, once that has ended or is too long. */
static void give_input(struct channel *channel)
{
    if (channel->has_terminal || channel->input.failed) {
        channel_abort(channel, channel->has_terminal ? SSH_COMMAND_NEEDS_INPUT : "out of memory");
    } else if (channel->input_ended || channel->input.length > COMMAND_INPUT_MAX) {
        hub_client_send_input(channel->hub, &channel->input);
        channel->input_wanted = false;
    }
}

static void step_stream(struct channel *channel, bool readable, int64_t now_ms)
{
    struct stream_io io = {&channel->input, &channel->output, readable, now_ms};
    enum stream_status status = STREAM_FAILED;
    struct error error = {"too much input"};

    if (channel->input.length <= STREAM_INPUT_MAX && !channel->input.failed)
        status = channel->filter->step(channel->filter, &io, &error);
    if (status == STREAM_FAILED)
        channel_abort(channel, error.text);
    else if (status == STREAM_ENDED || channel->input_ended)
        end_stream(channel);
}

/* Starting. */

/* Returns a socket to the hub, or -1. */
static int open_hub_socket(const struct channel *channel, struct error *error)
{
    struct relay_report report = {.kind = REPORT_STREAM};
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        error_system(error, "cannot make a socket");
        return -1;
    }

    bool ok = fdpass_send(channel->relay_fds->hub_accept,
                          &(struct fdpass){&report, sizeof report, {ends[1]}, 1}) ||
              error_system(error, "cannot reach the hub");

    close(ends[1]);
    if (!ok)
        fd_close(&ends[0]);
    return ends[0];
}

/* The same, once the hub has been told who is here and for what `command`. */
static int connect_hub(const struct channel *channel, const char *command, struct error *error)
{
    struct greeting greeting = *channel->who;
    int hub = open_hub_socket(channel, error);

    text_copy(greeting.command, sizeof greeting.command, command);
    if (hub >= 0 && !hub_client_greet(hub, &greeting, error))
        fd_close(&hub);
    return hub;
}

static bool start_protocol(struct channel *channel, struct error *error)
{
    int hub = open_hub_socket(channel, error);

    if (hub >= 0)
        channel->filter =
            protocol_filter_open(hub, channel->who, channel->request.ssh_command.version, error);
    return channel->filter != NULL;
}

static bool start_bot(struct channel *channel, struct error *error)
{
    int hub = open_hub_socket(channel, error);

    if (hub >= 0)
        channel->filter = bot_filter_open(hub, channel->who, error);
    return channel->filter != NULL;
}

static bool start_command(struct channel *channel, struct error *error)
{
    int hub = connect_hub(channel, channel->command, error);

    channel->hub = hub < 0 ? NULL : hub_client_over_socket(hub, error);
    return channel->hub != NULL;
}

static bool start_client(struct channel *channel, struct error *error)
{
    int hub = connect_hub(channel, "", error);
    bool ok = hub >= 0 && spawner_spawn(channel->relay_fds->spawner, &channel->request,
                                        channel->command, hub, &channel->client, error);

    fd_close(&hub);
    return ok;
}

static bool start_kind(struct channel *channel, enum ssh_command_kind kind, struct error *error)
{
    switch (kind) {
    case SSH_COMMAND_TEXT:
        return start_command(channel, error);
    case SSH_COMMAND_BOT:
        return start_bot(channel, error);
    case SSH_COMMAND_PROTOCOL:
        return start_protocol(channel, error);
    default:
        return start_client(channel, error);
    }
}

static void start(struct channel *channel)
{
    struct ssh_command *ssh_command = &channel->request.ssh_command;
    struct error error;

    channel->state = CHANNEL_RUNNING;
    if (!ssh_command_parse(ssh_command, channel->command, &error)) {
        fail(channel, STATUS_USAGE, error.text);
    } else if (ssh_command->kind < SSH_COMMAND_TEXT && !channel->has_terminal) {
        fail(channel, STATUS_FAILED, SSH_COMMAND_NEEDS_TERMINAL);
    } else if (ssh_command->kind > SSH_COMMAND_TEXT && channel->has_terminal) {
        fail(channel, STATUS_FAILED, SSH_COMMAND_NEEDS_NO_TERMINAL);
    } else if (!start_kind(channel, ssh_command->kind, &error)) {
        log_event("failed", channel->who->address, channel->who->key, "why", error.text, NULL);
        fail(channel, STATUS_FAILED, error.text);
        fail(channel, STATUS_FAILED, "the server has no room just now. Please try again later.");
    }
}

/* After an upgrade the new program carries on. The limit is for one that is outdated itself. */
static void restart_client(struct channel *channel, int64_t now_ms)
{
    static const struct rate rate = {10, 10 * 1000};
    struct error error = {"the server keeps changing. Please connect again."};

    channel->status = STATUS_OK;
    if (!token_bucket_take(&channel->restarts, rate, now_ms) || !start_client(channel, &error))
        fail(channel, STATUS_FAILED, error.text);
}

/* Moving bytes. */

static void pass_input(struct channel *channel, int64_t now_ms)
{
    size_t due = typeahead_due(&channel->keys, now_ms);
    ssize_t written = due > 0 ? write(channel->client.pty, channel->keys.bytes, due) : 0;

    if (written > 0)
        typeahead_consume(&channel->keys, (size_t)written, now_ms);
    if (channel->resized && now_ms >= channel->resize_at) {
        spawner_resize(&channel->client, channel->request.size);
        channel->resized = false;
        channel->resize_at = now_ms + RESIZE_MS;
    }
}

static bool has_output(const struct channel *channel)
{
    return channel->output.length > 0 || channel->errors.length > 0;
}

/* libssh queues without bound for an SSH client that offers a huge window and then does not read.
 */
static bool may_send(const struct channel *channel)
{
    return channel->state == CHANNEL_RUNNING && ssh_channel_window_size(channel->handle) > 0 &&
           !(ssh_get_status(channel->session) & SSH_WRITE_PENDING);
}

static void send_output(struct channel *channel, int64_t now_ms)
{
    while (has_output(channel) && may_send(channel)) {
        struct buffer *from = channel->output.length > 0 ? &channel->output : &channel->errors;
        int sent = (from == &channel->output ? ssh_channel_write : ssh_channel_write_stderr)(
            channel->handle, from->data, (uint32_t)from->length);

        if (sent < 0)
            channel->state = CHANNEL_OVER;
        if (sent <= 0)
            return;
        buffer_consume(from, (size_t)sent);
        channel->progress_at = now_ms;
    }
}

static void finish(struct channel *channel)
{
    channel->state = CHANNEL_OVER;
    ssh_channel_request_send_exit_status(channel->handle, channel->status);
    ssh_channel_close(channel->handle);
}

void channel_step(struct channel *channel, bool readable, int64_t now_ms)
{
    if (!has_output(channel))
        channel->progress_at = now_ms;
    if (channel->state == CHANNEL_OPEN && channel->asked)
        start(channel);
    if (has_client(channel))
        pass_input(channel, now_ms);
    if (has_client(channel) && readable)
        read_client(channel);
    if (channel->status == STATUS_OUTDATED && channel_had_client(channel))
        restart_client(channel, now_ms);
    if (channel->filter)
        step_stream(channel, readable, now_ms);
    send_output(channel, now_ms);
    while (channel->hub && !has_output(channel) && read_command(channel, now_ms))
        send_output(channel, now_ms);
    if (channel->hub && channel->input_wanted)
        give_input(channel);
    if (channel->state == CHANNEL_RUNNING && !has_client(channel) && !channel->hub &&
        !channel->filter && !has_output(channel))
        finish(channel);
}

int64_t channel_watch(const struct channel *channel, struct pollfd *watch, int64_t now_ms)
{
    *watch = (struct pollfd){.fd = -1, .events = POLLIN};
    if (!has_output(channel))
        watch->fd = channel->hub      ? channel->hub->fd
                    : channel->filter ? channel->filter->fd
                                      : channel->client.pty;
    if (channel->state == CHANNEL_OPEN && channel->asked)
        return now_ms;
    /* Output that could go waits only for a new exchange of keys to end. */
    if ((has_output(channel) && may_send(channel)) ||
        (has_client(channel) && (channel->keys.length > 0 || channel->resized)))
        return now_ms + RETRY_MS;
    return channel->filter ? channel->filter->due : TIME_NEVER;
}

ssh_channel channel_handle(const struct channel *channel)
{
    return channel->handle;
}

enum channel_state channel_state(const struct channel *channel)
{
    return channel->state;
}

bool channel_had_client(const struct channel *channel)
{
    return channel->asked && channel->has_terminal &&
           channel->request.ssh_command.kind < SSH_COMMAND_TEXT;
}

bool channel_close_if_idle(struct channel *channel)
{
    if (!channel->asked)
        channel->state = CHANNEL_OVER;
    return channel->state == CHANNEL_OVER;
}

int64_t channel_stalls_at(const struct channel *channel)
{
    return has_output(channel) ? channel->progress_at + STALL_MS : TIME_NEVER;
}

/* The channel itself lasts as long as the session, for the SSH client may yet name it in a packet.
 */
void channel_free(struct channel *channel)
{
    static struct ssh_channel_callbacks_struct discard = {.size = sizeof discard,
                                                          .channel_data_function = on_data};

    ssh_remove_channel_callbacks(channel->handle, &channel->callbacks);
    ssh_set_channel_callbacks(channel->handle, &discard);
    if (has_client(channel))
        spawner_release(&channel->client);
    end_command(channel);
    end_stream(channel);
    ssh_channel_close(channel->handle);
    buffer_free(&channel->input);
    buffer_free(&channel->output);
    buffer_free(&channel->errors);
    free(channel);
}

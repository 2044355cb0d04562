#include "server/ssh/channel.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/fd.h"
#include "base/log.h"
#include "base/text.h"
#include "proto/hub_client.h"
#include "server/ssh/child_process.h"
#include "server/ssh/spawner.h"
#include "server/ssh/typeahead.h"

enum {
    STALL_MS = 60 * 1000,
    RESIZE_MS = 100, /* between new sizes, each of which costs a whole picture */
    RETRY_MS = 20,   /* before trying again with keys that had to wait */
    PTY_CHUNK = 4095 /* the most that Linux gives in one read: there may be more behind it */
};

struct channel {
    ssh_session session;
    ssh_channel channel;
    struct ssh_channel_callbacks_struct callbacks;
    const struct relay_fds *relay_fds;
    const struct greeting *who;
    enum channel_state stage;

    /* What the client has asked for. */
    bool has_terminal, asked, resized;
    char command[COMMAND_LINE_SIZE + 1]; /* one byte more, so that too long a line shows */
    struct spawn_request order;
    struct typeahead keys;
    int64_t resize_at;

    /* Where output comes from: one of these, until it ends with `status`. */
    struct spawned screen;
    struct hub_client *hub;
    int status;

    struct buffer output, errors; /* not yet sent; `errors` goes last */
    int64_t moved_at;             /* when there last was none, or some of it went */
};

/* libssh's callbacks. */

static int on_terminal(ssh_session session, ssh_channel channel, const char *term, int columns,
                       int rows, int pixel_width, int pixel_height, void *context)
{
    struct channel *visit = context;

    (void)session, (void)channel, (void)pixel_width, (void)pixel_height;
    if (visit->asked)
        return SSH_ERROR;
    visit->has_terminal = true;
    text_clean(visit->order.term, sizeof visit->order.term, term, INT_MAX);
    visit->order.columns = columns;
    visit->order.rows = rows;
    return SSH_OK;
}

static int on_resize(ssh_session session, ssh_channel channel, int columns, int rows,
                     int pixel_width, int pixel_height, void *context)
{
    struct channel *visit = context;

    (void)session, (void)channel, (void)pixel_width, (void)pixel_height;
    visit->order.columns = columns;
    visit->order.rows = rows;
    visit->resized = true;
    return SSH_OK;
}

static int on_command(ssh_session session, ssh_channel channel, const char *command, void *context)
{
    struct channel *visit = context;

    (void)session, (void)channel;
    if (visit->asked)
        return 1;
    visit->asked = true;
    strncpy(visit->command, command, sizeof visit->command - 1);
    return 0;
}

static int on_shell(ssh_session session, ssh_channel channel, void *context)
{
    return on_command(session, channel, "", context);
}

/* It takes everything, or libssh would keep the rest without bound. */
static int on_data(ssh_session session, ssh_channel channel, void *bytes, uint32_t count,
                   int is_stderr, void *context)
{
    struct channel *visit = context;

    (void)session, (void)channel;
    if (visit && !is_stderr && count > 0)
        typeahead_add(&visit->keys, bytes, count);
    return (int)count;
}

static void on_close(ssh_session session, ssh_channel channel, void *context)
{
    struct channel *visit = context;

    (void)session, (void)channel;
    visit->stage = CHANNEL_OVER;
}

struct channel *channel_open(ssh_session session, const struct greeting *who,
                             const struct relay_fds *relay_fds, int input_rate)
{
    struct channel *visit = malloc(sizeof *visit);

    if (!visit)
        return NULL;
    *visit = (struct channel){
        .session = session,
        .channel = ssh_channel_new(session),
        .callbacks = {.size = sizeof visit->callbacks,
                      .userdata = visit,
                      .channel_pty_request_function = on_terminal,
                      .channel_pty_window_change_function = on_resize,
                      .channel_shell_request_function = on_shell,
                      .channel_exec_request_function = on_command,
                      .channel_data_function = on_data,
                      .channel_close_function = on_close},
        .relay_fds = relay_fds,
        .who = who,
        .keys = {.per_second = input_rate},
        .screen = {-1, -1},
    };
    if (visit->channel && ssh_set_channel_callbacks(visit->channel, &visit->callbacks) == SSH_OK)
        return visit;
    ssh_channel_free(visit->channel);
    free(visit);
    return NULL;
}

/* Where output comes from. */

static bool has_screen(const struct channel *visit)
{
    return visit->screen.pty >= 0;
}

/* A client with a terminal has put it in raw mode, where a newline alone makes a staircase. */
static void add_text(struct channel *visit, bool is_error, const char *text, size_t length)
{
    struct buffer *out = is_error && !visit->has_terminal ? &visit->errors : &visit->output;

    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\n' && visit->has_terminal)
            buffer_add(out, "\r", 1);
        buffer_add(out, &text[i], 1);
    }
}

static void fail(struct channel *visit, int status, const char *why)
{
    struct error line;

    error_set(&line, "boom: %s", why);
    add_text(visit, true, line.text, strlen(line.text));
    add_text(visit, true, "\n", 1);
    visit->status = status;
}

static void end_screen(struct channel *visit, const char *why_if_killed)
{
    visit->status = spawner_release(&visit->screen);
    if (visit->status < 0) {
        buffer_printf(&visit->output, "%s", visit->relay_fds->reset);
        fail(visit, STATUS_FAILED, why_if_killed);
    }
}

static void end_command(struct channel *visit)
{
    hub_client_close(visit->hub);
    visit->hub = NULL;
}

void channel_cut_short(struct channel *visit, const char *why)
{
    if (has_screen(visit))
        end_screen(visit, why);
    if (visit->hub)
        fail(visit, STATUS_FAILED, why);
    end_command(visit);
}

static void read_screen(struct channel *visit)
{
    char chunk[PTY_CHUNK];
    ssize_t count;

    do {
        count = read(visit->screen.pty, chunk, sizeof chunk);
        if (count > 0)
            buffer_add(&visit->output, chunk, (size_t)count);
    } while (count == PTY_CHUNK && visit->output.length < (size_t)4 * PTY_CHUNK);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        end_screen(visit, "your game ended unexpectedly. Sorry! Please connect again.");
}

/* Returns whether to ask for more. */
static bool read_command(struct channel *visit, int64_t now_ms)
{
    struct message message;
    enum hub_client_status status = hub_client_receive(visit->hub, now_ms, &message);

    if (status == HUB_CLIENT_EMPTY)
        return false;
    if (status == HUB_CLIENT_CLOSED) {
        channel_cut_short(visit, "the server is not answering. Please try again later.");
    } else if (message.type == MESSAGE_OUTPUT) {
        add_text(visit, message.output.is_error, (const char *)message.output.bytes,
                 (size_t)message.output.length);
    } else if (message.type == MESSAGE_GOODBYE) {
        channel_cut_short(visit, message.text);
    } else if (message.type == MESSAGE_EXIT) {
        visit->status = message.status;
        end_command(visit);
    }
    return true;
}

/* Starting. */

static bool start_command(struct channel *visit, struct error *error)
{
    int hub = relay_connect_hub(visit->relay_fds, visit->who, visit->command, error);

    visit->hub = hub < 0 ? NULL : hub_client_over_socket(hub, error);
    return visit->hub != NULL;
}

static bool start_screen(struct channel *visit, struct error *error)
{
    int hub = relay_connect_hub(visit->relay_fds, visit->who, "", error);
    bool ok = hub >= 0 &&
              spawner_spawn(visit->relay_fds->orders, &visit->order, hub, &visit->screen, error);

    fd_close(&hub);
    return ok;
}

static void start(struct channel *visit)
{
    struct ssh_command *ssh_command = &visit->order.ssh_command;
    struct error error;

    visit->stage = CHANNEL_RUNNING;
    if (!ssh_command_parse(ssh_command, visit->command, &error)) {
        fail(visit, STATUS_USAGE, error.text);
    } else if (ssh_command->kind != SSH_COMMAND_TEXT && !visit->has_terminal) {
        fail(visit, STATUS_FAILED, SSH_COMMAND_NEEDS_TERMINAL);
    } else if (!(ssh_command->kind == SSH_COMMAND_TEXT ? start_command : start_screen)(visit,
                                                                                       &error)) {
        log_event("failed", visit->who->address, visit->who->key, "why", error.text, NULL);
        fail(visit, STATUS_FAILED, error.text);
        fail(visit, STATUS_FAILED, "the server has no room just now. Please try again later.");
    }
}

/* Moving bytes. */

static void pass_input(struct channel *visit, int64_t now_ms)
{
    size_t due = typeahead_due(&visit->keys, now_ms);
    ssize_t written = due > 0 ? write(visit->screen.pty, visit->keys.bytes, due) : 0;

    if (written > 0)
        typeahead_consume(&visit->keys, (size_t)written, now_ms);
    if (visit->resized && now_ms >= visit->resize_at) {
        spawner_resize(visit->screen.pty, visit->order.columns, visit->order.rows);
        visit->resized = false;
        visit->resize_at = now_ms + RESIZE_MS;
    }
}

static bool has_output(const struct channel *visit)
{
    return visit->output.length > 0 || visit->errors.length > 0;
}

/* libssh queues without bound for a client that offers a huge window and then does not read. */
static bool may_send(const struct channel *visit)
{
    return visit->stage == CHANNEL_RUNNING && ssh_channel_window_size(visit->channel) > 0 &&
           !(ssh_get_status(visit->session) & SSH_WRITE_PENDING);
}

static void send_output(struct channel *visit, int64_t now_ms)
{
    while (has_output(visit) && may_send(visit)) {
        struct buffer *from = visit->output.length > 0 ? &visit->output : &visit->errors;
        int sent = (from == &visit->output ? ssh_channel_write : ssh_channel_write_stderr)(
            visit->channel, from->data, (uint32_t)from->length);

        if (sent < 0)
            visit->stage = CHANNEL_OVER;
        if (sent <= 0)
            return;
        buffer_consume(from, (size_t)sent);
        visit->moved_at = now_ms;
    }
}

static void finish(struct channel *visit)
{
    visit->stage = CHANNEL_OVER;
    ssh_channel_request_send_exit_status(visit->channel, visit->status);
    ssh_channel_close(visit->channel);
}

void channel_step(struct channel *visit, bool readable, int64_t now_ms)
{
    if (!has_output(visit))
        visit->moved_at = now_ms;
    if (visit->stage == CHANNEL_OPEN && visit->asked)
        start(visit);
    if (has_screen(visit))
        pass_input(visit, now_ms);
    if (has_screen(visit) && readable)
        read_screen(visit);
    send_output(visit, now_ms);
    while (visit->hub && !has_output(visit) && read_command(visit, now_ms))
        send_output(visit, now_ms);
    if (visit->stage == CHANNEL_RUNNING && !has_screen(visit) && !visit->hub && !has_output(visit))
        finish(visit);
}

int64_t channel_watch(const struct channel *visit, struct pollfd *watch, int64_t now_ms)
{
    *watch = (struct pollfd){.fd = -1, .events = POLLIN};
    if (!has_output(visit))
        watch->fd = visit->hub ? visit->hub->fd : visit->screen.pty;
    if (visit->stage == CHANNEL_OPEN && visit->asked)
        return now_ms;
    /* Output that could go waits only for a new exchange of keys to end. */
    if ((has_output(visit) && may_send(visit)) ||
        (has_screen(visit) && (visit->keys.length > 0 || visit->resized)))
        return now_ms + RETRY_MS;
    return PROCESS_NEVER;
}

ssh_channel channel_handle(const struct channel *visit)
{
    return visit->channel;
}

enum channel_state channel_state(const struct channel *visit)
{
    return visit->stage;
}

bool channel_had_screen(const struct channel *visit)
{
    return visit->asked && visit->has_terminal && visit->order.ssh_command.kind != SSH_COMMAND_TEXT;
}

bool channel_give_way(struct channel *visit)
{
    if (!visit->asked)
        visit->stage = CHANNEL_OVER;
    return visit->stage == CHANNEL_OVER;
}

int64_t channel_stalls_at(const struct channel *visit)
{
    return has_output(visit) ? visit->moved_at + STALL_MS : PROCESS_NEVER;
}

/* The channel itself lasts as long as the session, for the client may yet name it in a packet. */
void channel_free(struct channel *visit)
{
    static struct ssh_channel_callbacks_struct discard = {.size = sizeof discard,
                                                          .channel_data_function = on_data};

    ssh_remove_channel_callbacks(visit->channel, &visit->callbacks);
    ssh_set_channel_callbacks(visit->channel, &discard);
    if (has_screen(visit))
        spawner_release(&visit->screen);
    end_command(visit);
    ssh_channel_close(visit->channel);
    buffer_free(&visit->output);
    buffer_free(&visit->errors);
    free(visit);
}

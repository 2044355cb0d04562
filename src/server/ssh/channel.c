#include "server/ssh/channel.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "server/ssh/service.h"

enum { STALL_MS = 60 * 1000, KEY_EXCHANGE_RETRY_MS = 20 };

struct channel {
    ssh_session session;
    ssh_channel handle;
    struct ssh_channel_callbacks_struct callbacks;
    enum channel_state state;
    bool asked; /* for a shell or a command */
    struct service service;
    int64_t progress_at; /* when there last was no output, or some of it went */
};

/* libssh's callbacks. */

static int on_terminal(ssh_session session, ssh_channel handle, const char *term, int columns,
                       int rows, int pixel_width, int pixel_height, void *context)
{
    struct channel *channel = context;

    (void)session, (void)handle;
    if (channel->asked)
        return SSH_ERROR;
    channel->service.has_terminal = true;
    text_clean(channel->service.request.term, sizeof channel->service.request.term, term, INT_MAX);
    channel->service.request.size = (struct window_size){columns, rows, pixel_width, pixel_height};
    return SSH_OK;
}

static int on_resize(ssh_session session, ssh_channel handle, int columns, int rows,
                     int pixel_width, int pixel_height, void *context)
{
    struct channel *channel = context;

    (void)session, (void)handle;
    channel->service.request.size = (struct window_size){columns, rows, pixel_width, pixel_height};
    channel->service.resized = true;
    return SSH_OK;
}

static int on_command(ssh_session session, ssh_channel handle, const char *command, void *context)
{
    struct channel *channel = context;

    (void)session, (void)handle;
    if (channel->asked)
        return 1;
    channel->asked = true;
    strncpy(channel->service.command, command, sizeof channel->service.command - 1);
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
    if (channel->service.has_terminal)
        typeahead_add(&channel->service.keys, bytes, count);
    else if (channel->service.input.length <= STREAM_INPUT_MAX)
        buffer_add(&channel->service.input, bytes, count);
    return (int)count;
}

static void on_eof(ssh_session session, ssh_channel handle, void *context)
{
    struct channel *channel = context;

    (void)session, (void)handle;
    channel->service.input_ended = true;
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
        .service = {relay_fds, who, .keys.per_second = input_rate, .client = {-1, -1}},
    };
    if (channel->handle &&
        ssh_set_channel_callbacks(channel->handle, &channel->callbacks) == SSH_OK)
        return channel;
    ssh_channel_free(channel->handle);
    free(channel);
    return NULL;
}

/* Moving bytes. */

/* libssh queues without bound for an SSH client that offers a huge window and does not read. */
static bool may_send(const struct channel *channel)
{
    return channel->state == CHANNEL_RUNNING && ssh_channel_window_size(channel->handle) > 0 &&
           !(ssh_get_status(channel->session) & SSH_WRITE_PENDING);
}

static void send_output(struct channel *channel, int64_t now_ms)
{
    while (service_has_output(&channel->service) && may_send(channel)) {
        bool is_error = channel->service.output.length == 0;
        struct buffer *from = is_error ? &channel->service.errors : &channel->service.output;
        int sent = (is_error ? ssh_channel_write_stderr : ssh_channel_write)(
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
    ssh_channel_request_send_exit_status(channel->handle, channel->service.status);
    ssh_channel_close(channel->handle);
}

void channel_step(struct channel *channel, bool readable, int64_t now_ms)
{
    struct service *service = &channel->service;

    if (!service_has_output(service))
        channel->progress_at = now_ms;
    if (channel->state == CHANNEL_OPEN && channel->asked) {
        channel->state = CHANNEL_RUNNING;
        service_start(service);
    }
    service_step(service, readable, now_ms);
    do
        send_output(channel, now_ms);
    while (!service_has_output(service) && service_read_more(service, now_ms));
    if (channel->state == CHANNEL_RUNNING && service_fd(service) < 0 &&
        !service_has_output(service))
        finish(channel);
}

int64_t channel_watch(const struct channel *channel, struct pollfd *watch, int64_t now_ms)
{
    const struct service *service = &channel->service;

    *watch = (struct pollfd){service_has_output(service) ? -1 : service_fd(service), POLLIN, 0};
    if (channel->state == CHANNEL_OPEN && channel->asked)
        return now_ms;
    /* Output that could go waits only for a new exchange of keys to end. */
    if (service_has_output(service) && may_send(channel))
        return now_ms + KEY_EXCHANGE_RETRY_MS;
    return service_due(service, now_ms);
}

void channel_abort(struct channel *channel, const char *why)
{
    service_abort(&channel->service, why);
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
    return channel->asked && service_is_client(&channel->service);
}

bool channel_close_if_idle(struct channel *channel)
{
    if (!channel->asked)
        channel->state = CHANNEL_OVER;
    return channel->state == CHANNEL_OVER;
}

int64_t channel_stalls_at(const struct channel *channel)
{
    return service_has_output(&channel->service) ? channel->progress_at + STALL_MS : TIME_NEVER;
}

/* The channel itself lasts as long as the session, for the SSH client may yet name it in a packet.
 */
void channel_free(struct channel *channel)
{
    static struct ssh_channel_callbacks_struct discard = {.size = sizeof discard,
                                                          .channel_data_function = on_data};

    ssh_remove_channel_callbacks(channel->handle, &channel->callbacks);
    ssh_set_channel_callbacks(channel->handle, &discard);
    service_free(&channel->service);
    ssh_channel_close(channel->handle);
    free(channel);
}

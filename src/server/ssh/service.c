#include "server/ssh/service.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/fd.h"
#include "base/log.h"
#include "base/text.h"
#include "outside/bot_filter.h"
#include "proto/fdpass.h"
#include "proto/protocol_filter.h"
#include "proto/relay_report.h"

enum {
    RESIZE_MS = 100, /* between new sizes, each of which costs a whole frame */
    RETRY_MS = 20,   /* before trying again with keys that had to wait */
    PTY_CHUNK = 4095 /* the most that Linux gives in one read: there may be more behind it */
};

static bool has_client(const struct service *service)
{
    return service->client.pty >= 0;
}

/* An SSH client with a terminal has put it in raw mode, where a newline alone makes a staircase. */
static void add_text(struct service *service, bool is_error, const char *text, size_t length)
{
    struct buffer *out = is_error && !service->has_terminal ? &service->errors : &service->output;

    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\n' && service->has_terminal)
            buffer_add(out, "\r", 1);
        buffer_add(out, &text[i], 1);
    }
}

static void fail(struct service *service, int status, const char *why)
{
    struct error line;

    error_set(&line, "boom: %s", why);
    add_text(service, true, line.text, strlen(line.text));
    add_text(service, true, "\n", 1);
    service->status = status;
}

static void end_client(struct service *service, const char *why_if_killed)
{
    service->status = spawner_release(&service->client);
    if (service->status < 0) {
        terminal_reset_write(&service->reset, &service->relay_fds->reset, &service->output);
        fail(service, STATUS_FAILED, why_if_killed);
    }
    service->reset = (struct terminal_reset){0};
}

static void end_command(struct service *service)
{
    hub_client_close(service->hub);
    service->hub = NULL;
}

static void end_stream(struct service *service)
{
    if (service->filter)
        service->filter->close(service->filter);
    service->filter = NULL;
}

void service_abort(struct service *service, const char *why)
{
    if (has_client(service))
        end_client(service, why);
    if (service->hub || service->filter)
        fail(service, STATUS_FAILED, why);
    end_command(service);
    end_stream(service);
}

static void read_client(struct service *service)
{
    char chunk[PTY_CHUNK];
    ssize_t count;

    do {
        count = read(service->client.pty, chunk, sizeof chunk);
        if (count > 0) {
            terminal_reset_scan(&service->reset, chunk, (size_t)count);
            buffer_add(&service->output, chunk, (size_t)count);
        }
    } while (count == PTY_CHUNK && service->output.length < (size_t)4 * PTY_CHUNK);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        end_client(service, "your game ended unexpectedly. Sorry! Please connect again.");
}

/* A command gets its input in one piece, once that has ended or is too long. */
static void give_input(struct service *service)
{
    if (service->has_terminal || service->input.failed) {
        service_abort(service, service->has_terminal ? SSH_COMMAND_NEEDS_INPUT : "out of memory");
    } else if (service->input_ended || service->input.length > COMMAND_INPUT_MAX) {
        hub_client_send_input(service->hub, &service->input);
        service->input_wanted = false;
    }
}

bool service_read_more(struct service *service, int64_t now_ms)
{
    struct message message;
    enum hub_client_status status =
        service->hub ? hub_client_receive(service->hub, now_ms, &message) : HUB_CLIENT_EMPTY;

    if (status == HUB_CLIENT_EMPTY)
        return false;
    if (status == HUB_CLIENT_CLOSED) {
        service_abort(service, "the server is not answering. Please try again later.");
    } else if (message.type == MESSAGE_OUTPUT) {
        add_text(service, message.output.is_error, (const char *)message.output.bytes,
                 (size_t)message.output.length);
    } else if (message.type == MESSAGE_INPUT_WANTED) {
        service->input_wanted = true;
        give_input(service);
    } else if (message.type == MESSAGE_GOODBYE) {
        service_abort(service, message.text);
    } else if (message.type == MESSAGE_EXIT) {
        service->status = message.status;
        end_command(service);
    }
    return true;
}

static void step_stream(struct service *service, bool readable, int64_t now_ms)
{
    struct stream_io io = {&service->input, &service->output, readable, now_ms};
    enum stream_status status = STREAM_FAILED;
    struct error error = {"too much input"};

    if (service->input.length <= STREAM_INPUT_MAX && !service->input.failed)
        status = service->filter->step(service->filter, &io, &error);
    if (status == STREAM_FAILED)
        service_abort(service, error.text);
    else if (status == STREAM_ENDED || service->input_ended)
        end_stream(service);
}

/* Starting. */

/* Returns a socket to the hub, or -1. */
static int open_hub_socket(const struct service *service, struct error *error)
{
    struct relay_report report = {.kind = REPORT_STREAM};
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        error_system(error, "cannot make a socket");
        return -1;
    }

    bool ok = fdpass_send(service->relay_fds->hub_accept,
                          &(struct fdpass){&report, sizeof report, {ends[1]}, 1}) ||
              error_system(error, "cannot reach the hub");

    close(ends[1]);
    if (!ok)
        fd_close(&ends[0]);
    return ends[0];
}

/* The same, once the hub has been told who is here and for what `command`. */
static int connect_hub(const struct service *service, const char *command, struct error *error)
{
    struct greeting greeting = *service->who;
    int hub = open_hub_socket(service, error);

    text_copy(greeting.command, sizeof greeting.command, command);
    if (hub >= 0 && !hub_client_greet(hub, &greeting, error))
        fd_close(&hub);
    return hub;
}

static bool start_protocol(struct service *service, struct error *error)
{
    int hub = open_hub_socket(service, error);

    if (hub >= 0)
        service->filter =
            protocol_filter_open(hub, service->who, service->request.ssh_command.version, error);
    return service->filter != NULL;
}

static bool start_bot(struct service *service, struct error *error)
{
    int hub = open_hub_socket(service, error);

    if (hub >= 0)
        service->filter = bot_filter_open(hub, service->who, error);
    return service->filter != NULL;
}

static bool start_command(struct service *service, struct error *error)
{
    int hub = connect_hub(service, service->command, error);

    service->hub = hub < 0 ? NULL : hub_client_over_socket(hub, error);
    return service->hub != NULL;
}

static bool start_client(struct service *service, struct error *error)
{
    int hub = connect_hub(service, "", error);
    bool ok = hub >= 0 && spawner_spawn(service->relay_fds->spawner, &service->request,
                                        service->command, hub, &service->client, error);

    fd_close(&hub);
    return ok;
}

static bool start_kind(struct service *service, enum ssh_command_kind kind, struct error *error)
{
    switch (kind) {
    case SSH_COMMAND_TEXT:
        return start_command(service, error);
    case SSH_COMMAND_BOT:
        return start_bot(service, error);
    case SSH_COMMAND_PROTOCOL:
        return start_protocol(service, error);
    default:
        return start_client(service, error);
    }
}

void service_start(struct service *service)
{
    struct ssh_command *ssh_command = &service->request.ssh_command;
    struct error error;

    if (!ssh_command_parse(ssh_command, service->command, &error)) {
        fail(service, STATUS_USAGE, error.text);
    } else if (ssh_command->kind < SSH_COMMAND_TEXT && !service->has_terminal) {
        fail(service, STATUS_FAILED, SSH_COMMAND_NEEDS_TERMINAL);
    } else if (ssh_command->kind > SSH_COMMAND_TEXT && service->has_terminal) {
        fail(service, STATUS_FAILED, SSH_COMMAND_NEEDS_NO_TERMINAL);
    } else if (!start_kind(service, ssh_command->kind, &error)) {
        log_event("failed", service->who->address, service->who->key, "why", error.text, NULL);
        fail(service, STATUS_FAILED, error.text);
        fail(service, STATUS_FAILED, "the server has no room just now. Please try again later.");
    }
}

/* After an upgrade the new program carries on. The limit is for one that is outdated itself. */
static void restart_client(struct service *service, int64_t now_ms)
{
    static const struct rate rate = {10, 10 * 1000};
    struct error error = {"the server keeps changing. Please connect again."};

    service->status = STATUS_OK;
    if (!token_bucket_take(&service->restarts, rate, now_ms) || !start_client(service, &error))
        fail(service, STATUS_FAILED, error.text);
}

/* Running. */

static void pass_input(struct service *service, int64_t now_ms)
{
    size_t due = typeahead_due(&service->keys, now_ms);
    ssize_t written = due > 0 ? write(service->client.pty, service->keys.bytes, due) : 0;

    if (written > 0)
        typeahead_consume(&service->keys, (size_t)written, now_ms);
    if (service->resized && now_ms >= service->resize_at) {
        spawner_resize(&service->client, service->request.size);
        service->resized = false;
        service->resize_at = now_ms + RESIZE_MS;
    }
}

void service_step(struct service *service, bool readable, int64_t now_ms)
{
    if (has_client(service))
        pass_input(service, now_ms);
    if (has_client(service) && readable)
        read_client(service);
    if (service->status == STATUS_OUTDATED && service_is_client(service))
        restart_client(service, now_ms);
    if (service->filter)
        step_stream(service, readable, now_ms);
    if (service->hub && service->input_wanted)
        give_input(service);
}

int service_fd(const struct service *service)
{
    if (service->hub)
        return service->hub->fd;
    return service->filter ? service->filter->fd : service->client.pty;
}

int64_t service_due(const struct service *service, int64_t now_ms)
{
    if (has_client(service) && (service->keys.length > 0 || service->resized))
        return now_ms + RETRY_MS;
    return service->filter ? service->filter->due : TIME_NEVER;
}

void service_free(struct service *service)
{
    if (has_client(service))
        spawner_release(&service->client);
    end_command(service);
    end_stream(service);
    buffer_free(&service->input);
    buffer_free(&service->output);
    buffer_free(&service->errors);
}

#include "app/boom/bot_bridge.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "client/ssh_process.h"
#include "runner/process.h"

enum { READ_SIZE = 4096, SERVER_LINE_MAX = 64 * 1024, SSH_EXIT_MS = 1000, LEFTOVER_READS = 16 };

struct bridge {
    const char *command;
    struct ssh_process ssh;
    struct process bot;
    bool started;
    struct buffer from_server; /* a line that is not yet whole */
    int player;
    bool was_late; /* in this round */
    bool ended;
    enum bot_bridge_end end;
    struct error *error;
};

static void finish(struct bridge *bridge, enum bot_bridge_end end)
{
    bridge->ended = true;
    bridge->end = end;
}

static int number_in(const json_t *message, const char *key)
{
    return (int)json_integer_value(json_object_get(message, key));
}

static const char *text_in(const json_t *message, const char *key)
{
    const char *text = json_string_value(json_object_get(message, key));

    return text ? text : "";
}

static void print_result(const struct bridge *bridge, const json_t *winners)
{
    const char *outcome = json_array_size(winners) == 0 ? "a draw" : "lost";

    for (size_t i = 0; i < json_array_size(winners); i++)
        if (json_integer_value(json_array_get(winners, i)) == bridge->player)
            outcome = "won";
    printf("%s%s\n", outcome, bridge->was_late ? " (some answers came after their tick)" : "");
}

static void follow(struct bridge *bridge, const json_t *message)
{
    const char *type = text_in(message, "type");

    if (strcmp(type, "hello") == 0) {
        puts("connected; waiting for a match");
    } else if (strcmp(type, "round") == 0) {
        bridge->player = number_in(message, "player");
        bridge->was_late = false;
        printf("a round begins, as player %d\n", bridge->player);
    } else if (strcmp(type, "late") == 0) {
        bridge->was_late = true;
    } else if (strcmp(type, "result") == 0) {
        print_result(bridge, json_object_get(message, "winners"));
    } else if (strcmp(type, "rating") == 0) {
        printf("rating %d (%+d)\n", number_in(message, "rating"), number_in(message, "change"));
    } else if (strcmp(type, "error") == 0) {
        error_set(bridge->error, "%s", text_in(message, "message"));
        finish(bridge, json_is_true(json_object_get(message, "retry")) ? BOT_BRIDGE_LOST
                                                                       : BOT_BRIDGE_FAILED);
    }
    fflush(stdout);
}

static void pass_line(struct bridge *bridge, const char *line, size_t length)
{
    json_t *message = json_loadb(line, length, 0, NULL);

    follow(bridge, message);
    json_decref(message);
    if (!bridge->ended && !bridge->started) {
        bridge->started = process_start(&bridge->bot, bridge->command, bridge->error);
        if (!bridge->started)
            finish(bridge, BOT_BRIDGE_FAILED);
    }
    if (!bridge->ended)
        process_send(&bridge->bot, line, length);
}

/* Returns false at the end of the stream. */
static bool read_server(struct bridge *bridge)
{
    struct buffer *lines = &bridge->from_server;
    char bytes[READ_SIZE];
    ssize_t count = read(bridge->ssh.stream, bytes, sizeof bytes);

    if (count <= 0)
        return false;
    buffer_add(lines, bytes, (size_t)count);
    for (const char *end;
         !lines->failed && !bridge->ended && (end = memchr(lines->data, '\n', lines->length));) {
        size_t length = (size_t)(end - lines->data) + 1;

        pass_line(bridge, lines->data, length);
        buffer_consume(lines, length);
    }
    return !lines->failed && lines->length <= SERVER_LINE_MAX;
}

/* The server checks what the bot says. If a write fails, its last words are still to be read. */
static void read_bot(struct bridge *bridge)
{
    char bytes[READ_SIZE];
    size_t count = process_receive(&bridge->bot, PROCESS_STDOUT, bytes, sizeof bytes);

    file_write_all(bridge->ssh.stream, bytes, count);
}

static void explain_exit(struct bridge *bridge)
{
    char words[PROCESS_STATUS_SIZE];

    error_set(bridge->error, "bot '%.100s': it %s", bridge->command,
              process_status_text(process_end(&bridge->bot), words));
    finish(bridge, BOT_BRIDGE_FAILED);
    for (int i = 0; i < LEFTOVER_READS && process_read_stderr(&bridge->bot, STDERR_FILENO); i++)
        continue;
}

/* Returns false once the server's stream has ended. */
static bool exchange(struct bridge *bridge)
{
    enum { SERVER = PROCESS_STREAMS };
    struct pollfd fds[SERVER + 1];

    process_watch(&bridge->bot, fds);
    fds[SERVER] = (struct pollfd){.fd = bridge->ssh.stream, .events = POLLIN};
    if (poll(fds, COUNT(fds), -1) <= 0)
        return true;
    if (fds[SERVER].revents)
        return read_server(bridge);
    if (fds[PROCESS_STDIN].revents)
        process_flush(&bridge->bot);
    if (fds[PROCESS_STDERR].revents)
        process_read_stderr(&bridge->bot, STDERR_FILENO);
    if (fds[PROCESS_STDOUT].revents)
        read_bot(bridge);
    else if (fds[PROCESS_EXIT_PIPE].revents)
        explain_exit(bridge);
    return true;
}

enum bot_bridge_end bot_bridge_run(const struct ssh_target *target, const char *key,
                                   const char *command, struct error *error)
{
    /* An agent's keys or a shared connection would bring the author's own identity. */
    const char *const options[] = {"-i", key, "-o", "IdentitiesOnly=yes", "-o", "ControlPath=none",
                                   NULL};
    struct bridge bridge = {.command = command, .bot.fds = {-1, -1, -1, -1}, .error = error};

    if (!ssh_process_start(&bridge.ssh, target, options, "bot", error))
        return BOT_BRIDGE_FAILED;
    ssh_process_await(&bridge.ssh);
    while (!bridge.ended && exchange(&bridge))
        continue;
    process_close(&bridge.bot);
    buffer_free(&bridge.from_server);

    int status = ssh_process_end(&bridge.ssh, SSH_EXIT_MS);

    if (bridge.ended)
        return bridge.end;
    error_set(error, "%s",
              bridge.ssh.last_line.text[0] ? bridge.ssh.last_line.text
                                           : "the connection has ended");
    if (status == STATUS_USAGE)
        return BOT_BRIDGE_FAILED;
    return bridge.started ? BOT_BRIDGE_LOST : BOT_BRIDGE_UNREACHABLE;
}

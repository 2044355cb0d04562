#include "app/boomd/force_command.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/boomd/hub_socket.h"
#include "app/boomd/public_key.h"
#include "app/boomd/remote_client.h"
#include "app/boomd/stdio_stream.h"
#include "base/fd.h"
#include "base/file.h"
#include "base/text.h"
#include "outside/bot_filter.h"
#include "proto/hub_client.h"
#include "proto/network_address.h"
#include "proto/protocol_filter.h"
#include "server/ssh/child_process.h"

enum { ANSWER_MS = 60 * 1000 };

static const char *getenv_or_empty(const char *name)
{
    const char *value = getenv(name);

    return value ? value : "";
}

/* With ExposeAuthInfo, sshd lists the methods that succeeded, as in "publickey TYPE BASE64". */
static void find_key(char *methods, char fingerprint[FINGERPRINT_SIZE])
{
    static const char method[] = "publickey ";
    char *rest;

    if (strncmp(methods, method, strlen(method)) != 0)
        return;

    const char *type = strtok_r(methods + strlen(method), " \n", &rest);
    const char *base64 = type ? strtok_r(NULL, " \n", &rest) : NULL;

    if (base64)
        public_key_fingerprint(type, base64, fingerprint);
}

static bool identify(struct greeting *who, struct error *error)
{
    const char *connection = getenv_or_empty("SSH_CONNECTION");
    char network[ADDRESS_SIZE];
    struct buffer methods = {0};

    snprintf(who->address, sizeof who->address, "%.*s", (int)strcspn(connection, " "), connection);
    if (!address_network(who->address, network))
        return error_set(error, "--screen is for sshd to run, and SSH_CONNECTION is not set");
    who->link_id = (uint64_t)getsid(0); /* sshd's session, which outlives an upgrade */
    text_clean(who->user, sizeof who->user, getenv_or_empty("USER"), INT_MAX);
    if (!*getenv_or_empty("SSH_USER_AUTH"))
        return true;
    if (!file_read(getenv_or_empty("SSH_USER_AUTH"), FILE_TYPED_MAX, &methods, error))
        return false;
    find_key(methods.data, who->key);
    buffer_free(&methods);
    return true;
}

/* Finds out `who` is here. Returns a socket on which the hub has yet to be greeted, or -1. */
static int open_hub_socket(const char *path, struct greeting *who, struct error *error)
{
    if (!identify(who, error))
        return -1;
    if (!*path) {
        error_set(error, "--screen needs the setting `socket`, as the running server has it");
        return -1;
    }

    int hub = hub_socket_connect(path, error);

    if (hub < 0)
        error_prefix(error, "the game's server is not running, or is out of reach");
    return hub;
}

static int connect_hub(const char *path, const char *command, struct error *error)
{
    struct greeting who = {0};
    int hub = open_hub_socket(path, &who, error);

    text_copy(who.command, sizeof who.command, command);
    if (hub >= 0 && !hub_client_greet(hub, &who, error))
        fd_close(&hub);
    return hub;
}

static bool send_input(struct hub_client *hub, struct error *error)
{
    struct buffer input = {0};
    bool ok = isatty(STDIN_FILENO)
                  ? error_set(error, SSH_COMMAND_NEEDS_INPUT)
                  : file_read_fd(STDIN_FILENO, "the input", COMMAND_INPUT_MAX, &input, error);

    if (ok)
        hub_client_send_input(hub, &input);
    buffer_free(&input);
    return ok;
}

/* Returns the command's status, or -1. */
static int copy_output(struct hub_client *hub, struct error *error)
{
    struct message message;

    error_set(error, "the server is not answering. Please try again later.");
    while (hub_client_await(hub, ANSWER_MS, &message) == HUB_CLIENT_MESSAGE) {
        if (message.type == MESSAGE_EXIT)
            return message.status;
        if (message.type == MESSAGE_INPUT_WANTED && !send_input(hub, error))
            break;
        if (message.type == MESSAGE_GOODBYE)
            error_set(error, "%s", message.text);
        if (message.type == MESSAGE_OUTPUT &&
            !file_write_all(message.output.is_error ? STDERR_FILENO : STDOUT_FILENO,
                            message.output.bytes, (size_t)message.output.length))
            break;
    }
    return -1;
}

static int run_command(const struct server_config *config, const char *command)
{
    struct error error;
    int fd = connect_hub(config->socket, command, &error);
    struct hub_client *hub = fd < 0 ? NULL : hub_client_over_socket(fd, &error);
    int status = hub ? copy_output(hub, &error) : -1;

    hub_client_close(hub);
    return status < 0 ? error_report(&error, "boom", STATUS_FAILED) : status;
}

static int run_stream(const struct server_config *config, const struct ssh_command *command)
{
    struct greeting who = {0};
    struct error error = {SSH_COMMAND_NEEDS_NO_TERMINAL};
    int hub = isatty(STDIN_FILENO) ? -1 : open_hub_socket(config->socket, &who, &error);
    struct stream_filter *filter = NULL;

    if (hub >= 0)
        filter = command->kind == SSH_COMMAND_BOT
                     ? bot_filter_open(hub, &who, &error)
                     : protocol_filter_open(hub, &who, command->version, &error);
    if (!filter || !stdio_stream_run(filter, config->sandbox, &error))
        return error_report(&error, "boom", STATUS_FAILED);
    return STATUS_OK;
}

static int run_client(const struct server_config *config, struct catalog *catalog,
                      struct spawn_request *request)
{
    struct remote_clients clients = {catalog, config->sandbox};
    struct error error;
    int hub = -1;

    if (isatty(STDIN_FILENO))
        hub = connect_hub(config->socket, "", &error);
    else
        error_set(&error, SSH_COMMAND_NEEDS_TERMINAL);
    if (hub < 0)
        return error_report(&error, "boom", STATUS_FAILED);
    text_clean(request->term, sizeof request->term, getenv_or_empty("TERM"), INT_MAX);
    child_keep_only(&hub, 1);
    remote_client_preload(&clients);
    return remote_client_run(&clients, request, hub);
}

/* A confined client can run no program, so this process stays outside to start the next. */
static int supervise_client(const struct server_config *config, struct catalog *catalog,
                            struct spawn_request *request, char **arguments)
{
    struct error error;
    pid_t child = fork();
    int status;

    if (child == 0)
        _exit(run_client(config, catalog, request));
    if (child > 0 && waitpid(child, &status, 0) == child) {
        if (!WIFEXITED(status) || WEXITSTATUS(status) != STATUS_OUTDATED)
            return WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_FAILED;
        execvp(arguments[0], arguments);
    }
    error_system(&error, "cannot start a screen");
    return error_report(&error, "boom", STATUS_FAILED);
}

int force_command_run(const struct server_config *config, struct catalog *catalog, char **arguments)
{
    const char *command = getenv_or_empty("SSH_ORIGINAL_COMMAND");
    struct spawn_request request = {0};
    struct error error;

    signal(SIGPIPE, SIG_IGN);
    signal(SIGTSTP, SIG_IGN);
    if (!ssh_command_parse(&request.ssh_command, command, &error))
        return error_report(&error, "boom", STATUS_USAGE);
    if (request.ssh_command.kind == SSH_COMMAND_TEXT)
        return run_command(config, command);
    if (request.ssh_command.kind > SSH_COMMAND_TEXT)
        return run_stream(config, &request.ssh_command);
    return supervise_client(config, catalog, &request, arguments);
}

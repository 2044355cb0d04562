/* `boom bot`: its command line, its key, and reconnecting. */
#include <errno.h>
#include <poll.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/boom/bot_bridge.h"
#include "app/boom/commands.h"
#include "base/clock.h"
#include "base/options.h"
#include "base/xdg.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

enum { KEY, HELP, OPTION_COUNT };
enum { FIRST_PAUSE_MS = 500, LONGEST_PAUSE_MS = 30 * 1000, STABLE_MS = 10 * 1000 };

static const struct option_spec specs[OPTION_COUNT] = {
    [KEY] = {"key", 0, "FILE", "the bot's SSH key, in place of the one that is made for it"},
    [HELP] = {"help", 'h', NULL, "show this help"},
};

struct bot_request {
    const char *server, *command, *key;
    struct ssh_target target;
    bool help;
};

static void print_help(void)
{
    puts("usage: boom bot [USER@]HOST[:PORT] COMMAND [OPTIONS]\n\n"
         "Runs a bot on this machine, in matches on a server's ladder, until Ctrl-C.\n"
         "It runs ssh, or the shell command in BOOM_SSH. See boom-bots(7).\n\nOptions:");
    options_print(specs, OPTION_COUNT, stdout);
    puts("\nExamples:\n"
         "  boom bot example.org:2222 'python3 starter.py'");
}

static bool take_operand(struct bot_request *request, const char *word, struct error *error)
{
    if (request->command)
        return error_set(error, "bot takes one command, not also '%.60s': put it in quotes", word);
    *(request->server ? &request->command : &request->server) = word;
    return request->command || ssh_target_parse(&request->target, word, error);
}

static bool parse_arguments(struct bot_request *request, char **words, struct error *error)
{
    struct options options = {.specs = specs, .count = OPTION_COUNT, .words = words};

    for (int option; (option = options_next(&options, error)) != OPTIONS_END;) {
        if (option == OPTIONS_WRONG ||
            (option == OPTIONS_OPERAND && !take_operand(request, options.value, error)))
            return false;
        if (option == KEY)
            request->key = options.value;
        request->help |= option == HELP;
    }
    return request->help || (request->command && *request->command) ||
           error_set(error, "usage: boom bot [USER@]HOST[:PORT] COMMAND");
}

static bool make_key(const char *path, struct error *error)
{
    const char *const words[] = {"ssh-keygen", "-q",       "-t", "ed25519", "-N", "",
                                 "-C",         "boom bot", "-f", path,      NULL};
    int status = 0;
    pid_t pid;

    if (!file_make_parents(path, 0700, error))
        return false;
    errno = posix_spawnp(&pid, words[0], NULL, NULL, (char *const *)words, environ);
    if (errno)
        return error_system(error, "cannot run ssh-keygen (install OpenSSH's client)");
    if (waitpid(pid, &status, 0) != pid || status != 0)
        return error_set(error, "%s: ssh-keygen could not make the key", path);
    fprintf(stderr, "Made the bot's key, %s\n", path);
    return true;
}

static bool find_key(struct bot_request *request, char own[FILE_PATH_SIZE], struct error *error)
{
    if (request->key)
        return access(request->key, R_OK) == 0 || error_system(error, "%s", request->key);
    request->key = own;
    return xdg_path(XDG_DATA, "bot_key", own, error) && (file_exists(own) || make_key(own, error));
}

/* Returns once it has given up. A server that was never reached is taken for a mistake. */
static void stay_connected(const struct bot_request *request, struct error *error)
{
    int pause_ms = 0;

    for (bool first = true;; first = false) {
        int64_t began = clock_ms();
        enum bot_bridge_end end =
            bot_bridge_run(&request->target, request->key, request->command, error);

        if (end == BOT_BRIDGE_FAILED || (first && end == BOT_BRIDGE_UNREACHABLE))
            return;
        if (clock_ms() - began >= STABLE_MS)
            pause_ms = 0;
        pause_ms = clamp_int(2 * pause_ms, FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
        fprintf(stderr, "boom: %s\nReconnecting in %g s... (Ctrl-C gives up)\n", error->text,
                pause_ms / 1000.0);
        poll(NULL, 0, pause_ms);
    }
}

int command_bot(char **words)
{
    struct bot_request request = {0};
    char own_key[FILE_PATH_SIZE];
    struct error error;

    if (!parse_arguments(&request, words, &error))
        return error_report(&error, "boom", STATUS_USAGE);
    if (request.help) {
        print_help();
        return STATUS_OK;
    }
    if (find_key(&request, own_key, &error))
        stay_connected(&request, &error);
    return error_report(&error, "boom", STATUS_FAILED);
}

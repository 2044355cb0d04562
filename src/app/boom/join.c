/* The command line of `boom join`. */
#include <stdio.h>

#include "app/boom/commands.h"
#include "app/boom/online_game.h"
#include "base/options.h"
#include "base/parse.h"
#include "base/text.h"
#include "proto/ssh_target.h"

enum { HUMANS = LOCAL_GAME_OPTION_COUNT, HELP, OPTION_COUNT };

static const struct option_spec specs[OPTION_COUNT] = {
    LOCAL_GAME_OPTIONS,
    [HUMANS] = {"humans", 0, "N", "people at this machine, 1 or 2 (1)"},
    [HELP] = {"help", 'h', NULL, "show this help"},
};

static void print_help(void)
{
    puts("usage: boom join [USER@]HOST[:PORT] [ROOM] [OPTIONS]\n\n"
         "Plays on a server, and draws the game on this machine. USER is boom unless\n"
         "given. ROOM is a room's code, or `play` for quick play; with none, you get the\n"
         "server's main menu. It runs ssh, or the shell command in BOOM_SSH.\n\nOptions:");
    options_print(specs, OPTION_COUNT, stdout);
    puts("\nExamples:\n"
         "  boom join example.org:2222 play\n"
         "  boom join ada@example.org k7mq --humans 2\n"
         "  BOOM_SSH='ssh -i ~/.ssh/games' boom join example.org");
}

static bool take_operand(struct online_game *online, const char *word, struct error *error)
{
    struct ssh_target target;

    if (!online->server) {
        online->server = word;
        return ssh_target_parse(&target, word, error);
    }
    if (online->goal != SSH_COMMAND_MENU)
        return error_set(error, "join takes a server and a room, not also '%.60s'", word);
    online->goal = parse_same_name(word, "play") ? SSH_COMMAND_PLAY : SSH_COMMAND_JOIN;
    return (*word && text_copy(online->room, sizeof online->room, word)) ||
           error_set(error, "'%.60s' is not the code of a room", word);
}

static bool take_humans(struct online_game *online, const char *value, struct error *error)
{
    int humans;

    if (!parse_int(value, 1, 2, &humans, error))
        return error_prefix(error, "--humans");
    online->second_player = humans == 2;
    return true;
}

static bool parse_arguments(struct online_game *online, struct local_game *game, bool *help,
                            char **words, struct error *error)
{
    struct options options = {.specs = specs, .count = OPTION_COUNT, .words = words};

    for (int option; (option = options_next(&options, error)) != OPTIONS_END;) {
        if (option == OPTIONS_WRONG ||
            (option == OPTIONS_OPERAND && !take_operand(online, options.value, error)) ||
            (option == HUMANS && !take_humans(online, options.value, error)))
            return false;
        if (option >= 0 && option < LOCAL_GAME_OPTION_COUNT &&
            !local_game_take_option(game, option, options.value, error))
            return false;
        *help |= option == HELP;
    }
    return *help || online->server ||
           error_set(error, "join needs a server, as in `boom join example.org`");
}

int command_join(char **words)
{
    struct online_game online = {0};
    struct local_game game = {0};
    struct error error;
    bool help = false;

    if (!parse_arguments(&online, &game, &help, words, &error))
        return error_report(&error, "boom", STATUS_USAGE);
    if (help) {
        print_help();
        return STATUS_OK;
    }

    bool ok = local_game_open(&game, &error) && online_game_run(&online, &game, &error);

    return local_game_close(&game, ok ? STATUS_OK : STATUS_FAILED, &error);
}

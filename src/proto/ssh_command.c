#include "proto/ssh_command.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/options.h"
#include "base/parse.h"
#include "base/text.h"
#include "proto/request.h"

enum { GRAPHICS, ASCII, NO_COLOR, NO_COLOUR };

static const struct option_spec specs[] = {
    [GRAPHICS] = {.name = "graphics", .value = "KIND", .help = GRAPHICS_OPTION_HELP},
    [ASCII] = {.name = "ascii", .help = "draw with ASCII only"},
    [NO_COLOR] = {.name = "no-color", .help = "draw without colour"},
    [NO_COLOUR] = {.name = "no-colour"},
};

static const char *const commands[] = {
    [SSH_COMMAND_PLAY] = "play",         [SSH_COMMAND_JOIN] = "join", [SSH_COMMAND_WATCH] = "watch",
    [SSH_COMMAND_PROTOCOL] = "protocol", [SSH_COMMAND_BOT] = "bot",
};

static const char spaces[] = " \t\r\n";

static void split(char *line, char **words)
{
    char *rest;

    for (*words = strtok_r(line, spaces, &rest); *words; *words = strtok_r(NULL, spaces, &rest))
        words++;
}

/* A line that begins with anything but these commands and their options is a text command. */
static enum ssh_command_kind kind_of(char **words)
{
    struct options options = {.specs = specs, .count = COUNT(specs), .words = words};
    struct names names = NAMES_OF_LIST(commands);
    struct error unused;
    int found;

    while ((found = options_next(&options, &unused)) >= 0)
        continue;
    if (found == OPTIONS_END)
        return SSH_COMMAND_MENU;
    found = found == OPTIONS_OPERAND ? parse_name(options.value, &names, "command", &unused) : -1;
    return found < 0 ? SSH_COMMAND_TEXT : (enum ssh_command_kind)found;
}

static bool take_room(struct ssh_command *ssh_command, const char *word, struct error *error)
{
    if (ssh_command->kind == SSH_COMMAND_PLAY || *ssh_command->room)
        return error_set(error, "%s: unexpected '%.40s'", commands[ssh_command->kind], word);
    text_clean(ssh_command->room, sizeof ssh_command->room, word, INT_MAX);
    return true;
}

static bool take_words(struct ssh_command *ssh_command, char **words, struct error *error)
{
    struct options options = {.specs = specs, .count = COUNT(specs), .words = words};
    int operands = 0;

    for (int found; (found = options_next(&options, error)) != OPTIONS_END;) {
        if (found == OPTIONS_WRONG || (found == OPTIONS_OPERAND && operands++ &&
                                       !take_room(ssh_command, options.value, error)))
            return false;
        if (found == GRAPHICS &&
            !graphics_option_parse(&ssh_command->graphics, options.value, error))
            return false;
        if (found == ASCII)
            ssh_command->graphics = GRAPHICS_OPTION_ASCII;
        ssh_command->no_colour |= found == NO_COLOR || found == NO_COLOUR;
    }
    if (ssh_command->kind == SSH_COMMAND_JOIN && !*ssh_command->room)
        return error_set(error, "join needs the code of a room; the command `rooms` lists them");
    return true;
}

/* A later release may send more words. Its version differs, so it is answered all the same. */
static bool take_version(struct ssh_command *ssh_command, char **words, struct error *error)
{
    return parse_int(words[1] ? words[1] : "", 1, INT_MAX, &ssh_command->version, error) ||
           error_set(error, "protocol is for `boom join`, and takes a version");
}

bool ssh_command_parse(struct ssh_command *ssh_command, const char *line, struct error *error)
{
    char copy[COMMAND_LINE_SIZE];
    char *words[COMMAND_LINE_SIZE / 2 + 1];

    if (strlen(line) >= sizeof copy)
        return error_set(error, "the command is longer than %d bytes", COMMAND_LINE_SIZE - 1);
    /* The hub would clean such a line down to nothing, which is how a client asks to play. */
    text_clean(copy, sizeof copy, line, INT_MAX);
    if (!*copy && line[strspn(line, spaces)])
        return error_set(error, "unknown command: the command `help` lists them");
    memcpy(copy, line, strlen(line) + 1);
    split(copy, words);
    *ssh_command = (struct ssh_command){.kind = kind_of(words)};
    if (ssh_command->kind == SSH_COMMAND_BOT)
        return !words[1] || error_set(error, "bot takes no arguments: see boom-bots(7)");
    if (ssh_command->kind == SSH_COMMAND_PROTOCOL)
        return take_version(ssh_command, words, error);
    return ssh_command->kind == SSH_COMMAND_TEXT || take_words(ssh_command, words, error);
}

/* ASCII is asked for with the option that a server of any release takes. */
void ssh_command_format(const struct ssh_command *ssh_command, char *line, size_t size)
{
    enum ssh_command_kind kind = ssh_command->kind;
    bool has_room = kind == SSH_COMMAND_JOIN || kind == SSH_COMMAND_WATCH;
    const struct graphics_option *option = &ssh_command->graphics;
    bool named = option->given && option->graphics != GRAPHICS_ASCII;

    snprintf(line, size, "%s%s%s%s%s%s", kind == SSH_COMMAND_MENU ? "" : commands[kind],
             has_room ? " " : "", has_room ? ssh_command->room : "",
             named           ? " --graphics "
             : option->given ? " --ascii"
                             : "",
             named ? names_at(&graphics_names, option->graphics) : "",
             ssh_command->no_colour ? " --no-color" : "");
}

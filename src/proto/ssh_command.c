#include "proto/ssh_command.h"

#include <limits.h>
#include <string.h>

#include "base/options.h"
#include "base/parse.h"
#include "base/text.h"
#include "proto/request.h"

enum { ASCII, NO_COLOR, NO_COLOUR };

static const struct option_spec specs[] = {
    [ASCII] = {.name = "ascii", .help = "draw with ASCII only"},
    [NO_COLOR] = {.name = "no-color", .help = "draw without colour"},
    [NO_COLOUR] = {.name = "no-colour"},
};

static const char *const commands[] = {
    [ENTRANCE_PLAY] = "play",
    [ENTRANCE_JOIN] = "join",
    [ENTRANCE_WATCH] = "watch",
};

static const char spaces[] = " \t\r\n";

static void split(char *line, char **words)
{
    char *rest;

    for (*words = strtok_r(line, spaces, &rest); *words; *words = strtok_r(NULL, spaces, &rest))
        words++;
}

/* A line that begins with anything but these commands and their options is the hub's business. */
static enum entrance_kind kind_of(char **words)
{
    struct options options = {.specs = specs, .count = COUNT(specs), .words = words};
    struct names names = NAMES_OF_LIST(commands);
    struct error unused;
    int found;

    while ((found = options_next(&options, &unused)) >= 0)
        continue;
    if (found == OPTIONS_END)
        return ENTRANCE_FRONT;
    found = found == OPTIONS_OPERAND ? parse_name(options.value, &names, "command", &unused) : -1;
    return found < 0 ? ENTRANCE_TEXT : (enum entrance_kind)found;
}

static bool take_room(struct entrance *entrance, const char *word, struct error *error)
{
    if (entrance->kind == ENTRANCE_PLAY || *entrance->room)
        return error_set(error, "%s: unexpected '%.40s'", commands[entrance->kind], word);
    text_clean(entrance->room, sizeof entrance->room, word, INT_MAX);
    return true;
}

static bool take_words(struct entrance *entrance, char **words, struct error *error)
{
    struct options options = {.specs = specs, .count = COUNT(specs), .words = words};
    int operands = 0;

    for (int found; (found = options_next(&options, error)) != OPTIONS_END;) {
        if (found == OPTIONS_WRONG ||
            (found == OPTIONS_OPERAND && operands++ && !take_room(entrance, options.value, error)))
            return false;
        entrance->ascii |= found == ASCII;
        entrance->no_colour |= found == NO_COLOR || found == NO_COLOUR;
    }
    if (entrance->kind == ENTRANCE_JOIN && !*entrance->room)
        return error_set(error, "join needs the code of a room; the command `rooms` lists them");
    return true;
}

bool entrance_parse(struct entrance *entrance, const char *line, struct error *error)
{
    char copy[COMMAND_LINE_SIZE];
    char *words[COMMAND_LINE_SIZE / 2 + 1];

    if (strlen(line) >= sizeof copy)
        return error_set(error, "the command is longer than %d bytes", COMMAND_LINE_SIZE - 1);
    /* The hub would clean such a line down to nothing, which is how a screen is announced. */
    text_clean(copy, sizeof copy, line, INT_MAX);
    if (!*copy && line[strspn(line, spaces)])
        return error_set(error, "unknown command: the command `help` lists them");
    memcpy(copy, line, strlen(line) + 1);
    split(copy, words);
    *entrance = (struct entrance){.kind = kind_of(words)};
    return entrance->kind == ENTRANCE_TEXT || take_words(entrance, words, error);
}

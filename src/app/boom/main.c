/* boom: the game at a keyboard, and the tools for its maps and replays. */
#include <stdio.h>

#include "app/boom/commands.h"
#include "base/error.h"
#include "base/parse.h"
#include "base/warning.h"

static const struct command_row {
    const char *name, *second; /* the second word may be NULL */
    int (*run)(char **words);
} commands[] = {
    {"join", NULL, command_join},      {"replay", NULL, command_replay},
    {"bot", NULL, command_bot},        {"sim", NULL, command_sim},
    {"map", "edit", command_map_edit}, {"map", "import", command_map_import},
    {"map", NULL, command_map},
};

static bool is(const char *word, const char *name)
{
    return word && parse_same_name(word, name);
}

static int dispatch(char **words)
{
    for (const struct command_row *row = commands; row < commands + COUNT(commands); row++)
        if (is(words[0], row->name) && (!row->second || is(words[1], row->second)))
            return row->run(words + (row->second ? 2 : 1));
    return command_play(words);
}

int main(int argc, char **argv)
{
    warning_print_as("boom");

    int status = dispatch(argc > 0 ? argv + 1 : argv);
    struct error error;

    if (status == STATUS_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        error_system(&error, "standard output");
        return error_report(&error, "boom", STATUS_FAILED);
    }
    return status;
}

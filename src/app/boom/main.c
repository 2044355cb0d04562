/* boom: the game at a keyboard, and the tools for its maps and replays. */
#include <stdio.h>
#include <string.h>

#include "app/boom/commands.h"
#include "app/boom/play.h"
#include "base/error.h"

static const struct command_row {
    const char *name;
    int (*run)(char **words);
} commands[] = {{"replay", command_replay}, {"sim", command_sim}, {"map", command_map}};

static int dispatch(char **words)
{
    for (int i = 0; words[0] && i < COUNT(commands); i++)
        if (strcmp(words[0], commands[i].name) == 0)
            return commands[i].run(words + 1);
    return command_play(words);
}

int main(int argc, char **argv)
{
    int status = dispatch(argc > 0 ? argv + 1 : argv);
    struct error error;

    if (status == STATUS_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        error_system(&error, "standard output");
        return error_report(&error, "boom", STATUS_FAILED);
    }
    return status;
}

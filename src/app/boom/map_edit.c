/* `boom map edit`. */
#include <stdio.h>

#include "app/boom/commands.h"
#include "app/boom/game_options.h"
#include "app/boom/local_game.h"
#include "ui/editor/screens.h"

enum { HELP = LOCAL_GAME_OPTION_COUNT, OPTION_COUNT };

static const struct option_spec specs[OPTION_COUNT] = {
    LOCAL_GAME_OPTIONS,
    [HELP] = {"help", 'h', NULL, "show this help"},
};

static void print_help(void)
{
    puts("usage: boom map edit FILE [OPTIONS]\n\n"
         "Changes a map, or draws a new one. Arrows or the mouse move; type a map's\n"
         "character, or click, to paint. X mirrors, U undoes, T tries it, W saves.\n\nOptions:");
    options_print(specs, OPTION_COUNT, stdout);
    puts("\nExample:\n  boom map edit ~/.local/share/boom-game/maps/mine.map");
}

static int edit(struct local_game *game, const char *path)
{
    struct error error;
    bool ok =
        game_options_load(&(struct game_options){0}, &game->catalog, true, &error) == STATUS_OK &&
        editor_open(&game->ui, path, &error) && local_game_open(game, &error) &&
        local_game_run(game, &error);

    return local_game_close(game, ok ? STATUS_OK : STATUS_FAILED, &error);
}

int command_map_edit(char **words)
{
    struct options options = {.specs = specs, .count = OPTION_COUNT, .words = words};
    struct local_game game = {0};
    const char *path = NULL;
    struct error error;
    int option, files = 0;

    while ((option = options_next(&options, &error)) != OPTIONS_END) {
        if (option == OPTIONS_WRONG)
            return error_report(&error, "boom", STATUS_USAGE);
        if (option == HELP) {
            print_help();
            return STATUS_OK;
        }
        if (option == OPTIONS_OPERAND && files++ == 0)
            path = options.value;
        if (!local_game_take_option(&game, option, options.value, &error))
            return error_report(&error, "boom", STATUS_USAGE);
    }
    if (files == 1)
        return edit(&game, path);
    error_set(&error, "usage: boom map edit FILE");
    return error_report(&error, "boom", STATUS_USAGE);
}

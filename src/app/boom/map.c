/* `boom map list` and `check`. `edit` and `import` are only named here. */
#include <stdio.h>

#include "app/boom/commands.h"
#include "app/boom/game_options.h"
#include "base/text.h"
#include "content/map_file.h"

enum { NAME_COLUMNS = 14 };

static const struct option_spec specs[] = {{"help", 'h', NULL, "show this help"}};

static void print_help(void)
{
    puts("usage: boom map list | check FILE... | edit FILE | import FILE... --to DIR\n\n"
         "  list    the maps that --map knows by name: those shipped, and your own in\n"
         "          ~/.local/share/boom-game/maps\n"
         "  check   print a map's name, size and starts, or what is wrong and where\n"
         "  edit    change a map, or draw a new one\n"
         "  import  make maps of XBlast levels\n\n"
         "boom-maps(5) describes the format.\n\n"
         "Examples:\n"
         "  boom map edit mine.map\n"
         "  boom map check mine.map && boom battle --map mine.map");
}

static void print_map(const char *id, const struct map *map)
{
    printf("%s%*s %2d x %-2d  %d starts  %-8s %s\n", id, max_int(NAME_COLUMNS - text_width(id), 0),
           "", map->width, map->height, map_starts(map), names_at(&theme_names, map->theme),
           map->name);
}

static int list_maps(void)
{
    struct catalog catalog = {0};
    struct error error;
    int status = game_options_load(&(struct game_options){0}, &catalog, true, &error);

    for (int i = 0; i < catalog_map_total(&catalog); i++) {
        const struct catalog_map *entry = catalog_map_at(&catalog, i, &error);

        if (entry)
            print_map(entry->id, &entry->map);
        else
            fprintf(stderr, "boom: %s (the file is left out)\n", error.text);
    }
    catalog_free(&catalog);
    return status == STATUS_OK ? status : error_report(&error, "boom", status);
}

static int check_map(const char *path)
{
    struct map map;
    struct error error;

    if (!map_file_load(&map, path, MAP_PLAYABLE, &error))
        return error_report(&error, "boom", STATUS_FAILED);
    printf("%s: %d x %d, %d starts\n", map.name, map.width, map.height, map_starts(&map));
    return STATUS_OK;
}

static int run(const char *const *operands, int count, struct error *error)
{
    enum { LIST, CHECK, EDIT, IMPORT };
    static const char *const verbs[] = {
        [LIST] = "list", [CHECK] = "check", [EDIT] = "edit", [IMPORT] = "import"};
    static const struct names names = NAMES_OF_LIST(verbs);
    int verb = count > 0 ? parse_name(operands[0], &names, "map command", error) : -1;
    int status = STATUS_OK;

    if (verb == LIST && count == 1)
        return list_maps();
    if (verb == CHECK && count > 1) {
        for (int i = 1; i < count; i++)
            status = max_int(status, check_map(operands[i]));
        return status;
    }
    if (verb >= 0 || count == 0)
        error_set(error,
                  "usage: boom map list | check FILE... | edit FILE | import FILE... --to DIR");
    return error_report(error, "boom", STATUS_USAGE);
}

int command_map(char **words)
{
    struct options options = {.specs = specs, .count = COUNT(specs), .words = words};
    /* The operands are gathered at the front of `words`, which has been read past by then. */
    const char **operands = (const char **)words;
    struct error error;
    int count = 0;
    int option;

    while ((option = options_next(&options, &error)) == OPTIONS_OPERAND)
        operands[count++] = options.value;
    if (option == OPTIONS_END)
        return run(operands, count, &error);
    if (option == OPTIONS_WRONG)
        return error_report(&error, "boom", STATUS_USAGE);
    print_help();
    return STATUS_OK;
}

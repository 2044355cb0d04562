#include "app/boom-jam/options.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "base/clock.h"
#include "base/options.h"
#include "base/parse.h"
#include "base/warning.h"
#include "jam/bot/builtin.h"

enum {
    REPEAT,
    SEED,
    VARY_SEED,
    JOBS,
    OUTPUT,
    CONFIG,
    NO_TIMEOUT,
    NAMES,
    IDS,
    WATCH,
    ASCII,
    QUIET,
    VERBOSE,
    SUMMARY,
    JSON,
    HELP,
    SHOW_VERSION,
};

static const struct option_spec specs[] = {
    [REPEAT] = {"repeat", 'r', "N", "play N games, and end with a table of the results"},
    [SEED] = {"seed", 's', "N", "lay the board out from this seed (default: a random one)"},
    [VARY_SEED] = {"vary-seed", 0, NULL, "give game n the seed plus n - 1, not the same seed"},
    [JOBS] = {"jobs", 'j', "N", "play up to N games side by side"},
    [OUTPUT] = {"output", 'o', "FILE", "save replays; #n in FILE becomes the game's number"},
    [CONFIG] = {"config", 'c', "FILE", "change the rules: JSON, like a replay's configuration"},
    [NO_TIMEOUT] = {"no-timeout", 't', NULL, "wait for ever for each answer, as in a debugger"},
    [NAMES] = {"names", 'n', "LIST", "rename the players, as in old,new"},
    [IDS] = {"ids", 'i', "LIST", "GUIDs for the replay's websiteId fields"},
    [WATCH] = {"watch", 'w', NULL, "show the game as it is played"},
    [ASCII] = {"ascii", 0, NULL, "with --watch, draw in plain characters"},
    [QUIET] = {"quiet", 'q', NULL, "print no log, progress or table"},
    [VERBOSE] = {"verbose", 'v', NULL, "log every action and how long it took"},
    [SUMMARY] = {"summary", 0, NULL, "print the table without the log"},
    [JSON] = {"json", 0, NULL, "print the table as JSON, without the log"},
    [HELP] = {"help", 'h', NULL, "show this help"},
    [SHOW_VERSION] = {"version", 0, NULL, "show the version"},
};

void jam_options_print_help(void)
{
    puts("Usage: boom-jam [OPTION]... BOT...\n"
         "Plays Bomberjam between four bots. A BOT is a shell command, builtin:easy or\n"
         "builtin:hard. Give one to four; the last fills the empty seats.\n");
    options_print(specs, COUNT(specs), stdout);
    puts("\nExamples:\n"
         "  boom-jam --watch 'python3 bot.py' builtin:easy\n"
         "  boom-jam -s 7 -o game.json ./bot builtin:hard && boom replay game.json\n"
         "  boom-jam -r 500 --vary-seed --jobs 4 --summary ./new ./old builtin:easy\n"
         "\nboom-jam(6) has the rules and the protocol.");
}

static bool set_name(struct jam_entrant *entrant, char *text, struct error *error)
{
    const char *end = text;

    (void)error;
    if (!text_is_utf8(text))
        warning_report("--names: '%s' is not UTF-8, so some of its characters are left out", text);
    text_clean(text, strlen(text) + 1, text, INT_MAX);
    for (int i = 0; i < JAM_NAME_LENGTH; i++)
        text_next(&end);
    text_copy(entrant->name, (size_t)(end - text) + 1, text);
    if (*end)
        warning_report("--names: '%s' is cut after %d characters", entrant->name, JAM_NAME_LENGTH);
    return true;
}

/* Takes a GUID with or without its hyphens and braces, and writes it in the usual way. */
static bool set_website(struct jam_entrant *entrant, char *text, struct error *error)
{
    static const char shape[] = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
    const char *next = text + (*text == '{');
    int i = 0;

    for (; shape[i] && (shape[i] == '-' || isxdigit((unsigned char)*next)); i++) {
        entrant->website[i] = shape[i] == '-' ? '-' : (char)tolower((unsigned char)*next);
        next += shape[i] != '-' || *next == '-';
    }
    if (*text && (shape[i] || strcmp(next, *text == '{' ? "}" : "") != 0))
        return error_set(error, "'%.60s' is not a GUID (%s)", text, shape);
    return true;
}

/* An empty item leaves its player alone. */
static bool read_list(struct jam_options *options, const char *list,
                      bool (*set)(struct jam_entrant *, char *, struct error *),
                      struct error *error)
{
    for (int id = 0; *list; id++) {
        char item[1024];
        size_t length = strcspn(list, ",;");

        if (id == JAM_PLAYERS)
            return error_set(error, "the list has more than %d items", JAM_PLAYERS);
        text_copy_part(item, sizeof item, list, length);
        if (!set(&options->match.entrants[id], text_trim(item), error))
            return false;
        list += length + (list[length] != '\0');
    }
    return true;
}

static bool read_value(struct jam_options *options, int option, const char *value,
                       struct error *error)
{
    struct jam_config *config = &options->match.config;

    switch (option) {
    case REPEAT:
        return parse_int(value, 1, INT_MAX, &options->games, error);
    case SEED:
        config->seeded = true;
        return parse_int(value, INT32_MIN, INT32_MAX, &config->seed, error);
    case JOBS:
        return parse_int(value, 1, JAM_OPTIONS_JOBS_MAX, &options->jobs, error);
    case NAMES:
        return read_list(options, value, set_name, error);
    case IDS:
        return read_list(options, value, set_website, error);
    default:
        *(option == OUTPUT ? &options->output : &options->config_path) = value;
        return *value || error_set(error, "the path is empty");
    }
}

static bool add_bot(struct jam_options *options, int seat, const char *command, struct error *error)
{
    const struct jam_builtin *builtin;

    if (seat == JAM_PLAYERS)
        return error_set(error,
                         "too many bots: there are %d seats (quote a command that has "
                         "spaces, as in 'python3 bot.py')",
                         JAM_PLAYERS);
    if (command[strspn(command, " \t")] == '\0')
        return error_set(error, "the command of bot %d is empty", seat + 1);
    for (; seat < JAM_PLAYERS; seat++)
        options->match.entrants[seat].command = command;
    return jam_builtin_find(command, &builtin, error);
}

static bool read_words(struct jam_options *options, char **words, bool given[], struct error *error)
{
    struct options parser = {.specs = specs, .count = COUNT(specs), .words = words};
    int bots = 0;

    for (int option; (option = options_next(&parser, error)) != OPTIONS_END;) {
        if (option == OPTIONS_WRONG)
            return false;
        if (option == OPTIONS_OPERAND) {
            if (!add_bot(options, bots++, parser.value, error))
                return false;
            continue;
        }
        given[option] = true;
        if (parser.value && !read_value(options, option, parser.value, error))
            return error_prefix(error, "--%s", specs[option].name);
    }
    return true;
}

static bool validate(const struct jam_options *options, struct error *error)
{
    if (!options->match.entrants[0].command)
        return error_set(error,
                         "no bot given (try: boom-jam builtin:hard builtin:easy, or --help)");
    if (options->watch && options->games > 1)
        return error_set(error, "--watch shows one game; to see several, save them with "
                                "--output and open each with 'boom replay'");
    return true;
}

/* --seed beats the file's seed, which beats a random one. */
static bool resolve_config(struct jam_options *options, struct error *error)
{
    struct jam_config *config = &options->match.config;
    struct jam_config typed = *config;

    if (options->config_path && !jam_config_load(config, options->config_path, error))
        return false;
    if (typed.seeded)
        config->seed = typed.seed;
    if (!config->seeded)
        config->seed = (int32_t)(clock_seed() % INT32_MAX);
    return true;
}

int jam_options_read(struct jam_options *options, char **arguments, struct error *error)
{
    bool given[COUNT(specs)] = {false};

    *options = (struct jam_options){.games = 1, .jobs = 1};
    options->match.config.rules = jam_contest_rules;
    options->match.limits = jam_contest_limits;
    if (!read_words(options, arguments, given, error))
        return STATUS_USAGE;
    options->vary_seed = given[VARY_SEED];
    options->quiet = given[QUIET];
    options->verbose = given[VERBOSE];
    options->summary = given[SUMMARY];
    options->json = given[JSON];
    options->watch = given[WATCH];
    options->ascii = given[ASCII];
    options->help = given[HELP];
    options->version = given[SHOW_VERSION];
    if (given[NO_TIMEOUT])
        options->match.limits.name_ms = options->match.limits.answer_ms = -1;
    if (options->help || options->version)
        return STATUS_OK;
    if (!validate(options, error))
        return STATUS_USAGE;
    return resolve_config(options, error) ? STATUS_OK : STATUS_FAILED;
}

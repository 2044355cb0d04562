/* The command line of `boom sim`. */
#include "app/boom/sim.h"

#include <limits.h>
#include <stdio.h>

#include "app/boom/commands.h"
#include "base/clock.h"
#include "game/bot/bot.h"
#include "storage/replay_files.h"

enum {
    GAMES = GAME_OPTION_COUNT,
    JOBS,
    BOT_TIMEOUT,
    JSON,
    SCRIPT,
    TICKS,
    RECORD,
    HELP,
    OPTION_COUNT
};
enum { DEFAULT_GAMES = 100, MAX_GAMES = 100000000, SCRIPT_SEED = 1, NOT_GIVEN = -1 };
enum { DEFAULT_TIMEOUT_MS = 5000, MAX_TIMEOUT_MS = 30 * 60 * 1000 };

static const struct option_spec specs[OPTION_COUNT] = {
    GAME_OPTIONS,
    [GAMES] = {"games", 0, "N", "how many rounds to play (100)"},
    [JOBS] = {"jobs", 'j', "N", "play N rounds at a time (1)"},
    [BOT_TIMEOUT] = {"bot-timeout", 0, "SECONDS", "how long a --bot may take to answer (5)"},
    [JSON] = {"json", 0, NULL, "print one JSON object in place of the table"},
    [SCRIPT] = {"script", 0, "FILE", "play written moves, and print what happens as JSON Lines"},
    [TICKS] = {"ticks", 0, "N", "stop a script after N ticks, if the round lasts that long"},
    [RECORD] = {"record", 0, "FILE", "save the replay of the script, or of the first round"},
    [HELP] = {"help", 'h', NULL, "show this help"},
};

static void print_help(void)
{
    puts("usage: boom sim [OPTIONS]\n\n"
         "Plays with no terminal, as fast as possible. Bots change seats between games.\n"
         "A script has lines of TICK PLAYER ACTION, where the action is up, down, left,\n"
         "right, stop, bomb or detonate.\n\nOptions:");
    options_print(specs, OPTION_COUNT, stdout);
    puts("\nExamples:\n"
         "  boom sim --bots hard,easy,easy,easy --games 1000 --seed 1 --json\n"
         "  boom sim --bots easy --bot 'python3 starter.py' --games 200 --jobs 2\n"
         "  boom sim --map duel --script moves.txt --ticks 100");
}

static bool take_option(struct sim_request *request, int option, const char *value,
                        struct error *error)
{
    switch (option) {
    case OPTIONS_WRONG:
        return false;
    case OPTIONS_OPERAND:
        return error_set(error, "sim takes only options, not '%.60s'", value);
    case GAMES:
        return parse_int(value, 1, MAX_GAMES, &request->games, error) ||
               error_prefix(error, "--games");
    case JOBS:
        return parse_int(value, 1, SIM_JOBS_MAX, &request->jobs, error) ||
               error_prefix(error, "--jobs");
    case BOT_TIMEOUT:
        return parse_seconds(value, 1, MAX_TIMEOUT_MS, &request->timeout_ms, error) ||
               error_prefix(error, "--bot-timeout");
    case JSON:
        request->json = true;
        return true;
    case SCRIPT:
        request->script = value;
        return true;
    case TICKS:
        return parse_int(value, 0, INT_MAX, &request->ticks, error) ||
               error_prefix(error, "--ticks");
    case RECORD:
        request->record = value;
        return true;
    default:
        return game_options_take(&request->choices, option, value, error);
    }
}

/* Refuses the options of one form in the other, and fills in the defaults. */
static bool check_and_complete(struct sim_request *request, struct error *error)
{
    struct game_options *choices = &request->choices;

    if (request->script && (choices->has_bots || request->games != NOT_GIVEN))
        return error_set(error, "--%s does not go with --script, which plays every seat once",
                         choices->has_bots ? "bots" : "games");
    if (request->script && (choices->command_count > 0 || request->jobs > 1))
        return error_set(error, "--%s does not go with --script, which plays every seat once",
                         choices->command_count > 0 ? "bot" : "jobs");
    if (request->timeout_ms != DEFAULT_TIMEOUT_MS && choices->command_count == 0)
        return error_set(error, "--bot-timeout goes with --bot");
    if (!request->script && request->ticks != NOT_GIVEN)
        return error_set(error, "--ticks goes with --script");
    if (choices->has_bots && choices->bot_count + choices->command_count < 2)
        return error_set(error, "--bots: a battle takes 2 to %d bots", MAX_PLAYERS);
    if (request->games == NOT_GIVEN)
        request->games = DEFAULT_GAMES;
    if (request->ticks == NOT_GIVEN)
        request->ticks = LAST_TICK;
    if (!choices->has_seed)
        choices->setup.seed = request->script ? SCRIPT_SEED : clock_seed() % 1000000000;
    return true;
}

/* Without --bots there is a character on each start, unless outside bots can play each other. */
static bool fill_seats(struct game_options *choices, const struct catalog *catalog,
                       struct error *error)
{
    if (!choices->has_bots && choices->command_count < 2) {
        const struct catalog_map *map = setup_map(&choices->setup, catalog, error);

        if (!map)
            return false;
        choices->bot_count = map_starts(&map->map) - choices->command_count;
        for (int i = 0; i < choices->bot_count; i++)
            choices->bots[i] = BOT_NORMAL;
    }
    if (!game_options_seat_commands(choices, error))
        return false;
    choices->setup.seats = choices->bot_count;
    return true;
}

static int run(struct sim_request *request, struct catalog *catalog, struct error *error)
{
    struct game_options *choices = &request->choices;
    struct replay replay = {0};
    struct replay *recording = request->record ? &replay : NULL;
    struct plan plan;
    int status = game_options_load(choices, catalog, false, error);

    if (status != STATUS_OK)
        return status;
    if (!fill_seats(choices, catalog, error) || !setup_plan(&choices->setup, catalog, &plan, error))
        return STATUS_USAGE;
    request->catalog = catalog;
    plan.map = setup_round_map(&choices->setup, catalog, 1)->map;
    if (request->script)
        status = sim_script(request, &plan, recording, error);
    else
        status = sim_games(request, &plan, recording, error);
    if (status == STATUS_OK && recording && !replay_file_save(recording, request->record, error))
        status = STATUS_FAILED;
    replay_free(&replay);
    return status;
}

int command_sim(char **words)
{
    struct options options = {.specs = specs, .count = OPTION_COUNT, .words = words};
    struct sim_request request = {
        .games = NOT_GIVEN, .ticks = NOT_GIVEN, .jobs = 1, .timeout_ms = DEFAULT_TIMEOUT_MS};
    struct catalog catalog = {0};
    struct error error;
    int option;

    setup_default(&request.choices.setup, MODE_BATTLE);
    while ((option = options_next(&options, &error)) != OPTIONS_END) {
        if (option == HELP) {
            print_help();
            return STATUS_OK;
        }
        if (!take_option(&request, option, options.value, &error))
            return error_report(&error, "boom", STATUS_USAGE);
    }

    int status =
        check_and_complete(&request, &error) ? run(&request, &catalog, &error) : STATUS_USAGE;

    catalog_free(&catalog);
    return status == STATUS_OK ? status : error_report(&error, "boom", status);
}

/* The command line of `boom` and of `boom MODE`. */
#include <stdio.h>

#include "app/boom/commands.h"
#include "app/boom/game_options.h"
#include "app/boom/local_game.h"
#include "app/boom/online_game.h"
#include "base/day.h"
#include "base/text.h"
#include "content/catalog_load.h"
#include "game/bot/bot.h"
#include "storage/local_record.h"
#include "ui/challenge/challenge.h"
#include "ui/match/match_screen.h"
#include "ui/screens.h"
#include "ui/solo/solo.h"
#include "ui/widget/dialog.h"

/* The options that only story and hunt take. Hunt's are in the order of hunt_fields[]. */
enum {
    SOLO_NEW,
    SOLO_DIFFICULTY,
    SOLO_STAGES,
    SOLO_HUNT,
    SOLO_OPTION_COUNT = SOLO_HUNT + HUNT_FIELD_COUNT
};

/* clang-format off */
#define SOLO_OPTIONS \
    {"new", 0, NULL, "story: start again, rather than from the save"}, \
    {"difficulty", 0, "NAME", "story: easy, normal or hard"}, \
    {"stages", 0, "DIR", "story: play the .stage files in that folder"}, \
    {"hunters", 0, "N", "hunt: how many, 1 to 20 (3)"}, \
    {"speed", 0, "N", "hunt: their speed, 1 to 10 (2); yours is 5"}, \
    {"crates", 0, "PERCENT", "hunt: crate density, 0 to 90 (50)"}, \
    {"bombs", 0, "N", "hunt: bombs at a time, 1 to 8 (2)"}, \
    {"range", 0, "N", "hunt: their range, 1 to 8 (2)"}, \
    {"fuse", 0, "SECONDS", "hunt: their fuse, 0.5 to 10 (2)"}
/* clang-format on */

enum {
    HUMANS = GAME_OPTION_COUNT,
    GOAL,
    DATE,
    SOLO,
    RECORD = SOLO + SOLO_OPTION_COUNT,
    LOCAL,
    HELP = LOCAL + LOCAL_GAME_OPTION_COUNT,
    SHOW_VERSION,
    OPTION_COUNT
};

static const struct option_spec specs[OPTION_COUNT] = {
    GAME_OPTIONS,
    [HUMANS] = {"humans", 0, "N", "people at this machine (1); 0 to watch bots"},
    [GOAL] = {"goal", 0, "N", "points that win a tournament (10)"},
    [DATE] = {"date", 0, "YYYY-MM-DD", "daily: practise that day's challenge"},
    SOLO_OPTIONS,
    [RECORD] = {"record", 0, "FILE", "save the replay; later rounds go to FILE-2 and so on"},
    LOCAL_GAME_OPTIONS,
    [HELP] = {"help", 'h', NULL, "show this help"},
    [SHOW_VERSION] = {"version", 'V', NULL, "show the version"},
};

enum { NO_MODE = -1 };

struct play_request {
    int mode;                         /* enum mode_id, or NO_MODE for the title */
    const char *values[OPTION_COUNT]; /* "" for an option that takes none; NULL if not given */
    struct game_options choices;
    struct story_options story;
    const char *stages; /* the folder of --stages, or NULL */
    int humans;
    int day; /* of a daily */
};

static void print_help(void)
{
    puts("usage: boom [OPTIONS]                    the title menu\n"
         "       boom battle|tournament|hunt|story|breakout [OPTIONS]\n"
         "                                         straight into play\n"
         "       boom daily [--date YYYY-MM-DD]    the day's challenge\n"
         "       boom ladder                       ever harder bots, and your record\n"
         "       boom join [USER@]HOST[:PORT] [ROOM]\n"
         "                                         play on a server\n"
         "       boom replay FILE [--verify] [--cast OUT] [--gif OUT]\n"
         "                                         watch, check or convert a replay\n"
         "       boom sim [OPTIONS]                play with no terminal\n"
         "       boom bot HOST COMMAND             run a bot of your own on a server\n"
         "       boom map list | check FILE | edit FILE | import FILE --to DIR\n\n"
         "Drop bombs, dodge the fire, and be the last one standing.\n\nOptions:");
    options_print(specs, OPTION_COUNT, stdout);
    puts("\nKeys:            move    bomb   stop  detonate\n"
         "  first player   WASD    Space  E     Q\n"
         "  second player  arrows  Enter  .     /\n"
         "A lone player has both rows, and hjkl. Esc pauses, ? is help, Ctrl-C leaves.\n\n"
         "Examples:\n"
         "  boom battle                            you against three bots\n"
         "  boom battle --humans 2 --bots hard,hard --teams\n"
         "  boom tournament --goal 5 --modifiers max-fire,revenge\n"
         "  boom story --new --difficulty hard --humans 2\n"
         "  boom hunt --hunters 6 --speed 3 --crates 30\n"
         "  boom battle --humans 0 --bots expert,hard --record duel.replay\n\n"
         "join, replay, sim, bot and map each have their own --help. See also boom(6).");
}

static bool take_mode(struct play_request *request, const char *word, struct error *error)
{
    static const char *const others[] = {"replay", "sim", "map", "bot", "join"};
    const char *words[MODE_COUNT + COUNT(others)];
    int found;

    if (request->mode != NO_MODE)
        return error_set(error, "%s takes only options, not '%.60s'", mode_get(request->mode)->name,
                         word);
    for (int i = 0; i < COUNT(words); i++)
        words[i] = i < MODE_COUNT ? mode_get(i)->name : others[i - MODE_COUNT];
    found = parse_name(word, &(struct names)NAMES_OF_LIST(words), "command", error);
    if (found >= MODE_COUNT)
        return error_set(error, "put '%s' first, before its options", words[found]);
    request->mode = found;
    return found >= 0;
}

/* Only gathers: what a value means depends on the mode, which may be named after it. */
static bool parse_arguments(struct play_request *request, char **words, struct error *error)
{
    struct options options = {.specs = specs, .count = OPTION_COUNT, .words = words};
    int option;

    while ((option = options_next(&options, error)) != OPTIONS_END) {
        if (option == OPTIONS_WRONG)
            return false;
        if (option == OPTIONS_OPERAND && !take_mode(request, options.value, error))
            return false;
        if (option == GAME_OPTION_BOT &&
            !game_options_take(&request->choices, option, options.value, error))
            return false;
        if (option >= 0)
            request->values[option] = specs[option].value ? options.value : "";
    }
    return true;
}

/* An option that would change nothing is refused, never ignored. */
static bool option_applies(int option, int mode_id)
{
    const struct mode *mode = mode_id == NO_MODE ? NULL : mode_get(mode_id);

    if (option >= RECORD || !mode)
        return option >= RECORD;
    if (option == DATE || mode->is_challenge)
        return option == DATE && mode_id == MODE_DAILY;
    if (option >= SOLO && option < RECORD)
        return mode_id == (option < SOLO + SOLO_HUNT ? MODE_STORY : MODE_HUNT);
    if (option == GOAL)
        return mode->has_goal;
    if (option == GAME_OPTION_BOTS || option == GAME_OPTION_BOT)
        return mode->takes_bots;
    if (option == GAME_OPTION_TEAMS || option == GAME_OPTION_OBJECTIVE)
        return mode->competitive;
    return option == HUMANS || option == GAME_OPTION_SEED || mode_id != MODE_BREAKOUT;
}

/* The first mode that takes an option. */
static const char *mode_for(int option)
{
    int mode = 0;

    while (mode < MODE_COUNT - 1 && !option_applies(option, mode))
        mode++;
    return mode_get(mode)->name;
}

static bool take_solo_option(struct play_request *request, int option, const char *value,
                             struct error *error)
{
    switch (option) {
    case SOLO_NEW:
        request->story.afresh = true;
        return true;
    case SOLO_DIFFICULTY:
        request->story.has_difficulty = true;
        request->story.difficulty = parse_name(value, &difficulty_names, "difficulty", error);
        return request->story.difficulty >= 0;
    case SOLO_STAGES:
        request->stages = value;
        return true;
    default:
        if (field_set(&hunt_fields[option - SOLO_HUNT], &request->choices.setup.hunt, value, error))
            return true;

        const struct error cause = *error;

        return error_set(error, "--%s", cause.text);
    }
}

static bool take_value(struct play_request *request, int option, const char *value,
                       struct error *error)
{
    struct setup *setup = &request->choices.setup;
    int fewest = request->mode != NO_MODE && mode_get(request->mode)->takes_bots ? 0 : 1;

    if (option < GAME_OPTION_COUNT && option != GAME_OPTION_BOT)
        return game_options_take(&request->choices, option, value, error);
    if (option == HUMANS)
        return parse_int(value, fewest, MAX_LOCAL_PLAYERS, &request->humans, error) ||
               error_prefix(error, "--humans");
    if (option == GOAL)
        return parse_int(value, 1, MAX_GOAL, &setup->goal, error) || error_prefix(error, "--goal");
    if (option == DATE)
        return day_parse(value, &request->day, error) || error_prefix(error, "--date");
    if (option >= SOLO && option < RECORD)
        return take_solo_option(request, option - SOLO, value, error);
    return true;
}

static bool take_values(struct play_request *request, struct local_game *game, struct error *error)
{
    setup_default(&request->choices.setup, request->mode == NO_MODE ? MODE_BATTLE : request->mode);
    for (int option = 0; option < HELP; option++) {
        const char *value = request->values[option];

        if (!value)
            continue;
        if (!option_applies(option, request->mode) && request->mode == NO_MODE)
            return error_set(error, "--%s needs a mode, as in `boom %s --%s`", specs[option].name,
                             mode_for(option), specs[option].name);
        if (!option_applies(option, request->mode))
            return error_set(error, "--%s does not go with %s", specs[option].name,
                             mode_get(request->mode)->name);
        if (option >= LOCAL ? !local_game_take_option(game, option - LOCAL, value, error)
                            : !take_value(request, option, value, error))
            return false;
    }
    game->saver.path = request->values[RECORD];
    return true;
}

/* Unless told otherwise, normal bots make up the usual number, as far as the map has starts. */
static void add_usual_bots(struct play_request *request, const struct catalog *catalog)
{
    struct game_options *choices = &request->choices;
    struct error error;
    const struct catalog_map *map = setup_map(&choices->setup, catalog, &error);
    int seats = min_int(choices->setup.seats, map ? map_starts(&map->map) : MAX_PLAYERS);

    while (request->humans + choices->bot_count + choices->command_count < seats)
        choices->bots[choices->bot_count++] = BOT_NORMAL;
}

static bool make_room_config(struct play_request *request, const struct catalog *catalog,
                             struct room_config *config, struct error *error)
{
    struct game_options *choices = &request->choices;

    if (!choices->has_bots && choices->command_count < 2 && mode_get(request->mode)->takes_bots)
        add_usual_bots(request, catalog);
    if (!game_options_seat_commands(choices, error))
        return false;
    room_config_default(config, request->mode, ACCESS_CLOSED);
    config->setup = choices->setup;
    config->setup.seats = request->humans + choices->bot_count;
    config->seeded = choices->has_seed;
    if (!setup_check(&config->setup, catalog, error))
        return false;
    for (int seat = 0; seat < config->setup.seats; seat++) {
        config->seats[seat].kind = seat < request->humans ? SEAT_PERSON : SEAT_BOT;
        if (seat >= request->humans)
            config->seats[seat].level = choices->bots[seat - request->humans];
    }
    return true;
}

/* Runs the screens and, whenever Play Online asks for one, a game on a server. */
static bool run_screens(struct local_game *game, struct error *error)
{
    while (local_game_run(game, error)) {
        char server[SERVER_ADDRESS_SIZE];
        struct online_game online = {.server = server};

        text_copy(server, sizeof server, game->ui.output.server);
        if (!*server)
            return true;

        bool ok = online_game_run(&online, game, error);

        if (online.exit)
            return true;
        local_game_reset_ui(game);
        screen_push(&game->ui, &title_screen, NULL);
        screen_push(&game->ui, &server_menu_screen, NULL);
        if (!ok)
            dialog_notice(&game->ui, server, error->text);
    }
    return false;
}

/* Leaves the lines to paste in the shell, where they are easy to copy. */
static void print_daily(struct local_game *game, int day)
{
    struct local_record record;
    struct room_config config;
    struct error ignored; /* the screen has reported it */
    char text[CHALLENGE_TEXT_SIZE];

    if (!local_record_load(&record, game->ui.storage, &ignored) || record.day != day ||
        !record.daily.place)
        return;
    daily_room(&config, day, daily_public_seed(day));
    daily_share_text(&game->catalog, &config.setup,
                     (struct daily_summary){record.daily, .streak = record.streak}, text);
    puts(text);
}

static int play(struct play_request *request, struct local_game *game, struct error *error)
{
    struct room_config config;
    int status;

    if (!take_values(request, game, error))
        return STATUS_USAGE;
    status = game_options_load(&request->choices, &game->catalog,
                               mode_get(request->choices.setup.mode)->competitive, error);
    if (status != STATUS_OK)
        return status;
    if (request->stages && !catalog_load_story(&game->catalog, request->stages, error))
        return STATUS_FAILED;
    if (request->mode != NO_MODE && !make_room_config(request, &game->catalog, &config, error))
        return STATUS_USAGE;
    if ((request->values[RECORD] && !replay_saver_check(request->values[RECORD], error)) ||
        !local_game_open(game, error) ||
        !live_bots_start(&game->bots, &game->ui, request->choices.commands,
                         request->choices.command_count, error))
        return STATUS_FAILED;
    screen_push(&game->ui, &title_screen, NULL);
    request->story.players = request->values[HUMANS] ? request->humans : 0;
    if (request->mode == MODE_STORY)
        story_play(&game->ui, &config, request->story);
    else if (request->mode == MODE_DAILY)
        screen_push(&game->ui, &daily_screen, &request->day);
    else if (request->mode == MODE_LADDER)
        screen_push(&game->ui, &ladder_screen, NULL);
    else if (request->mode != NO_MODE)
        match_play(&game->ui, &config);
    if (!run_screens(game, error))
        return STATUS_FAILED;
    if (request->mode == MODE_DAILY)
        print_daily(game, request->day);
    return STATUS_OK;
}

int command_play(char **words)
{
    struct play_request request = {.mode = NO_MODE, .humans = 1, .day = day_today()};
    struct local_game game = {0};
    struct error error;

    if (!parse_arguments(&request, words, &error))
        return error_report(&error, "boom", STATUS_USAGE);
    if (request.values[HELP])
        print_help();
    else if (request.values[SHOW_VERSION])
        puts("boom " PACKAGE_VERSION);
    else
        return local_game_close(&game, play(&request, &game, &error), &error);
    return STATUS_OK;
}

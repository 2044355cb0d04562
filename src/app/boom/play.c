/* The command line of `boom` and of `boom MODE`. */
#include <stdio.h>

#include "app/boom/commands.h"
#include "app/boom/game_options.h"
#include "app/boom/local_game.h"
#include "app/boom/solo_options.h"
#include "content/catalog_load.h"
#include "game/bot/bot.h"
#include "ui/match/match_screen.h"
#include "ui/title_screen.h"

enum {
    HUMANS = GAME_OPTION_COUNT,
    GOAL,
    SOLO,
    RECORD = SOLO + SOLO_OPTION_COUNT,
    CABINET,
    HELP = CABINET + LOCAL_GAME_OPTION_COUNT,
    SHOW_VERSION,
    OPTION_COUNT
};

static const struct option_spec specs[OPTION_COUNT] = {
    GAME_OPTIONS,
    [HUMANS] = {"humans", 0, "N", "people at this machine (1); 0 to watch bots"},
    [GOAL] = {"goal", 0, "N", "points that win a tournament (10)"},
    SOLO_OPTIONS,
    [RECORD] = {"record", 0, "FILE", "save the replay; later rounds go to FILE-2 and so on"},
    LOCAL_GAME_OPTIONS,
    [HELP] = {"help", 'h', NULL, "show this help"},
    [SHOW_VERSION] = {"version", 'V', NULL, "show the version"},
};

enum { NO_MODE = -1 };

struct order_form {
    int mode;                         /* enum mode_id, or NO_MODE for the title */
    const char *values[OPTION_COUNT]; /* "" for an option that takes none; NULL if not given */
    struct game_options choices;
    struct solo_options solo;
    int humans;
};

static void print_help(void)
{
    puts("usage: boom [OPTIONS]                    the title menu\n"
         "       boom battle|tournament|hunt|story|breakout [OPTIONS]\n"
         "                                         straight into play\n"
         "       boom replay FILE [--verify] [--cast OUT]\n"
         "                                         watch, check or convert a replay\n"
         "       boom sim [OPTIONS]                play with no terminal\n"
         "       boom map list | check FILE | edit FILE\n\n"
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
         "replay, sim and map each have a --help of their own. See also boom(6).");
}

static bool take_mode(struct order_form *form, const char *word, struct error *error)
{
    static const char *const others[] = {"replay", "sim", "map"};
    const char *words[MODE_COUNT + COUNT(others)];
    int found;

    if (form->mode != NO_MODE)
        return error_set(error, "%s takes only options, not '%.60s'", mode_get(form->mode)->name,
                         word);
    for (int i = 0; i < COUNT(words); i++)
        words[i] = i < MODE_COUNT ? mode_get(i)->name : others[i - MODE_COUNT];
    found = parse_name(word, &(struct names)NAMES_OF_LIST(words), "command", error);
    if (found >= MODE_COUNT)
        return error_set(error, "put '%s' first, before its options", words[found]);
    form->mode = found;
    return found >= 0;
}

/* Only gathers: what a value means depends on the mode, which may be named after it. */
static bool read_words(struct order_form *form, char **words, struct error *error)
{
    struct options options = {.specs = specs, .count = OPTION_COUNT, .words = words};
    int option;

    while ((option = options_next(&options, error)) != OPTIONS_END) {
        if (option == OPTIONS_WRONG)
            return false;
        if (option == OPTIONS_OPERAND && !take_mode(form, options.value, error))
            return false;
        if (option >= 0)
            form->values[option] = specs[option].value ? options.value : "";
    }
    return true;
}

/* An option that would change nothing is refused, never ignored. */
static bool suits(int option, int mode_id)
{
    const struct mode *mode = mode_id == NO_MODE ? NULL : mode_get(mode_id);

    if (option >= RECORD || !mode)
        return option >= RECORD;
    if (option >= SOLO && option < RECORD)
        return mode_id == (int)solo_mode_of(option - SOLO);
    if (option == GOAL)
        return mode->has_goal;
    if (option == GAME_OPTION_BOTS)
        return mode->takes_bots;
    if (option == GAME_OPTION_TEAMS)
        return mode->competitive;
    return option == HUMANS || option == GAME_OPTION_SEED || mode_id != MODE_BREAKOUT;
}

/* The first mode that takes an option. */
static const char *mode_for(int option)
{
    int mode = 0;

    while (mode < MODE_COUNT - 1 && !suits(option, mode))
        mode++;
    return mode_get(mode)->name;
}

static bool take_value(struct order_form *form, int option, const char *value, struct error *error)
{
    struct setup *setup = &form->choices.setup;
    int fewest = form->mode != NO_MODE && mode_get(form->mode)->takes_bots ? 0 : 1;

    if (option < GAME_OPTION_COUNT)
        return game_options_take(&form->choices, option, value, error);
    if (option == HUMANS)
        return parse_int(value, fewest, MAX_LOCAL_PLAYERS, &form->humans, error) ||
               error_prefix(error, "--humans");
    if (option == GOAL)
        return parse_int(value, 1, MAX_GOAL, &setup->goal, error) || error_prefix(error, "--goal");
    if (option < RECORD)
        return solo_take(&form->solo, setup, option - SOLO, value, error);
    return true;
}

static bool take_values(struct order_form *form, struct local_game *game, struct error *error)
{
    setup_default(&form->choices.setup, form->mode == NO_MODE ? MODE_BATTLE : form->mode);
    for (int option = 0; option < HELP; option++) {
        const char *value = form->values[option];

        if (!value)
            continue;
        if (!suits(option, form->mode) && form->mode == NO_MODE)
            return error_set(error, "--%s needs a mode, as in `boom %s --%s`", specs[option].name,
                             mode_for(option), specs[option].name);
        if (!suits(option, form->mode))
            return error_set(error, "--%s does not go with %s", specs[option].name,
                             mode_get(form->mode)->name);
        if (option >= CABINET)
            local_game_take_option(game, option - CABINET, value);
        else if (!take_value(form, option, value, error))
            return false;
    }
    game->saver.path = form->values[RECORD];
    return true;
}

/* Unless told otherwise, normal bots make up the usual number, as far as the map has starts. */
static void add_usual_bots(struct order_form *form, const struct catalog *catalog)
{
    struct game_options *choices = &form->choices;
    struct error error;
    const struct catalog_map *map = setup_map(&choices->setup, catalog, &error);
    int seats = min_int(choices->setup.seats, map ? map_starts(&map->map) : MAX_PLAYERS);

    while (form->humans + choices->bot_count < seats)
        choices->bots[choices->bot_count++] = BOT_NORMAL;
}

static bool make_plan(struct order_form *form, const struct catalog *catalog,
                      struct room_config *config, struct error *error)
{
    const struct game_options *choices = &form->choices;

    if (!choices->has_bots && mode_get(form->mode)->takes_bots)
        add_usual_bots(form, catalog);
    room_config_default(config, form->mode, ACCESS_CLOSED);
    config->setup = choices->setup;
    config->setup.seats = form->humans + choices->bot_count;
    config->seeded = choices->has_seed;
    if (!setup_check(&config->setup, catalog, error))
        return false;
    for (int seat = 0; seat < config->setup.seats; seat++) {
        config->seats[seat].kind = seat < form->humans ? SEAT_PERSON : SEAT_BOT;
        if (seat >= form->humans)
            config->seats[seat].level = parse_name(
                bot_kinds[choices->bots[seat - form->humans]].name, &level_names, "bot", error);
    }
    return true;
}

static int play(struct order_form *form, struct local_game *game, struct error *error)
{
    struct room_config config;
    int status;

    if (!take_values(form, game, error))
        return STATUS_USAGE;
    status = game_options_load(&form->choices, &game->catalog,
                               mode_get(form->choices.setup.mode)->competitive, error);
    if (status != STATUS_OK)
        return status;
    if (form->solo.stages && !catalog_load_story(&game->catalog, form->solo.stages, error))
        return STATUS_FAILED;
    if (form->mode != NO_MODE && !make_plan(form, &game->catalog, &config, error))
        return STATUS_USAGE;
    if ((form->values[RECORD] && !replay_saver_check(form->values[RECORD], error)) ||
        !local_game_open(game, error))
        return STATUS_FAILED;
    screen_push(&game->ui, &title_screen, NULL);
    form->solo.wish.players = form->values[HUMANS] ? form->humans : 0;
    if (form->mode == MODE_STORY)
        story_play(&game->ui, &config, form->solo.wish);
    else if (form->mode != NO_MODE)
        match_play(&game->ui, &config);
    return local_game_run(game, error) ? STATUS_OK : STATUS_FAILED;
}

int command_play(char **words)
{
    struct order_form form = {.mode = NO_MODE, .humans = 1};
    struct local_game game = {0};
    struct error error;

    if (!read_words(&form, words, &error))
        return error_report(&error, "boom", STATUS_USAGE);
    if (form.values[HELP])
        print_help();
    else if (form.values[SHOW_VERSION])
        puts("boom " PACKAGE_VERSION);
    else
        return local_game_close(&game, play(&form, &game, &error), &error);
    return STATUS_OK;
}

#include "app/boom/game_options.h"

#include <stdio.h>
#include <string.h>

#include "game/bot/bot.h"
#include "match/map_rotation.h"

static bool take_modifiers(struct setup *setup, const char *value, struct error *error)
{
    int listed[2 * MODIFIER_COUNT];
    int count = parse_name_list(value, &modifier_names, "modifier", listed, COUNT(listed), error);

    for (int i = 0; i < count; i++)
        setup->modifiers |= 1 << listed[i];
    return count >= 0;
}

static bool take_command(struct game_options *choices, const char *value, struct error *error)
{
    if (!value[strspn(value, " \t")])
        return error_set(error, "the command is empty");
    if (choices->command_count == MAX_PLAYERS)
        return error_set(error, "there are at most %d seats", MAX_PLAYERS);
    choices->commands[choices->command_count++] = value;
    return true;
}

bool game_options_seat_commands(struct game_options *choices, struct error *error)
{
    if (choices->bot_count + choices->command_count > MAX_PLAYERS)
        return error_set(error, "--bot: there are at most %d seats", MAX_PLAYERS);
    for (int i = 0; i < choices->command_count; i++)
        choices->bots[choices->bot_count++] = BOT_IDLE;
    return true;
}

static bool take(struct game_options *choices, int option, const char *value, struct error *error)
{
    switch (option) {
    case GAME_OPTION_RULES:
        choices->rules = value;
        return true;
    case GAME_OPTION_MAP:
        choices->map = value;
        return true;
    case GAME_OPTION_OBJECTIVE:
        choices->setup.objective = parse_name(value, &objective_names, "objective", error);
        return choices->setup.objective >= 0;
    case GAME_OPTION_BOTS:
        choices->has_bots = true;
        choices->bot_count =
            parse_name_list(value, &bot_level_names, "bot", choices->bots, MAX_PLAYERS, error);
        return choices->bot_count >= 0;
    case GAME_OPTION_BOT:
        return take_command(choices, value, error);
    case GAME_OPTION_TEAMS:
        choices->setup.teams = true;
        return true;
    case GAME_OPTION_MODIFIERS:
        return take_modifiers(&choices->setup, value, error);
    default:
        choices->has_seed = true;
        return parse_u64(value, &choices->setup.seed, error);
    }
}

bool game_options_take(struct game_options *choices, int option, const char *value,
                       struct error *error)
{
    static const struct option_spec specs[GAME_OPTION_COUNT] = {GAME_OPTIONS};

    return take(choices, option, value, error) || error_prefix(error, "--%s", specs[option].name);
}

static int status_of(enum catalog_pick pick, const char *option, struct error *error)
{
    if (pick != PICK_UNKNOWN)
        return pick == PICK_OK ? STATUS_OK : STATUS_FAILED;
    error_prefix(error, "%s", option);
    return STATUS_USAGE;
}

int game_options_load(struct game_options *choices, struct catalog *catalog, bool for_battle,
                      struct error *error)
{
    struct setup *setup = &choices->setup;
    int status = STATUS_OK;

    if (!catalog_load_shipped(catalog, error))
        return STATUS_FAILED;
    if (!catalog_load_own(catalog, error))
        fprintf(stderr, "boom: %s (the file is left out)\n", error->text);
    if (choices->map)
        status = status_of(rotation_pick_map(catalog, choices->map, for_battle, setup->map, error),
                           "--map", error);
    if (choices->rules && status == STATUS_OK)
        status = status_of(catalog_pick_rules(catalog, choices->rules, setup->rules, error),
                           "--rules", error);
    return status;
}

/* The text commands that open and manage a cup: `cup open`, `cup start` and so on. */
#include "server/commands/commands.h"

#include <stdio.h>
#include <string.h>

#include "base/options.h"
#include "base/text.h"
#include "server/queries/cup_queries.h"

enum { LEAGUE, RULES, MAP, SIZE, SEATS, GOAL, ROUNDS, BREAK, IN, PRIVATE, UNRATED };

static const struct option_spec specs[] = {
    [LEAGUE] = {"league", 0, "NAME", "count it in your league, or found one"},
    [RULES] = {"rules", 0, "NAME", "the rule set (league)"},
    [MAP] = {"map", 0, "NAME", "the map (the rule set's own)"},
    [SIZE] = {"size", 0, "N", "the most players, 4 to 64; starts when full (64)"},
    [SEATS] = {"seats", 0, "N", "the most players in a heat, 2 to 8 (4)"},
    [GOAL] = {"goal", 0, "N", "points that end a heat (3 to 25, by its players)"},
    [ROUNDS] = {"rounds", 0, "N", "the most rounds in a heat, 1 to 20 (6)"},
    [BREAK] = {"break", 0, "SECONDS", "the break before each stage, up to 600 (20)"},
    [IN] = {"in", 0, "MINUTES", "start by itself after this long, up to a week"},
    [PRIVATE] = {"private", 0, NULL, "list neither the cup nor its heats"},
    [UNRATED] = {"unrated", 0, NULL, "change no ratings"},
};

static bool take_text(char *out, size_t size, const char *value, struct error *error)
{
    return text_copy(out, size, value) || error_set(error, "longer than %zu bytes", size - 1);
}

static bool take_value(struct cup_config *config, int option, const char *value,
                       struct error *error)
{
    switch (option) {
    case LEAGUE:
        return take_text(config->league, sizeof config->league, value, error);
    case RULES:
        return take_text(config->rules, sizeof config->rules, value, error);
    case MAP:
        return take_text(config->map, sizeof config->map, value, error);
    case SIZE:
        return parse_int(value, CUP_MIN_ENTRANTS, CUP_MAX_ENTRANTS, &config->size, error);
    case SEATS:
        return parse_int(value, 2, MAX_PLAYERS, &config->seats, error);
    case GOAL:
        return parse_int(value, 1, MAX_GOAL, &config->goal, error);
    case ROUNDS:
        return parse_int(value, 1, CUP_MAX_ROUNDS, &config->rounds, error);
    case BREAK:
        return parse_int(value, 0, CUP_MAX_BREAK, &config->break_seconds, error);
    case IN:
        return parse_int(value, 1, CUP_MAX_DELAY, &config->delay_minutes, error);
    default:
        config->unlisted |= option == PRIVATE;
        config->unrated |= option == UNRATED;
        return true;
    }
}

/* ssh drops the quotes round a title, so all the words that are not options make it up. */
static bool read_config(struct command_context *context, struct cup_config *config,
                        struct error *error)
{
    char *words[COMMAND_LINE_SIZE / 2 + 1] = {NULL};
    struct options options = {.specs = specs, .count = COUNT(specs), .words = words};
    char title[COMMAND_LINE_SIZE] = "";

    for (int count = 0; *context->rest; count++)
        words[count] = command_word(&context->rest);
    for (int found; (found = options_next(&options, error)) != OPTIONS_END;) {
        size_t length = strlen(title);

        if (found == OPTIONS_WRONG)
            return false;
        if (found == OPTIONS_OPERAND)
            snprintf(title + length, sizeof title - length, "%s%s", length ? " " : "",
                     options.value);
        else if (!take_value(config, found, options.value, error))
            return error_prefix(error, "--%s", specs[found].name);
    }
    return (text_copy(config->title, sizeof config->title, title) &&
            text_width(title) <= ROOM_TITLE_COLUMNS) ||
           error_set(error, "a title has at most %d columns", ROOM_TITLE_COLUMNS);
}

static void run_open(struct command_context *context)
{
    struct cup_config config;
    struct error error;

    cup_config_default(&config);
    if (read_config(context, &config, &error))
        query_open_cup(command_requester(context), &config, command_print_cup);
    else
        command_fail(context->connection, STATUS_USAGE, "cup open: %s", error.text);
}

static void print_managed(const struct requester *requester, enum cup_action action)
{
    static const char *const texts[] = {
        [CUP_START] = "Started.", [CUP_REMOVE] = "Removed.", [CUP_CANCEL] = "Cancelled."};

    command_print_outcome(requester, texts[action]);
}

static void manage(struct command_context *context, enum cup_action action)
{
    const char *code = command_word(&context->rest);
    struct cup_request request = {.action = action};

    text_copy(request.name, sizeof request.name, command_word(&context->rest));
    query_manage_cup(command_requester(context), code, &request, print_managed);
}

static void run_start(struct command_context *context)
{
    manage(context, CUP_START);
}

static void run_remove(struct command_context *context)
{
    manage(context, CUP_REMOVE);
}

static void run_cancel(struct command_context *context)
{
    manage(context, CUP_CANCEL);
}

static void run_help(struct command_context *context);

static const struct command_spec commands[] = {
    {"open", "[TITLE] [OPTION]...", "open a cup, and show its ssh line", 0, ANY_WORDS, run_open},
    {"start", "ID", "make the draw now, or end a break", 1, 1, run_start},
    {"remove", "ID NAME", "take a player out of it", 2, 2, run_remove},
    {"cancel", "ID", "end it with no result", 1, 1, run_cancel},
    {"help", "", "show this; the options of open follow", 0, 0, run_help},
};

static void run_help(struct command_context *context)
{
    static const char *const columns[] = {"command", "help", NULL};
    struct table table = {.columns = columns};

    command_add_help(&table, "cup ", commands, COUNT(commands));
    for (int i = 0; i < COUNT(specs); i++) {
        char option[COMMAND_LINE_SIZE];

        snprintf(option, sizeof option, "  --%s%s%s", specs[i].name, specs[i].value ? " " : "",
                 specs[i].value ? specs[i].value : "");
        table_text(&table, option);
        table_text(&table, specs[i].help);
    }
    command_reply_rows(context->connection, context->json, &table, "commands", "");
}

void command_cup(struct command_context *context)
{
    if (*context->rest)
        command_dispatch(context, "cup ", commands, COUNT(commands));
    else
        run_help(context);
}

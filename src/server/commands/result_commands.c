/* The text commands that show cups, league tables and titles. */
#include "server/commands/commands.h"

#include <stdio.h>

#include "server/login/welcome.h"
#include "server/queries/cup_queries.h"
#include "server/queries/player_queries.h"

static void add_summary(struct table *table, const struct server_config *config,
                        const struct cup *cup, int seconds)
{
    char invite[INVITE_SIZE], line[INVITE_SIZE + CUP_TEXT_SIZE], next[CUP_TEXT_SIZE];

    welcome_invite(config, invite);
    snprintf(line, sizeof line, "ssh -t %s join %s", invite, cup->code);
    cup_describe_next(cup, seconds, next);
    table_text(table, cup->code);
    table_text(table, cup->config.title);
    table_text_if_any(table, cup->config.league);
    table_text_if_any(table, cup->organiser);
    table_text(table, cup_state_names[cup->state]);
    table_text_if_any(table, cup->champion == NO_ENTRANT ? "" : cup->entrants[cup->champion].name);
    table_text(table, next);
    table_text(table, line);
}

static void add_entrant(struct table *table, const struct cup *cup, int index)
{
    const struct entrant *entrant = &cup->entrants[index];
    bool away = entrant->status == ENTRANT_IN && entrant->away && !cup_is_over(cup);

    table_number_if_any(table, entrant->place);
    table_text(table, entrant->name);
    table_text(table, index == cup->champion ? "champion"
                      : away                 ? "away"
                                             : entrant_status_names[entrant->status]);
}

/* By place, and those who have none last. */
static void add_entrants(struct table *table, const struct cup *cup)
{
    for (int place = 1; place <= CUP_MAX_ENTRANTS + 1; place++)
        for (int i = 0; i < cup->entrant_count; i++)
            if (cup->entrants[i].place == place % (CUP_MAX_ENTRANTS + 1))
                add_entrant(table, cup, i);
}

static void add_heat(struct table *table, const struct cup *cup, int index)
{
    const struct heat *heat = &cup->heats[index];
    char name[ROOM_TITLE_SIZE];

    cup_name_heat(cup, index, name);
    for (int seat = 0; seat < heat->count; seat++) {
        table_number(table, heat->stage + 1);
        table_text(table, name);
        table_text(table, cup->entrants[heat->seats[seat].entrant].name);
        table_number(table, heat->seats[seat].points);
        table_number_if_any(table, heat->seats[seat].rank);
        table_text_if_any(table, heat->room);
    }
}

void command_print_cup(const struct requester *requester, const struct cup *cup, int seconds)
{
    static const char *const columns[] = {"id",       "title", "league", "organiser", "state",
                                          "champion", "next",  "invite", NULL};
    static const char *const entrant_columns[] = {"place", "name", "status", NULL};
    static const char *const heat_columns[] = {"stage", "heat", "name", "points",
                                               "rank",  "room", NULL};
    struct table summary = {.columns = columns};
    struct named_table lists[] = {{"entrants", {.columns = entrant_columns}},
                                  {"heats", {.columns = heat_columns}}};
    struct buffer out = {0};

    add_summary(&summary, &requester->connection->server->config, cup, seconds);
    add_entrants(&lists[0].table, cup);
    for (int heat = 0; heat < cup->heat_count; heat++)
        add_heat(&lists[1].table, cup, heat);
    table_print_with_lists(&summary, lists, COUNT(lists), requester->json, &out);
    command_reply(requester->connection, &out);
}

static void print_cups(const struct requester *requester, const struct cup_list *list)
{
    static const char *const columns[] = {"id",      "title",    "league",   "state",
                                          "players", "champion", "finished", NULL};
    struct table table = {.columns = columns};

    for (const struct cup_summary *cup = list->cups; cup < list->cups + list->cup_count; cup++) {
        table_text(&table, cup->code);
        table_text(&table, cup->title);
        table_text_if_any(&table, cup->league);
        table_text(&table, cup_state_names[cup->state]);
        table_number(&table, cup->players);
        table_text_if_any(&table, cup->champion);
        if (cup->finished_at)
            table_time(&table, cup->finished_at);
        else
            table_text_if_any(&table, "");
    }
    command_reply_rows(requester->connection, requester->json, &table, "cups",
                       "No cups yet. The command `cup open` opens one.");
}

void command_cups(struct command_context *context)
{
    const char *word = command_word(&context->rest);

    if (cup_is_code(word))
        query_cup(command_requester(context), word, command_print_cup);
    else
        query_cup_list(command_requester(context), word, print_cups);
}

static const char *const league_columns[] = {"league", "organiser", "cups", NULL};

static void add_league(struct table *table, const struct league_summary *league)
{
    table_text(table, league->name);
    table_text_if_any(table, league->organiser);
    table_number(table, league->cups);
}

static void print_leagues(const struct requester *requester, const struct cup_list *list)
{
    struct table table = {.columns = league_columns};

    for (int i = 0; i < list->league_count; i++)
        add_league(&table, &list->leagues[i]);
    command_reply_rows(requester->connection, requester->json, &table, "leagues",
                       "No leagues yet. The command `cup open --league NAME` founds one.");
}

static void print_league(const struct requester *requester, const struct league_table *league)
{
    static const char *const columns[] = {"rank", "name", "points", "cups", "titles", "best", NULL};
    struct table summary = {.columns = league_columns};
    struct named_table rows = {"table", {.columns = columns}};
    struct buffer out = {0};

    add_league(&summary, &league->league);
    for (const struct league_row *row = league->rows; row < league->rows + league->count; row++) {
        table_number(&rows.table, row->rank);
        table_text(&rows.table, row->name);
        table_number(&rows.table, row->points);
        table_number(&rows.table, row->cups);
        table_number(&rows.table, row->titles);
        table_number(&rows.table, row->best);
    }
    table_print_with_lists(&summary, &rows, 1, requester->json, &out);
    command_reply(requester->connection, &out);
}

void command_leagues(struct command_context *context)
{
    const char *name = command_word(&context->rest);

    if (name[0])
        query_league(command_requester(context), name, print_league);
    else
        query_cup_list(command_requester(context), "", print_leagues);
}

static void print_titles(const struct requester *requester, const struct profile *profile)
{
    static const char *const columns[] = {"won", "kind", "title", "players", NULL};
    struct table table = {.columns = columns};

    for (int i = 0; i < profile->titles.count; i++) {
        const struct won_title *title = &profile->titles.list[i];

        table_time(&table, title->won_at);
        table_text(&table, title->cup ? "cup" : "tournament");
        table_text_if_any(&table, title->name);
        table_number(&table, title->players);
    }
    command_reply_rows(requester->connection, requester->json, &table, "titles", "No titles yet.");
}

void command_titles(struct command_context *context)
{
    query_profile(command_requester(context), command_word(&context->rest), print_titles);
}

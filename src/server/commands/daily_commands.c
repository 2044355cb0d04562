/* The text command that shows the day's challenge and its leaderboard. */
#include "server/commands/commands.h"

#include "base/day.h"
#include "server/queries/daily_queries.h"

static void add_runs(struct table *table, const struct daily_board *board)
{
    for (int i = 0; i < board->count; i++) {
        const struct daily_result *result = &board->runs[i].result;

        table_number(table, i + 1);
        table_text(table, board->runs[i].name);
        table_number(table, result->score);
        table_flag(table, result->won);
        table_number(table, result->kills);
        table_number(table, result->ticks / TICKS_PER_SECOND);
    }
}

static void print_daily(const struct requester *requester, const struct daily_board *board)
{
    static const char *const columns[] = {"date",  "map",   "rules", "objective", "players",
                                          "tried", "score", "rank",  "streak",    NULL};
    static const char *const run_columns[] = {"rank",  "name",    "score", "won",
                                              "kills", "seconds", NULL};
    const struct setup *setup = &board->config.setup;
    struct table table = {.columns = columns};
    struct named_table runs = {"scores", {.columns = run_columns}};
    struct buffer out = {0};
    char date[DAY_TEXT_SIZE];

    table_text(&table, day_format(setup->challenge, date));
    table_text(&table, setup->map);
    table_text(&table, setup->rules);
    table_text(&table, objective_kinds[setup->objective].name);
    table_number(&table, board->players);
    table_flag(&table, board->tried);
    table_number(&table, board->own.score);
    table_number_if_any(&table, board->rank);
    table_number(&table, board->streak);
    add_runs(&runs.table, board);
    table_print_with_lists(&table, &runs, 1, requester->json, &out);
    command_reply(requester->connection, &out);
}

void command_daily(struct command_context *context)
{
    query_daily(command_requester(context), print_daily);
}

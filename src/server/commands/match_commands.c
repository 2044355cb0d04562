/* The text command that lists public rounds. */
#include "server/commands/commands.h"

#include "server/queries/match_queries.h"

static void add_names(struct table *table, const struct listed_match *match, bool only_winners)
{
    const char *names[MAX_PLAYERS];
    int count = 0;

    for (int seat = 0; seat < match->seats; seat++)
        if (match->won[seat] || !only_winners)
            names[count++] = match->players[seat];
    table_list(table, names, count);
}

static void print_matches(const struct requester *requester, const struct match_list *list)
{
    static const char *const columns[] = {"id",     "played",  "map",     "seconds",
                                          "replay", "winners", "players", NULL};
    struct table table = {.columns = columns};

    for (const struct listed_match *match = list->matches; match < list->matches + list->count;
         match++) {
        table_number(&table, match->id);
        table_time(&table, match->played_at);
        table_text(&table, match->map);
        table_number(&table, match->ticks / TICKS_PER_SECOND);
        table_flag(&table, match->has_replay);
        add_names(&table, match, true);
        add_names(&table, match, false);
    }
    command_reply_rows(requester->connection, requester->json, &table, NULL,
                       "No public rounds have been played yet.");
}

void command_matches(struct command_context *context)
{
    query_matches(command_requester(context), command_word(&context->rest), print_matches);
}

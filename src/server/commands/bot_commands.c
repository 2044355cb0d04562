/* The text commands for outside bots. */
#include "server/commands/commands.h"
#include "server/login/bot_login.h"
#include "server/records/bots.h"

struct ladder_query {
    struct query base;
    struct bot_ladder ladder;
};

static const char *run_ladder(struct db *db, struct query *base)
{
    bots_read_ladder(db, &((struct ladder_query *)base)->ladder);
    return NULL;
}

static void print_ladder(const struct query *base)
{
    static const char *const columns[] = {"rank", "name", "kind", "rating", "rounds", "wins", NULL};
    const struct bot_ladder *ladder = &((const struct ladder_query *)base)->ladder;
    struct table table = {.columns = columns};

    for (int i = 0; i < ladder->count; i++) {
        const struct bot_record *record = &ladder->list[i];

        table_number_if_any(&table, record->rating ? i + 1 : 0);
        table_text(&table, record->name);
        table_text(&table, record->built_in ? "built-in" : "bot");
        table_number_if_any(&table, record->rating);
        table_number(&table, record->rounds);
        table_number(&table, record->wins);
    }
    command_reply_rows(base->requester.connection, base->requester.json, &table, "scores", "");
}

void command_bot_scores(struct command_context *context)
{
    static const struct query_type type = {sizeof(struct ladder_query), .run = run_ladder,
                                           .answer = print_ladder};
    struct ladder_query query = {.base = {.type = &type, .requester = command_requester(context)}};

    query_submit(&query.base);
}

void command_bot(struct command_context *context)
{
    bot_login_begin(context->connection);
}

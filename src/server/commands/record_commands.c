/* The text commands that show or delete players' records. */
#include "server/commands/commands.h"

#include <limits.h>
#include <string.h>

#include "base/parse.h"
#include "server/queries/player_queries.h"
#include "server/queries/replay_queries.h"

#define RECORD_COLUMNS "rank", "name", "rating", "rounds", "rated", "wins", "kills", "deaths"

static void add_record(struct table *table, const struct record *record)
{
    table_number_if_any(table, record->rank);
    table_text(table, record->name);
    table_number_if_any(table, record->rating);
    table_number(table, record->rounds);
    table_number(table, record->rated_rounds);
    table_number(table, record->wins);
    table_number(table, record->kills);
    table_number(table, record->deaths);
}

static void print_scores(const struct requester *requester, const struct leaderboard *leaders)
{
    /* Scripts may split the text by its columns, so only JSON gains any. */
    static const char *const columns[] = {RECORD_COLUMNS, NULL};
    static const char *const fields[] = {RECORD_COLUMNS, "provisional", NULL};
    struct table table = {.columns = requester->json ? fields : columns};

    for (int i = 0; i < leaders->count; i++) {
        add_record(&table, &leaders->list[i]);
        if (requester->json)
            table_flag(&table, record_is_provisional(&leaders->list[i]));
    }
    command_reply_rows(requester->connection, requester->json, &table, "scores",
                       "No scores yet. Play a round with an SSH key to be the first.");
}

void command_scores(struct command_context *context)
{
    const char *word = command_word(&context->rest);

    if (!word[0])
        query_leaderboard(command_requester(context), print_scores);
    else if (strcmp(word, "--bots") == 0)
        command_bot_scores(context);
    else
        command_fail(context->connection, STATUS_USAGE, "usage: scores [--bots] [--json]");
}

static void print_profile(const struct requester *requester, const struct profile *profile)
{
    static const char *const columns[] = {RECORD_COLUMNS, "chains",      "since", "provisional",
                                          "cups",         "tournaments", NULL};
    struct table table = {.columns = columns};

    add_record(&table, &profile->record);
    table_number(&table, profile->record.chains);
    table_time(&table, profile->since);
    table_flag(&table, record_is_provisional(&profile->record));
    table_number(&table, profile->titles.cups);
    table_number(&table, profile->titles.tournaments);
    command_reply_one(requester->connection, requester->json, &table);
}

void command_profile(struct command_context *context)
{
    query_profile(command_requester(context), command_word(&context->rest), print_profile);
}

static void print_replays(const struct requester *requester, const struct profile *profile)
{
    static const char *const columns[] = {"id",    "played", "map",    "seconds", "place",
                                          "seats", "rated",  "change", NULL};
    struct table table = {.columns = columns};

    for (int i = 0; i < profile->replay_count; i++) {
        const struct replay_entry *entry = &profile->replays[i];

        table_number(&table, entry->id);
        table_time(&table, entry->played_at);
        table_text(&table, entry->map);
        table_number(&table, entry->ticks / TICKS_PER_SECOND);
        table_number(&table, entry->place);
        table_number(&table, entry->seats);
        table_flag(&table, entry->rated);
        table_number(&table, entry->change);
    }
    command_reply_rows(requester->connection, requester->json, &table, "replays",
                       "You have no replays yet.");
}

void command_replays(struct command_context *context)
{
    query_profile(command_requester(context), "", print_replays);
}

static void print_replay(const struct requester *requester, const struct buffer *replay)
{
    struct buffer out = {0};

    buffer_add(&out, replay->data, replay->length);
    command_reply(requester->connection, &out);
}

void command_replay(struct command_context *context)
{
    const char *word = command_word(&context->rest);
    struct error error;
    int id = 0;

    if (strcmp(word, "last") == 0 || parse_int(word, 1, INT_MAX, &id, &error))
        query_replay(command_requester(context), (uint32_t)id, print_replay);
    else
        command_fail(context->connection, STATUS_USAGE, "replay: %s", error.text);
}

static void print_forgotten(const struct requester *requester)
{
    command_reply_text(requester->connection, requester->json, "Your record has been deleted.");
}

void command_forget(struct command_context *context)
{
    if (strcmp(command_word(&context->rest), "--yes") == 0)
        query_forget(command_requester(context), print_forgotten);
    else
        command_fail(context->connection, STATUS_USAGE,
                     "this deletes your name, rating, progress and replays for good: "
                     "say 'forget --yes' if you mean it");
}

/* The text commands for the codes that players choose: `room keep`, `league delete` and so on. */
#include "server/commands/commands.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "hub/code.h"
#include "server/login/welcome.h"
#include "server/queries/code_queries.h"

static void add_invite(struct table *table, const struct requester *requester, const char *name)
{
    char invite[INVITE_SIZE], line[2 * INVITE_SIZE];

    welcome_invite(&requester->connection->server->config, invite);
    snprintf(line, sizeof line, "ssh -t %s join %s", invite, name);
    table_text(table, line);
}

static void print_kept(const struct requester *requester, const char *name)
{
    static const char *const columns[] = {"room", "invite", NULL};
    struct table table = {.columns = columns};

    table_text(&table, name);
    add_invite(&table, requester, name);
    command_reply_one(requester->connection, requester->json, &table);
}

static void run_keep(struct command_context *context)
{
    struct kept_room kept = {0};
    struct error error;

    if (!code_choose(kept.name, command_word(&context->rest), &error)) {
        command_fail(context->connection, STATUS_USAGE, "%s", error.text);
        return;
    }
    room_config_default(&kept.config, MODE_BATTLE, ACCESS_PRIVATE);
    text_copy(kept.config.title, sizeof kept.config.title, kept.name);
    query_keep_room(command_requester(context), &kept, false, print_kept);
}

static void print_rooms(const struct requester *requester, const struct kept_room_list *list)
{
    static const char *const columns[] = {"room", "title", "private", "damaged", "invite", NULL};
    struct table table = {.columns = columns};

    for (const struct kept_room *kept = list->rooms; kept < list->rooms + list->count; kept++) {
        table_text(&table, kept->name);
        table_text(&table, kept->config.title);
        table_flag(&table, kept->config.access == ACCESS_PRIVATE);
        table_flag(&table, kept->damaged);
        add_invite(&table, requester, kept->name);
    }
    command_reply_rows(requester->connection, requester->json, &table, "rooms",
                       "You keep no rooms.");
}

static void run_list(struct command_context *context)
{
    query_kept_rooms(command_requester(context), print_rooms);
}

static void print_deleted(const struct requester *requester, const char *name)
{
    command_reply_text(requester->connection, requester->json, "Deleted %s.", name);
}

static void run_delete_room(struct command_context *context)
{
    query_delete_room(command_requester(context), command_word(&context->rest), print_deleted);
}

void command_room(struct command_context *context)
{
    static const struct command_spec commands[] = {
        {"keep", "NAME", NULL, 1, 1, run_keep},
        {"list", "", NULL, 0, 0, run_list},
        {"delete", "NAME", NULL, 1, 1, run_delete_room},
    };

    command_dispatch(context, "room ", commands, COUNT(commands));
}

static void run_delete_league(struct command_context *context)
{
    const char *name = command_word(&context->rest);

    if (strcmp(command_word(&context->rest), "--yes") == 0)
        query_delete_league(command_requester(context), name, print_deleted);
    else
        command_fail(context->connection, STATUS_USAGE,
                     "this deletes the league's table for good: add --yes if you mean it");
}

void command_league(struct command_context *context)
{
    static const struct command_spec commands[] = {
        {"delete", "NAME --yes", NULL, 1, 2, run_delete_league},
    };

    command_dispatch(context, "league ", commands, COUNT(commands));
}

/* The text commands for a record's keys: a player's own, and an admin's. */
#include "server/commands/commands.h"

#include "base/text.h"
#include "server/commands/admin_target.h"
#include "server/login/welcome.h"
#include "server/queries/key_queries.h"

static void print_keys(const struct requester *requester, const struct key_list *list)
{
    static const char *const columns[] = {"key", "since", "current", NULL};
    struct table table = {.columns = columns};

    for (int i = 0; i < list->count; i++) {
        table_text(&table, list->keys[i].fingerprint);
        table_time(&table, list->keys[i].since);
        table_flag(&table, list->keys[i].current);
    }
    command_reply_rows(requester->connection, requester->json, &table, "keys", "");
}

void command_keys(struct command_context *context)
{
    query_keys(command_requester(context), command_word(&context->rest), print_keys);
}

static void print_code(const struct requester *requester, const char *code)
{
    struct table table = {.columns = (const char *const[]){"code", NULL}};
    char invite[INVITE_SIZE];

    if (requester->json) {
        table_text(&table, code);
        command_reply_one(requester->connection, true, &table);
        return;
    }
    welcome_invite(&requester->connection->server->config, invite);
    command_reply_text(requester->connection, false,
                       "%s\nShow it to nobody. Within %d minutes, run this with your other key:\n"
                       "  ssh %s link %s",
                       code, LINK_CODE_MINUTES, invite, code);
}

static void print_loss(const struct requester *requester, const char *loss)
{
    command_fail(requester->connection, STATUS_FAILED, "%s Add --yes if you mean it.", loss);
}

void command_link(struct command_context *context)
{
    struct link_params params = {.confirmed = command_take_flag(&context->rest, "--yes"),
                                 .ask = print_loss};

    text_copy(params.key, sizeof params.key, context->connection->greeting.key);
    text_copy(params.code, sizeof params.code, command_word(&context->rest));
    if (*context->rest || (params.confirmed && !params.code[0]))
        command_fail(context->connection, STATUS_USAGE, "usage: link %s", context->spec->usage);
    else if (params.code[0])
        query_link(command_requester(context), &params, command_print_outcome);
    else
        query_link_code(command_requester(context), print_code);
}

void command_unlink(struct command_context *context)
{
    query_unlink(command_requester(context), command_word(&context->rest), false,
                 command_print_outcome);
}

void command_admin_link(struct command_context *context)
{
    struct link_params params = {.confirmed = command_take_flag(&context->rest, "--yes"),
                                 .ask = print_loss};

    text_copy(params.name, sizeof params.name, command_word(&context->rest));
    text_copy(params.key, sizeof params.key, command_word(&context->rest));
    if (*context->rest || !admin_is_fingerprint(params.key)) {
        command_fail(context->connection, STATUS_USAGE,
                     "usage: admin link %s, where KEY is as `ssh-keygen -l` prints it (SHA256:...)",
                     context->spec->usage);
        return;
    }
    admin_log(context, params.name, params.key);
    query_link(command_requester(context), &params, command_print_outcome);
}

void command_admin_unlink(struct command_context *context)
{
    const char *key = command_word(&context->rest);

    admin_log(context, key, "");
    query_unlink(command_requester(context), key, true, command_print_outcome);
}

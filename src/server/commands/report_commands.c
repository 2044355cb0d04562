/* The text commands with which a player reports another, and an admin reads and closes reports. */
#include "server/commands/commands.h"

#include <limits.h>
#include <stdlib.h>

#include "server/commands/admin_target.h"
#include "server/queries/report_queries.h"

void command_report(struct command_context *context)
{
    const char *name = command_word(&context->rest);

    query_report(command_requester(context), name, context->rest, command_print_outcome);
}

struct reports_query {
    struct query base;
    struct report_list *list;
};

static const char *run_reports(struct db *db, struct query *base)
{
    struct reports_query *query = (struct reports_query *)base;

    query->list = malloc(sizeof *query->list);
    if (!query->list)
        return "The server is out of memory.";
    reports_list(db, query->list);
    return NULL;
}

static void add_report(struct table *table, const struct player_report *report)
{
    table_number(table, report->id);
    table_time(table, report->reported_at);
    table_text(table, report->name);
    table_text_if_any(table, report->key);
    table_text_if_any(table, report->reporter);
    table_text_if_any(table, report->reporter_key);
    table_text_if_any(table, report->reason);
}

#define REPORT_COLUMNS "id", "reported", "name", "key", "reporter", "reporter_key", "reason"

static void print_reports(const struct query *base)
{
    static const char *const columns[] = {REPORT_COLUMNS, NULL};
    static const char *const fields[] = {REPORT_COLUMNS, "chat", NULL};
    const struct report_list *list = ((const struct reports_query *)base)->list;
    const struct requester *requester = &base->requester;
    struct table table = {.columns = requester->json ? fields : columns};
    struct buffer out = {0};

    for (int i = 0; i < list->count; i++) {
        add_report(&table, &list->reports[i]);
        if (requester->json) {
            table_text(&table, list->reports[i].chat);
        } else {
            table_print_one(&table, false, &out);
            buffer_printf(&out, "%s%s\n", list->reports[i].chat[0] ? "recent chat:\n" : "",
                          list->reports[i].chat);
        }
    }
    if (requester->json || list->count == 0)
        table_print(&table, "reports", "No reports are waiting.", requester->json, &out);
    command_reply(requester->connection, &out);
}

static void release_reports(struct query *base)
{
    free(((struct reports_query *)base)->list);
}

void command_admin_reports(struct command_context *context)
{
    static const struct query_type type = {sizeof(struct reports_query), .run = run_reports,
                                           .answer = print_reports, .release = release_reports};
    struct reports_query query = {.base = {.type = &type, .requester = command_requester(context)}};

    query_submit(&query.base);
}

struct close_action {
    struct action base;
    int id;
};

static const char *run_close(struct db *db, struct query *base)
{
    struct close_action *action = (struct close_action *)base;

    if (!reports_delete(db, action->id))
        return "There is no such report: see admin reports.";
    return action_done(db, &action->base, 0, "Report %d is closed.", action->id);
}

void command_admin_close(struct command_context *context)
{
    static const struct query_type type = ACTION_TYPE(struct close_action, run_close);
    struct close_action action = {.base = {{.type = &type, .requester = command_requester(context)},
                                           .answer = command_print_outcome}};
    const char *word = command_word(&context->rest);
    struct error error;

    if (!parse_int(word, 1, INT_MAX, &action.id, &error)) {
        command_fail(context->connection, STATUS_USAGE, "admin close: %s", error.text);
        return;
    }
    admin_log(context, word, "");
    query_submit(&action.base.base);
}

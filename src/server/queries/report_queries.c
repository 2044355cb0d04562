#include "server/queries/report_queries.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/log.h"
#include "base/text.h"
#include "proto/network_address.h"
#include "server/cluster/peers.h"
#include "server/records/players.h"

void report_note_chat(struct connection *connection, const struct chat *chat)
{
    char line[PLAYER_NAME_SIZE + CHAT_SIZE + 4];
    char *lines = connection->recent_chat;
    const char *kept = lines;
    size_t length = (size_t)snprintf(line, sizeof line, "%s: %s\n", chat->name, chat->text);

    while (strlen(kept) + length >= RECENT_CHAT_SIZE)
        kept += strcspn(kept, "\n") + 1;
    memmove(lines, kept, strlen(kept) + 1);
    memcpy(lines + strlen(lines), line, length + 1);
}

struct report_action {
    struct action base;
    struct player_report report;
};

/* Fills in a record's name, and the key that stands for it. */
static void name_record(struct db *db, int64_t player, char *name, char *key)
{
    struct profile profile = {0};

    players_read_unranked(db, player, &profile);
    text_copy(name, PLAYER_NAME_SIZE, profile.record.name);
    players_key(db, player, key);
}

static const char *run_report(struct db *db, struct query *base)
{
    struct report_action *action = (struct report_action *)base;
    struct player_report *report = &action->report;
    int64_t own = players_by_key(db, base->requester.key);
    int64_t other =
        report->key[0] ? players_by_key(db, report->key) : players_by_name(db, report->name);

    if (!other && !report->key[0])
        return action_refuse(&action->base, "Nobody here is called %s.", report->name);
    if (own && own == other)
        return "You cannot report yourself.";
    if (own)
        name_record(db, own, report->reporter, report->reporter_key);
    if (other)
        name_record(db, other, report->name, report->key);

    const char *refusal = reports_store(db, report);

    return refusal ? refusal
                   : action_done(db, &action->base, 0,
                                 "The admins have your report of %s, with the recent chat.",
                                 report->name);
}

static void tell_admins(struct server *server, const struct query *base)
{
    const struct player_report *report = &((const struct report_action *)base)->report;
    const struct connection *reporter = base->requester.connection;
    char words[CHAT_SIZE];

    log_event("report", reporter ? reporter->greeting.address : "", base->requester.key, "name",
              report->name, "text", report->reason, NULL);
    snprintf(words, sizeof words, "%s has been reported: see admin reports", report->name);
    for (struct connection *it = server->connections; it; it = it->next)
        if (it->state == CONNECTION_CLIENT && connection_is_admin(it))
            connection_notify(it, words);
}

static const char *key_or_network(const struct connection *connection)
{
    return connection->greeting.key[0] ? connection->greeting.key : connection->network;
}

/* A text command has seen no chat, but a client of the same key may have. */
static const struct connection *find_chat_source(const struct connection *reporter)
{
    if (reporter->state == CONNECTION_CLIENT || !reporter->greeting.key[0])
        return reporter;
    for (const struct connection *it = reporter->server->connections; it; it = it->next)
        if (it->state == CONNECTION_CLIENT && strcmp(it->greeting.key, reporter->greeting.key) == 0)
            return it;
    return reporter;
}

/* Those with keys are found by their records. */
static void name_guest_elsewhere(const struct server *server, struct player_report *report)
{
    const struct listed_person *person = peers_person(server, report->name);
    char network[ADDRESS_SIZE];

    if (person && !person->key[0] && address_network(person->address, network))
        text_copy(report->key, sizeof report->key, network);
}

void query_report(struct requester requester, const char *name, const char *reason,
                  action_answer *answer)
{
    static const struct query_type type = {sizeof(struct report_action), .writes = true,
                                           .run = run_report, .committed = tell_admins,
                                           .answer = action_reply};
    const struct connection *source = find_chat_source(requester.connection);
    const struct connection *other = connection_by_name(source->server, name);
    struct report_action action = {{{.type = &type, .requester = requester}, .answer = answer},
                                   {.reported_at = (uint64_t)time(NULL)}};
    struct player_report *report = &action.report;

    text_copy(report->reporter, sizeof report->reporter, source->identity.name);
    text_copy(report->reporter_key, sizeof report->reporter_key, key_or_network(source));
    text_copy(report->name, sizeof report->name, other ? other->identity.name : name);
    text_copy(report->key, sizeof report->key, other ? key_or_network(other) : "");
    if (!other)
        name_guest_elsewhere(source->server, report);
    text_copy(report->chat, sizeof report->chat, source->recent_chat);
    if (!name[0])
        requester.refuse(&requester, "Report whom? Give a name, and then the reason.");
    else if (other == source)
        requester.refuse(&requester, "You cannot report yourself.");
    else if (!text_copy(report->reason, sizeof report->reason, reason))
        requester.refuse(&requester, "The reason is too long: keep it under 400 bytes.");
    else
        query_submit(&action.base.base);
}

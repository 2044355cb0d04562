#include "server/login/admission.h"

#include <stdio.h>

#include "base/log.h"
#include "base/text.h"
#include "server/login/first_key.h"

static bool refuse(struct connection *connection, const char *cause, const char *words)
{
    log_event("refused", connection->greeting.address, connection->greeting.key, "why", cause,
              NULL);
    counters_add_refusal(&connection->server->counters, cause);
    connection_dismiss(connection, words);
    return false;
}

static bool is_member(const struct connection *connection)
{
    const struct server *server = connection->server;

    return !server->config.members[0] || connection_is_admin(connection) ||
           server->options.is_member(server->options.context, connection->greeting.key);
}

bool admission_check(struct connection *connection)
{
    const struct ban *ban = connection_ban(connection, BAN_LOGIN);
    const char *key = connection->greeting.key;
    char words[CHAT_SIZE];

    if (ban) {
        bans_explain(ban, words, sizeof words);
        return refuse(connection, "banned", words);
    }
    if (!is_member(connection)) {
        snprintf(words, sizeof words,
                 "This server is for its members, and you came with %s%s. To choose a key, use ssh "
                 "-o IdentitiesOnly=yes -i FILE",
                 key[0] ? "the key " : "no key", key);
        return refuse(connection, "not a member", words);
    }
    return key[0] || connection->server->config.guests ||
           refuse(connection, "no guests",
                  "This server takes no guests. Connect with an SSH key: ssh-keygen makes one.");
}

static bool is_coming_back(const struct connection *connection)
{
    struct hub *hub = connection->server->hub;
    struct identity who = connection->identity;

    text_copy(who.key, sizeof who.key,
              connection->first_key[0] ? connection->first_key : connection->greeting.key);
    return hub_find_absent(hub, &who) || hub_prepare_resume(hub, &who);
}

static bool is_forwarded_player(const struct connection *connection)
{
    return connection->state == CONNECTION_FORWARDED && !connection->greeting.command[0];
}

/* Its place in the queue, from 1; or 0 if there is room for it and for all who came before. */
static int place_in_queue(const struct connection *connection)
{
    const struct server *server = connection->server;
    int inside = 0, ahead = 0;

    for (const struct connection *it = server->connections; it; it = it->next) {
        if (it == connection || it->awaits_other_links ||
            (it->state != CONNECTION_LOGIN && it->state != CONNECTION_CLIENT &&
             !is_forwarded_player(it)))
            continue;
        inside += !it->queued;
        ahead += it->queued && (!connection->queued || it->serial < connection->serial);
    }
    if (!server->config.max_players || inside + ahead < server->config.max_players ||
        connection_is_admin(connection) || is_coming_back(connection))
        return 0;
    return ahead + 1;
}

bool admission_take_turn(struct connection *connection)
{
    int place = place_in_queue(connection);
    bool is_past_queue = place > connection->server->config.max_queue;
    bool awaits_key = connection->greeting.key[0] && !connection->first_key[0];

    if (is_past_queue && !awaits_key)
        return refuse(connection, "server full",
                      "The server is full. Please try again in a while.");
    if (!connection->queued && place > 0 && awaits_key)
        first_key_look_up(connection, connection->greeting.key);
    if (!connection->queued && place > 0 && !is_past_queue)
        log_event("queued", connection->greeting.address, connection->greeting.key, NULL);
    connection->queued = place > 0;
    if (connection->queued && !is_past_queue)
        connection_send(connection, &(struct message){MESSAGE_QUEUED, .id = (uint32_t)place});
    return !connection->queued;
}

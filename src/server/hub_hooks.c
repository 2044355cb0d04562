#include "server/hub_hooks.h"

#include "server/cluster/peers.h"
#include "server/connection.h"
#include "server/jobs/daily_queue.h"
#include "server/jobs/room_queue.h"
#include "server/jobs/round_queue.h"
#include "server/jobs/title_queue.h"
#include "server/queries/report_queries.h"

static void send_whole_lobby(struct connection *connection, const struct message *own)
{
    struct message whole = *own;

    peers_add_lobbies(connection->server, &whole.lobby);
    connection_send(connection, &whole);
}

static void hook_send(void *peer, const struct message *message)
{
    if (message->type == MESSAGE_CHAT && message->chat.kind == CHAT_SAID)
        report_note_chat(peer, &message->chat);
    (message->type == MESSAGE_LOBBY ? send_whole_lobby : connection_send)(peer, message);
}

static bool hook_is_used_elsewhere(void *server, const char *code)
{
    return peers_with_code(server, code) != NULL;
}

static const struct identity *hook_find_elsewhere(void *server, const char *name)
{
    const struct listed_person *person = peers_person(server, name);

    return person ? &person->identity : NULL;
}

static const struct identity *hook_in_lobby_elsewhere(void *server, int nth)
{
    const struct listed_person *person = peers_in_lobby(server, nth);

    return person ? &person->identity : NULL;
}

static void hook_said_in_lobby(void *server, const struct identity *who, const char *line)
{
    peers_tell(server, NEWS_CHAT, who, line);
}

static bool hook_is_behind(void *peer)
{
    return connection_is_behind(peer);
}

static void hook_dismiss(void *peer, const char *why)
{
    connection_dismiss(peer, why);
}

static void hook_round_finished(void *context, const struct round_report *report)
{
    round_queue_add(context, report);
    title_queue_add_tournament(context, report);
    daily_queue_add(context, report);
}

static void hook_cup_finished(void *context, const struct cup *cup)
{
    title_queue_add_cup(context, cup);
}

struct hub_hooks hub_hooks_of(struct server *server)
{
    return (struct hub_hooks){.context = server,
                              .send = hook_send,
                              .is_behind = hook_is_behind,
                              .dismiss = hook_dismiss,
                              .random_u64 = server_random,
                              .save_room = room_queue_add,
                              .is_used_elsewhere = hook_is_used_elsewhere,
                              .said_in_lobby = hook_said_in_lobby,
                              .find_elsewhere = hook_find_elsewhere,
                              .in_lobby_elsewhere = hook_in_lobby_elsewhere,
                              .cup_finished = hook_cup_finished,
                              .round_finished = hook_round_finished};
}

#include "server/requests/cup_requests.h"

#include "base/text.h"
#include "hub/code.h"
#include "hub/cups.h"
#include "server/cluster/peers.h"
#include "server/queries/code_queries.h"
#include "server/queries/cup_queries.h"

static void send_stored_cup(const struct requester *requester, const struct cup *cup, int seconds)
{
    struct message message = {.type = MESSAGE_CUP,
                              .cup = {*cup, seconds, .entrant = NO_ENTRANT, .arrived = true}};

    cup_drop_keys(&message.cup.cup);
    connection_send(requester->connection, &message);
}

void request_join(struct requester requester, const struct request *request)
{
    const struct hub *hub = requester.connection->server->hub;
    bool is_open = cups_find(hub, request->text) || kept_room_is_open(hub, request->text);
    char name[ROOM_CODE_SIZE];
    struct error error;

    if (!is_open && cup_is_code(request->text))
        query_cup(requester, request->text, send_stored_cup);
    else if (!is_open && code_choose(name, request->text, &error))
        query_join(requester, name);
    else
        hub_receive(requester.connection->member, request);
}

static void name_room(const struct requester *requester, const char *name)
{
    peers_tell(requester->connection->server, NEWS_ROOM_NAME, NULL, name);
    kept_room_name(requester->connection->member, name);
}

void request_keep_room(struct requester requester, const struct request *request)
{
    struct member *member = requester.connection->member;
    struct kept_room kept;
    struct error error;

    if (!kept_room_describe(member, &kept, &error) ||
        (request->text[0] && !code_choose(kept.name, request->text, &error)))
        requester.refuse(&requester, error.text);
    else if (request->text[0])
        query_keep_room(requester, &kept, true, name_room);
    else
        query_delete_room(requester, hub_room_of(member), NULL);
}

static void enter_cup(const struct requester *requester, const struct cup *cup, int seconds)
{
    struct request request = {.type = REQUEST_JOIN};

    (void)seconds;
    text_copy(request.text, sizeof request.text, cup->code);
    hub_receive(requester->connection->member, &request);
}

void request_open_cup(struct requester requester, const struct request *request)
{
    query_open_cup(requester, &request->cup_config, enter_cup);
}

static void send_cup_list(const struct requester *requester, const struct cup_list *list)
{
    connection_send(requester->connection,
                    &(struct message){.type = MESSAGE_CUP_LIST, .cup_list = *list});
}

void request_cup_list(struct requester requester, const struct request *request)
{
    (void)request;
    query_cup_list(requester, "", send_cup_list);
}

static void send_league(const struct requester *requester, const struct league_table *table)
{
    connection_send(requester->connection,
                    &(struct message){.type = MESSAGE_LEAGUE, .league = *table});
}

void request_league(struct requester requester, const struct request *request)
{
    query_league(requester, request->text, send_league);
}

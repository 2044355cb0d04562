#include "server/cluster/summary.h"

#include "base/text.h"
#include "hub/cups.h"

static void add_person(void *out, const struct identity *identity, const char *room, void *peer)
{
    const struct connection *connection = peer;
    struct listed_person person = {*identity, .connected = connection != NULL};

    text_copy(person.room, sizeof person.room, room);
    if (connection) {
        person.muted = connection_is_muted(connection);
        person.since = connection->state_since;
        text_copy(person.key, sizeof person.key, connection->greeting.key);
        text_copy(person.address, sizeof person.address, connection->greeting.address);
    }
    summary_put_person(out, &person);
}

static void add_code(void *out, const char *code)
{
    summary_put_code(out, code);
}

void summary_write(const struct server *server, bool moving, struct buffer *out)
{
    struct summary head = {.drained = server->drained, .moving = moving};

    hub_lobby(server->hub, &head.lobby);
    cups_list(server->hub, "", "", &head.cups);
    summary_put_head(out, &head);
    hub_each_code(server->hub, add_code, out);
    hub_each_person(server->hub, add_person, out);
    summary_put_end(out);
}

struct arrival arrival_of(const struct connection *connection, bool logged_in)
{
    struct arrival arrival = {.greet = {.type = REQUEST_GREET, .greeting = connection->greeting},
                              .has_relay = connection->has_relay,
                              .logged_in = logged_in,
                              .identity = connection->identity,
                              .player = connection->player,
                              .muted_until = connection->muted_until};

    if (connection->member)
        hub_get_ignored(connection->member, &arrival.ignored);
    return arrival;
}

void arrival_apply(const struct arrival *arrival, struct connection *connection)
{
    connection->identity = arrival->identity;
    connection->player = arrival->player;
    connection->muted_until = arrival->muted_until;
}

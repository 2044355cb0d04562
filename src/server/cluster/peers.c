#include "server/cluster/peers.h"

#include <string.h>

#include "base/text.h"
#include "base/time_units.h"
#include "hub/player_name.h"
#include "proto/network_address.h"
#include "proto/version.h"

bool cluster_is_held(const struct server *server)
{
    return server->cluster && server->cluster->held;
}

struct peer *peers_of(const struct server *server)
{
    return server->cluster ? server->cluster->peers : NULL;
}

struct peer *peers_find(const struct server *server, int64_t id)
{
    struct peer *peer = peers_of(server);

    while (peer && peer->node.id != id)
        peer = peer->next;
    return peer;
}

bool peer_is_reachable(const struct peer *peer)
{
    return peer->summary_is_fresh && clock_ms() - peer->confirmed_us / US_PER_MS < ANSWER_MS;
}

bool peer_is_active(const struct peer *peer)
{
    return peer_is_reachable(peer) && !peer->summary.drained;
}

bool peers_any_active(const struct server *server)
{
    for (const struct peer *peer = peers_of(server); peer; peer = peer->next)
        if (peer_is_active(peer))
            return true;
    return false;
}

struct peer *peers_with_code(const struct server *server, const char *code)
{
    for (struct peer *peer = peers_of(server); peer; peer = peer->next)
        for (int i = 0; i < peer->summary.code_count; i++)
            if (name_same(peer->summary.codes[i], code))
                return peer;
    return NULL;
}

const struct listed_person *peer_person(const struct peer *peer, const char *name)
{
    for (int i = 0; i < peer->summary.person_count; i++)
        if (peer->summary.people[i].connected &&
            name_same(peer->summary.people[i].identity.name, name))
            return &peer->summary.people[i];
    return NULL;
}

const struct listed_person *peers_person(const struct server *server, const char *name)
{
    const struct listed_person *person = NULL;

    for (const struct peer *peer = peers_of(server); peer && !person; peer = peer->next)
        if (peer_is_reachable(peer))
            person = peer_person(peer, name);
    return person;
}

const struct listed_person *peers_in_lobby(const struct server *server, int nth)
{
    for (const struct peer *peer = peers_of(server); peer; peer = peer->next)
        for (int i = 0; i < peer->summary.person_count; i++)
            if (!peer->summary.people[i].room[0] && nth-- == 0)
                return &peer->summary.people[i];
    return NULL;
}

void peers_add_lobbies(const struct server *server, struct lobby *lobby)
{
    for (const struct peer *peer = peers_of(server); peer; peer = peer->next) {
        const struct lobby *theirs = &peer->summary.lobby;

        lobby->online = min_int(lobby->online + theirs->online, CROWD_MAX);
        lobby->playing = min_int(lobby->playing + theirs->playing, CROWD_MAX);
        for (int i = 0; i < theirs->room_count && lobby->room_count < LOBBY_ROOMS; i++)
            lobby->rooms[lobby->room_count++] = theirs->rooms[i];
        for (int i = 0; i < theirs->person_count && lobby->person_count < LOBBY_PEOPLE; i++)
            lobby->people[lobby->person_count++] = theirs->people[i];
    }
}

void peers_add_cups(const struct server *server, const char *league, struct cup_list *list)
{
    for (const struct peer *peer = peers_of(server); peer; peer = peer->next) {
        const struct cup_list *theirs = &peer->summary.cups;

        for (int i = 0; i < theirs->cup_count && list->cup_count < CUP_LIST_MAX; i++)
            if (!league[0] || name_same(league, theirs->cups[i].league))
                list->cups[list->cup_count++] = theirs->cups[i];
    }
}

void peers_tell(const struct server *server, enum news_kind kind, const struct identity *who,
                const char *text)
{
    struct news news = {.kind = kind};
    uint8_t bytes[2 * sizeof news];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    if (who)
        news.who = *who;
    text_copy(news.text, sizeof news.text, text);
    news_wire(&wire, &news);
    for (const struct peer *peer = peers_of(server); peer; peer = peer->next)
        if (peer->link)
            node_link_send(peer->link, NODE_NEWS, bytes, wire.at);
}

static bool has_key_or_network(const struct listed_person *person, const char *wanted)
{
    char network[ADDRESS_SIZE];

    return strcmp(person->key, wanted) == 0 ||
           (address_network(person->address, network) && strcmp(network, wanted) == 0);
}

int peers_kick(const struct server *server, const char *key_or_network, const char *goodbye)
{
    struct identity who = {0};
    int count = 0;

    for (const struct peer *peer = peers_of(server); peer; peer = peer->next)
        for (int i = 0; i < peer->summary.person_count; i++)
            count += has_key_or_network(&peer->summary.people[i], key_or_network);
    text_copy(who.key, sizeof who.key, key_or_network);
    peers_tell(server, NEWS_KICK, &who, goodbye);
    return count;
}

struct node_link *peer_dial(const struct peer *peer)
{
    struct node_link *link = node_link_dial(&peer->cluster->links, &peer->node);
    uint8_t hello[sizeof(uint64_t) + sizeof(uint32_t)];
    struct wire wire = wire_writer(hello, sizeof hello);

    if (!link)
        return NULL;
    wire_u64(&wire, &(uint64_t){(uint64_t)peer->cluster->self.id});
    wire_u32(&wire, &(uint32_t){proto_version}, UINT32_MAX);
    node_link_send(link, NODE_HELLO, hello, sizeof hello);
    return link;
}

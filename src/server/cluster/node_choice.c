#include "server/cluster/node_choice.h"

#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "base/time_units.h"
#include "hub/directory.h"
#include "server/commands/command_context.h"

/* A new peer has sent no summary yet, and that of one which has just fallen silent may be stale. */
static bool is_in_doubt(const struct peer *peer)
{
    int64_t since = peer->has_summary ? peer->confirmed_us / US_PER_MS : peer->found_at;

    return !peer_is_reachable(peer) && clock_ms() - since < DEAD_MS + ANSWER_MS;
}

static bool is_unsettled(const struct cluster *cluster)
{
    for (const struct peer *peer = cluster->peers; peer; peer = peer->next)
        if (peer->summary.moving || is_in_doubt(peer))
            return true;
    return cluster->moving;
}

static uint64_t hash_for(int64_t node, const char *name)
{
    char folded[TEXT_FOLD_MAX];
    uint64_t weight = (uint64_t)node;

    text_fold(folded, sizeof folded, name);
    for (const char *at = folded; *at; at++)
        weight = rng_mix(weight, (unsigned char)*at);
    return weight;
}

/* Every node finds the same one for a name (rendezvous hashing), so a kept room opens only once. */
static struct peer *node_for_name(const struct cluster *cluster, const char *name)
{
    uint64_t most = cluster->server->drained ? 0 : hash_for(cluster->self.id, name);
    struct peer *best = NULL;

    for (struct peer *peer = cluster->peers; peer; peer = peer->next) {
        if (peer_is_active(peer) && hash_for(peer->node.id, name) >= most) {
            most = hash_for(peer->node.id, name);
            best = peer;
        }
    }
    return best;
}

/* For what could be anywhere: this node or, if it is drained, the one with the fewest people. */
static struct peer *usual_node(const struct cluster *cluster)
{
    struct peer *best = NULL;

    for (struct peer *peer = cluster->peers; peer && cluster->server->drained; peer = peer->next)
        if (peer_is_active(peer) &&
            (!best || peer->summary.person_count < best->summary.person_count))
            best = peer;
    return best;
}

static struct choice choose_for_code(const struct cluster *cluster, const char *code)
{
    struct peer *peer = peers_with_code(cluster->server, code);

    if (hub_has_code(cluster->server->hub, code))
        return (struct choice){0};
    if (peer)
        return (struct choice){.peer = peer};
    return (struct choice){node_for_name(cluster, code), .stay = true,
                           .unsettled = is_unsettled(cluster)};
}

static int best_to_watch(const struct lobby *lobby)
{
    int best = -1;

    for (int i = 0; i < lobby->room_count; i++)
        best = max_int(best, lobby->rooms[i].people + (lobby->rooms[i].playing ? MAX_PLAYERS : 0));
    return best;
}

static struct peer *busiest_node(const struct cluster *cluster)
{
    struct peer *best = usual_node(cluster);
    struct lobby own;

    hub_lobby(cluster->server->hub, &own);
    for (struct peer *peer = cluster->peers; peer; peer = peer->next)
        if (peer_is_active(peer) &&
            best_to_watch(&peer->summary.lobby) > best_to_watch(best ? &best->summary.lobby : &own))
            best = peer;
    return best;
}

/* Logins. */

struct search {
    const struct greeting *greeting;
    int best; /* claim so far */
};

enum { CLAIM_NONE, CLAIM_IN_LOBBY, CLAIM_IN_ROOM, CLAIM_SAME_CLIENT };

/* How good a reason a person on some node is for sending this login there. */
static int claim_of(const struct greeting *greeting, const struct identity *who, const char *room)
{
    if ((greeting->link_id && who->link_id == greeting->link_id) ||
        (greeting->token[0] && strcmp(who->token, greeting->token) == 0))
        return CLAIM_SAME_CLIENT;
    if (!greeting->key[0] || strcmp(who->key, greeting->key) != 0)
        return CLAIM_NONE;
    return room[0] ? CLAIM_IN_ROOM : CLAIM_IN_LOBBY;
}

static void note_claim(void *context, const struct identity *who, const char *room, void *peer)
{
    struct search *search = context;

    (void)peer;
    search->best = max_int(search->best, claim_of(search->greeting, who, room));
}

/* Only a place in a room is worth waiting for a node that does not answer. */
static int claim_of_peer(const struct peer *peer, const struct greeting *greeting)
{
    bool reachable = peer_is_reachable(peer);
    int best = CLAIM_NONE;

    for (int i = 0; i < peer->summary.person_count; i++) {
        const struct listed_person *person = &peer->summary.people[i];

        if (reachable || person->room[0])
            best = max_int(best, claim_of(greeting, &person->identity, person->room));
    }
    return best;
}

static struct choice choose_for_login(const struct cluster *cluster,
                                      const struct greeting *greeting)
{
    struct search search = {greeting, CLAIM_NONE};
    struct peer *best = NULL;

    hub_each_person(cluster->server->hub, note_claim, &search);
    for (struct peer *peer = cluster->peers; peer; peer = peer->next) {
        int claim = claim_of_peer(peer, greeting);

        if (claim > search.best) {
            search.best = claim;
            best = peer;
        }
    }
    if (search.best == CLAIM_NONE)
        return (struct choice){usual_node(cluster), .unsettled = is_unsettled(cluster)};
    return (struct choice){.peer = best};
}

/* Text commands. */

static struct peer *node_of_code(const struct cluster *cluster, const char *code)
{
    return hub_has_code(cluster->server->hub, code) ? NULL : peers_with_code(cluster->server, code);
}

static struct peer *node_of_player(const struct cluster *cluster, const char *name)
{
    struct peer *peer = cluster->peers;

    while (peer && !peer_person(peer, name))
        peer = peer->next;
    return peer;
}

static struct peer *node_at(const struct cluster *cluster, const char *address)
{
    struct peer *peer = cluster->peers;

    while (peer && strcmp(peer->node.address, address) != 0)
        peer = peer->next;
    return peer;
}

static struct peer *node_for_new_cup(const struct cluster *cluster, const char *title)
{
    (void)title;
    return usual_node(cluster);
}

/* Outside bots all go to one node, where they can meet. */
static struct peer *node_of_ladder(const struct cluster *cluster, const char *unused)
{
    (void)unused;
    return node_for_name(cluster, "ladder");
}

/* The commands that run where the thing is that their next word names. The first match counts. */
static const struct {
    const char *words[2];
    struct peer *(*find)(const struct cluster *cluster, const char *word);
} commands[] = {
    {{"bot"}, node_of_ladder},
    {{"cups"}, node_of_code},
    {{"cup", "open"}, node_for_new_cup},
    {{"cup", "start"}, node_of_code},
    {{"cup", "remove"}, node_of_code},
    {{"cup", "cancel"}, node_of_code},
    {{"room", "delete"}, node_of_code},
    {{"admin", "kick"}, node_of_player},
    {{"admin", "ban"}, node_of_player},
    {{"admin", "mute"}, node_of_player},
    {{"admin", "unmute"}, node_of_player},

    {{"admin", "drain"}, node_at},
    {{"admin", "undrain"}, node_at},
    {{"admin", "status"}, node_at},
};

static const char *next_word(struct command_context *context)
{
    const char *word = command_word(&context->rest);

    return strcmp(word, "--json") == 0 ? command_word(&context->rest) : word;
}

static struct peer *choose_for_command(const struct cluster *cluster, const char *command)
{
    char line[COMMAND_LINE_SIZE];
    struct command_context context = {.rest = line};
    const char *words[3];

    text_copy(line, sizeof line, command);
    for (int i = 0; i < COUNT(words); i++)
        words[i] = next_word(&context);
    for (int i = 0; i < COUNT(commands); i++) {
        const char *second = commands[i].words[1];

        if (parse_same_name(words[0], commands[i].words[0]) &&
            (!second || parse_same_name(words[1], second)))
            return commands[i].find(cluster, words[second ? 2 : 1]);
    }
    return NULL;
}

struct choice node_choose(const struct cluster *cluster, const struct route *route,
                          const struct request *request)
{
    if (request->type == REQUEST_GREET && request->greeting.command[0])
        return (struct choice){.peer = choose_for_command(cluster, request->greeting.command)};
    if (request->type == REQUEST_GREET) {
        struct greeting greeting = request->greeting;

        if (route->connection->first_key[0])
            text_copy(greeting.key, sizeof greeting.key, route->connection->first_key);
        return choose_for_login(cluster, &greeting);
    }
    if (request->type != REQUEST_JOIN && request->type != REQUEST_WATCH)
        return (struct choice){usual_node(cluster), .stay = cluster->server->drained};
    if (!request->text[0])
        return (struct choice){.peer = busiest_node(cluster)};

    struct choice choice = choose_for_code(cluster, request->text);

    /* A mistyped code must not take a player out of their room. */
    choice.stay &= forwarding_is_busy(route);
    return choice;
}

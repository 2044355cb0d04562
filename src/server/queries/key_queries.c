#include "server/queries/key_queries.h"

#include <ctype.h>
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "hub/key_use.h"
#include "server/cluster/peers.h"
#include "server/jobs/reload.h"
#include "server/records/bots.h"
#include "server/records/keys.h"
#include "server/records/players.h"

/* Twelve of these make 60 bits, which are far too many to guess in a code's life. */
static const char code_letters[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
enum { CODE_LETTERS = 12, CODE_GROUP = 4, LETTER_BITS = 5 };

struct keys_query {
    struct query base;
    keys_answer *answer;
    char name[PLAYER_NAME_SIZE];
    struct key_list list;
};

static const char *run_keys(struct db *db, struct query *base)
{
    struct keys_query *query = (struct keys_query *)base;
    const char *own = base->requester.key;
    int64_t player = query->name[0] ? players_by_name(db, query->name) : players_by_key(db, own);

    if (!player)
        return query->name[0] ? NO_SUCH_NAME_TEXT : query_why_no_record(base);
    keys_list(db, player, &query->list);
    return NULL;
}

static void answer_keys(const struct query *base)
{
    const struct keys_query *query = (const struct keys_query *)base;
    const char *current = base->requester.connection->greeting.key;
    struct key_list list = query->list;

    for (int i = 0; i < list.count; i++)
        list.keys[i].current = strcmp(list.keys[i].fingerprint, current) == 0;
    query->answer(&base->requester, &list);
}

void query_keys(struct requester requester, const char *name, keys_answer *answer)
{
    static const struct query_type type = {sizeof(struct keys_query), .run = run_keys,
                                           .answer = answer_keys};
    struct keys_query query = {{.type = &type, .requester = requester}, .answer = answer};

    text_copy(query.name, sizeof query.name, name);
    query_submit(&query.base);
}

/*
 * Spells a code as it is stored, whatever its case and hyphens, and with O for 0 or I and L for 1.
 */
static void tidy_code(char code[LINK_CODE_SIZE], const char *typed)
{
    int length = 0;

    for (; *typed && length < LINK_CODE_SIZE - 2; typed++) {
        int letter = toupper((unsigned char)*typed);

        if (letter == '-' || letter == ' ')
            continue;
        if (length % (CODE_GROUP + 1) == CODE_GROUP)
            code[length++] = '-';
        code[length++] = (char)(letter == 'O'                    ? '0'
                                : letter == 'I' || letter == 'L' ? '1'
                                                                 : letter);
    }
    code[length] = '\0';
}

struct code_action {
    struct action base;
    char code[LINK_CODE_SIZE];
};

static const char *run_link_code(struct db *db, struct query *base)
{
    struct code_action *action = (struct code_action *)base;
    int64_t player = players_by_key(db, base->requester.key);

    if (!player)
        return query_why_no_record(base);
    keys_store_code(db, player, action->code, time(NULL) + (int64_t)LINK_CODE_MINUTES * 60);
    return action_done(db, &action->base, 0, "%s", action->code);
}

void query_link_code(struct requester requester, action_answer *answer)
{
    static const struct query_type type = ACTION_TYPE(struct code_action, run_link_code);
    struct code_action action = {
        .base = {{.type = &type, .requester = requester}, .answer = answer}};
    char letters[CODE_LETTERS + 1] = "";
    uint64_t bits = server_random();

    for (int i = 0; i < CODE_LETTERS; i++, bits >>= LETTER_BITS)
        letters[i] = code_letters[bits % (1 << LETTER_BITS)];
    tidy_code(action.code, letters);
    query_submit(&action.base.base);
}

static const char in_use_text[] =
    "A round or a cup that is not over knows its player by that key. Try again after it.";

/* Such a key must stay with its record, or the result would be stored for nobody. */
static bool is_in_use(const struct requester *requester, const char *key)
{
    const struct server *server = requester->connection->server;

    for (const struct peer *peer = peers_of(server); peer; peer = peer->next) {
        for (int i = 0; i < peer->summary.person_count; i++) {
            const struct listed_person *person = &peer->summary.people[i];

            if (person->room[0] && strcmp(person->identity.key, key) == 0)
                return true;
        }
    }
    return key_is_in_use(server->hub, key);
}

struct link_action {
    struct action base;
    struct link_params params;
    bool in_use;
};

static const char *ask_about_loss(struct db *db, struct link_action *action, int64_t loser,
                                  const char *new_name)
{
    struct profile old = {0};
    struct key_list keys;

    players_read_unranked(db, loser, &old);
    keys_list(db, loser, &keys);
    action->base.answer = action->params.ask;
    if (keys.count > 1)
        return action_done(db, &action->base, 0,
                           "To join %s, this key will leave the record of %s, which stays with its "
                           "other keys.",
                           new_name, old.record.name);
    return action_done(db, &action->base, 0,
                       "To join %s, this key will lose its own record for good: the name %s, its "
                       "rating, rounds (%d), wins (%d), uploads (%d), settings and story progress.",
                       new_name, old.record.name, old.record.rounds, old.record.wins,
                       uploads_count(db, loser));
}

static const char *run_link(struct db *db, struct query *base)
{
    struct link_action *action = (struct link_action *)base;
    const struct link_params *params = &action->params;
    int64_t player =
        params->name[0] ? players_by_name(db, params->name) : keys_find_code(db, params->code);
    int64_t old = players_by_key(db, params->key);
    struct profile profile = {0};
    struct key_list keys;

    if (!player)
        return params->name[0] ? NO_SUCH_NAME_TEXT
                               : "That code is wrong, used or too old. Ask for a new one.";
    players_read_unranked(db, player, &profile);
    keys_list(db, player, &keys);
    if (bots_has_key(db, params->key))
        return "This key is a bot's.";
    if (old == player)
        return action_refuse(&action->base, "This key belongs to %s already.", profile.record.name);
    if (keys.count == KEYS_PER_PLAYER)
        return action_refuse(&action->base, "A record can have %d keys. Remove one first.",
                             KEYS_PER_PLAYER);
    if (old && action->in_use)
        return in_use_text;
    if (old && !params->confirmed)
        return ask_about_loss(db, action, old, profile.record.name);
    if (old)
        keys_detach(db, params->key);
    keys_attach(db, player, params->key);
    return action_done(db, &action->base, RELOAD_ALL, "This key now plays as %s.",
                       profile.record.name);
}

void query_link(struct requester requester, const struct link_params *params, action_answer *answer)
{
    static const struct query_type type = ACTION_TYPE(struct link_action, run_link);
    struct link_action action = {{{.type = &type, .requester = requester}, .answer = answer},
                                 *params,
                                 !params->name[0] && is_in_use(&requester, params->key)};

    tidy_code(action.params.code, params->code);
    if (params->key[0])
        query_submit(&action.base.base);
    else
        requester.refuse(&requester, "A guest has no key to link. Connect with an SSH key.");
}

struct unlink_action {
    struct action base;
    char key[FINGERPRINT_SIZE];
    bool from_anyone, in_use;
};

static const char *run_unlink(struct db *db, struct query *base)
{
    struct unlink_action *action = (struct unlink_action *)base;
    int64_t player = players_by_key(db, action->key);
    struct key_list keys;

    if (action->from_anyone && !player)
        return "No record has that key.";
    if (!action->from_anyone && (!player || player != players_by_key(db, base->requester.key)))
        return "That is not one of your keys. Give its whole fingerprint, as `keys` lists it.";
    keys_list(db, player, &keys);
    if (keys.count < 2)
        return "That is the record's only key. Link another first, or delete the record.";
    if (action->in_use)
        return in_use_text;
    keys_detach(db, action->key);
    return action_done(db, &action->base, RELOAD_PLAYERS, "The key has been removed.");
}

void query_unlink(struct requester requester, const char *key, bool from_anyone,
                  action_answer *answer)
{
    static const struct query_type type = ACTION_TYPE(struct unlink_action, run_unlink);
    struct unlink_action action = {{{.type = &type, .requester = requester}, .answer = answer},
                                   .from_anyone = from_anyone,
                                   .in_use = !from_anyone && is_in_use(&requester, key)};

    text_copy(action.key, sizeof action.key, key);
    query_submit(&action.base.base);
}

/* The text commands with which an admin renames, resets or deletes a record. */
#include "server/commands/commands.h"

#include "base/text.h"
#include "hub/player_name.h"
#include "server/commands/admin_target.h"
#include "server/jobs/reload.h"
#include "server/queries/action.h"
#include "server/records/players.h"

struct record_action {
    struct action base;
    enum { RENAME, RESET, DELETE } change;
    char who[PLAYER_NAME_SIZE]; /* a name or a key */
    char new_name[PLAYER_NAME_SIZE];
};

static const char *run_change(struct db *db, struct query *base)
{
    struct record_action *action = (struct record_action *)base;
    int64_t player = admin_find_record(db, action->who);
    char key[FINGERPRINT_SIZE];

    if (!player)
        return NO_SUCH_NAME_TEXT;
    players_key(db, player, key);
    if (action->change == RESET) {
        players_reset(db, player);
        return action_done(db, &action->base, RELOAD_PLAYERS,
                           "The rating and statistics of %s have been reset.", action->who);
    }
    if (action->change == DELETE) {
        players_forget(db, key);
        return action_done(db, &action->base, RELOAD_PLAYERS | RELOAD_UPLOADS,
                           "The record of %s has been deleted.", action->who);
    }
    if (!players_claim(db, key, action->new_name))
        return "That name is taken.";
    return action_done(db, &action->base, RELOAD_PLAYERS, "%s is now %s.", action->who,
                       action->new_name);
}

static void submit(struct command_context *context, struct record_action *action)
{
    static const struct query_type type = ACTION_TYPE(struct record_action, run_change);

    action->base = (struct action){{.type = &type, .requester = command_requester(context)},
                                   .answer = command_print_outcome};
    admin_log(context, action->who, action->new_name);
    query_submit(&action->base.base);
}

void command_admin_rename(struct command_context *context)
{
    struct record_action action = {.change = RENAME};
    struct error error;

    text_copy(action.who, sizeof action.who, command_word(&context->rest));
    if (name_tidy(action.new_name, command_word(&context->rest), &error))
        submit(context, &action);
    else
        command_fail(context->connection, STATUS_USAGE, "%s", error.text);
}

static void submit_if_confirmed(struct command_context *context, struct record_action *action)
{
    bool confirmed = command_take_flag(&context->rest, "--yes");

    text_copy(action->who, sizeof action->who, command_word(&context->rest));
    if (confirmed && action->who[0])
        submit(context, action);
    else
        command_fail(context->connection, STATUS_USAGE,
                     "this cannot be undone: say 'admin %s NAME --yes' if you mean it",
                     context->spec->name);
}

void command_admin_reset(struct command_context *context)
{
    submit_if_confirmed(context, &(struct record_action){.change = RESET});
}

void command_admin_delete(struct command_context *context)
{
    submit_if_confirmed(context, &(struct record_action){.change = DELETE});
}

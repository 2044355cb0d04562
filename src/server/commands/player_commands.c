#include "server/commands/player_commands.h"

#include <limits.h>
#include <string.h>

#include "base/log.h"
#include "base/text.h"
#include "server/commands/admin_commands.h"
#include "server/commands/command_context.h"
#include "server/login.h"
#include "server/queries.h"

#define RECORD_COLUMNS "rank", "name", "rating", "rounds", "rated", "wins", "kills", "deaths"

static void add_record(struct table *table, const struct record *record)
{
    table_number_if_any(table, record->rank);
    table_text(table, record->name);
    table_number_if_any(table, record->rating);
    table_number(table, record->rounds);
    table_number(table, record->rated_rounds);
    table_number(table, record->wins);
    table_number(table, record->kills);
    table_number(table, record->deaths);
}

static bool refused(struct connection *connection, const char *error)
{
    if (error)
        command_fail(connection, STATUS_FAILED, "%s", error);
    return error != NULL;
}

/* The lookup's tag says whether JSON is wanted. */
static void ask(struct command_context *context, struct lookup *lookup)
{
    lookup->tag = context->json;
    lookup_ask(context->connection, context->connection->greeting.key, lookup);
}

static void print_scores(struct connection *connection, const struct lookup *lookup,
                         const char *error)
{
    static const char *const columns[] = {RECORD_COLUMNS, NULL};
    struct table table = {.columns = columns};

    if (refused(connection, error))
        return;
    for (int i = 0; i < lookup->leaders.count; i++)
        add_record(&table, &lookup->leaders.list[i]);
    command_reply_rows(connection, lookup->tag, &table, "scores",
                       "No scores yet. Play a round with an SSH key to be the first.");
}

static void run_scores(struct command_context *context)
{
    ask(context, &(struct lookup){.kind = LOOKUP_LEADERS, .answer = print_scores});
}

static void print_profile(struct connection *connection, const struct lookup *lookup,
                          const char *error)
{
    static const char *const columns[] = {RECORD_COLUMNS, "chains", "since", NULL};
    struct table table = {.columns = columns};

    if (refused(connection, error))
        return;
    add_record(&table, &lookup->profile.record);
    table_number(&table, lookup->profile.record.chains);
    table_time(&table, lookup->profile.since);
    command_reply_one(connection, lookup->tag, &table);
}

static void run_profile(struct command_context *context)
{
    struct lookup lookup = {.kind = LOOKUP_PROFILE, .answer = print_profile};

    text_copy(lookup.name, sizeof lookup.name, command_word(context));
    ask(context, &lookup);
}

static void print_replays(struct connection *connection, const struct lookup *lookup,
                          const char *error)
{
    static const char *const columns[] = {"id",    "played", "map",    "seconds", "place",
                                          "seats", "rated",  "change", NULL};
    struct table table = {.columns = columns};

    if (refused(connection, error))
        return;
    for (int i = 0; i < lookup->profile.replay_count; i++) {
        const struct replay_entry *entry = &lookup->profile.replays[i];

        table_number(&table, entry->id);
        table_time(&table, entry->played_at);
        table_text(&table, entry->map);
        table_number(&table, entry->ticks / TICKS_PER_SECOND);
        table_number(&table, entry->place);
        table_number(&table, entry->seats);
        table_flag(&table, entry->rated);
        table_number(&table, entry->change);
    }
    command_reply_rows(connection, lookup->tag, &table, "replays", "You have no replays yet.");
}

static void run_replays(struct command_context *context)
{
    ask(context, &(struct lookup){.kind = LOOKUP_PROFILE, .answer = print_replays});
}

static void print_replay(struct connection *connection, const struct lookup *lookup,
                         const char *error)
{
    struct buffer out = {0};

    if (refused(connection, error))
        return;
    buffer_add(&out, lookup->replay.data, lookup->replay.length);
    command_reply(connection, &out);
}

static void run_replay(struct command_context *context)
{
    const char *word = command_word(context);
    struct error error;
    int id = 0;

    if (strcmp(word, "last") == 0 || parse_int(word, 1, INT_MAX, &id, &error))
        ask(context,
            &(struct lookup){.kind = LOOKUP_REPLAY, .id = (uint32_t)id, .answer = print_replay});
    else
        command_fail(context->connection, STATUS_USAGE, "replay: %s", error.text);
}

static void print_forgotten(struct connection *connection, const struct lookup *lookup,
                            const char *error)
{
    if (!refused(connection, error))
        command_reply_text(connection, lookup->tag, "Your record has been deleted.");
}

static void run_forget(struct command_context *context)
{
    if (strcmp(command_word(context), "--yes") == 0)
        ask(context, &(struct lookup){.kind = LOOKUP_FORGET, .answer = print_forgotten});
    else
        command_fail(context->connection, STATUS_USAGE,
                     "this deletes your name, rating, progress and replays for good: "
                     "say 'forget --yes' if you mean it");
}

static void run_rooms(struct command_context *context)
{
    static const char *const columns[] = {"room",    "title", "mode",     "teams", "map",
                                          "players", "seats", "watchers", "state", NULL};
    struct table table = {.columns = columns};
    struct lobby lobby;

    hub_lobby(context->connection->server->hub, &lobby);
    for (const struct lobby_room *room = lobby.rooms; room < lobby.rooms + lobby.room_count;
         room++) {
        table_text(&table, room->code);
        table_text(&table, room->title);
        table_text(&table, mode_get(room->mode)->name);
        table_flag(&table, room->teams);
        table_text_if_any(&table, room->map);
        table_number(&table, room->people);
        table_number(&table, room->seats);
        table_number(&table, room->watchers);
        table_text(&table, room->playing ? "playing" : "waiting");
    }
    command_reply_rows(context->connection, context->json, &table, "rooms",
                       "No public rooms are open.");
}

static void need_terminal(struct command_context *context)
{
    char invite[INVITE_SIZE];

    login_invite(&context->connection->server->config, invite);
    command_fail(context->connection, STATUS_FAILED, "playing needs a terminal: use ssh -t %s %s",
                 invite, context->connection->greeting.command);
}

static void run_help(struct command_context *context);

static const struct command_spec commands[] = {
    {"play", "", "join a match at once (needs ssh -t)", 0, ANY_WORDS, need_terminal},
    {"join", "ROOM", "join a room by its code (needs ssh -t)", 0, ANY_WORDS, need_terminal},
    {"watch", "[ROOM]", "watch a match (needs ssh -t)", 0, ANY_WORDS, need_terminal},
    {"rooms", "", "list the public rooms", 0, 0, run_rooms},
    {"scores", "", "show the leaderboard", 0, 0, run_scores},
    {"profile", "[NAME]", "show your record, or another player's", 0, 1, run_profile},
    {"replays", "", "list your latest rounds", 0, 0, run_replays},
    {"replay", "ID|last", "write a round's replay: add > FILE, for boom replay FILE", 1, 1,
     run_replay},
    {"forget", "--yes", "delete your record for good", 0, 1, run_forget},
    {"admin", "COMMAND", "run the server, with an admin key: see admin help", 0, ANY_WORDS,
     admin_run},
    {"help", "", "show this", 0, 0, run_help},
};

static void run_help(struct command_context *context)
{
    static const char *const columns[] = {"command", "help", NULL};
    struct table table = {.columns = columns};
    struct buffer out = {0};
    char invite[INVITE_SIZE];

    login_invite(&context->connection->server->config, invite);
    if (!context->json)
        buffer_printf(&out,
                      "boom: drop bombs, dodge fire, be the last one standing.\n\n"
                      "  ssh %s           the front screen\n  ssh %s COMMAND\n\n",
                      invite, invite);
    command_add_help(&table, "", commands, COUNT(commands));
    table_print(&table, "commands", "", context->json, &out);
    if (!context->json)
        buffer_printf(&out,
                      "\nplay, join and watch take --ascii and --no-color; the others --json.\n"
                      "An SSH key keeps your name, settings, story progress and rating.\n");
    command_reply(context->connection, &out);
}

/* Takes `option` out of `line`, wherever it stands as a word. Returns whether it was there. */
static bool take_option(char *line, const char *option)
{
    size_t length = strlen(option);

    for (char *at = line; (at = strstr(at, option)) != NULL; at += length) {
        if ((at == line || at[-1] == ' ') && (at[length] == ' ' || !at[length])) {
            memmove(at, at + length, strlen(at + length) + 1);
            return true;
        }
    }
    return false;
}

void commands_run(struct connection *connection)
{
    char line[COMMAND_LINE_SIZE];
    struct command_context context = {.connection = connection};

    connection_set_state(connection, CONNECTION_COMMAND);
    log_event("command", connection->greeting.address, connection->greeting.key, "line",
              connection->greeting.command, NULL);
    text_copy(line, sizeof line, connection->greeting.command);
    context.json = take_option(line, "--json");
    if (take_option(line, "--help") && strncmp(line, "admin", strlen("admin")) != 0)
        text_copy(line, sizeof line, "help");
    context.rest = text_trim(line);
    command_dispatch(&context, "", commands, COUNT(commands));
}

#include "server/commands/commands.h"

#include <string.h>
#include <strings.h>

#include "base/graphics_option.h"
#include "base/log.h"
#include "base/text.h"
#include "server/cluster/peers.h"
#include "server/login/welcome.h"

static void run_rooms(struct command_context *context)
{
    static const char *const columns[] = {"room",    "title", "mode",     "teams", "map",
                                          "players", "seats", "watchers", "state", NULL};
    struct table table = {.columns = columns};
    struct lobby lobby;

    hub_lobby(context->connection->server->hub, &lobby);
    peers_add_lobbies(context->connection->server, &lobby);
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

    welcome_invite(&context->connection->server->config, invite);
    command_fail(context->connection, STATUS_FAILED, "playing needs a terminal: use ssh -t %s %s",
                 invite, context->connection->greeting.command);
}

static void run_help(struct command_context *context);

static const struct command_spec commands[] = {
    {"play", "", "join a match at once (needs ssh -t)", 0, ANY_WORDS, need_terminal},
    {"join", "ROOM", "join a room by its code (needs ssh -t)", 0, ANY_WORDS, need_terminal},
    {"watch", "[ROOM]", "watch a match (needs ssh -t)", 0, ANY_WORDS, need_terminal},
    {"rooms", "", "list the public rooms", 0, 0, run_rooms},
    {"bot", "", "play as an outside bot; scores --bots has their ladder", 0, 0, command_bot},
    {"scores", "", "show the leaderboard", 0, 1, command_scores},
    {"profile", "[NAME]", "show your record, or another player's", 0, 1, command_profile},
    {"replays", "", "list your latest rounds", 0, 0, command_replays},
    {"replay", "ID|last", "write a round's replay: add > FILE, for boom replay FILE", 1, 1,
     command_replay},
    {"titles", "[NAME]", "list the cups and tournaments that a player has won", 0, 1,
     command_titles},
    {"cups", "[ID]", "list cups, or a league's, or show one's bracket", 0, 1, command_cups},
    {"cup", "COMMAND", "open and run a cup: see cup help", 0, ANY_WORDS, command_cup},
    {"leagues", "[NAME]", "list the leagues, or show one's table", 0, 1, command_leagues},
    {"league", "COMMAND", "your leagues: delete NAME --yes", 1, ANY_WORDS, command_league},
    {"room", "COMMAND", "named rooms: keep NAME, list, delete NAME", 1, ANY_WORDS, command_room},
    {"matches", "[NAME]", "list the latest public rounds, or a player's", 0, 1, command_matches},
    {"daily", "", "show today's challenge and its leaderboard", 0, 0, command_daily},
    {"maps", "", "list the maps", 0, 0, command_maps},
    {"map", "ACTION NAME", "share a map: put NAME <FILE, get NAME, delete NAME", 2, 2, command_map},
    {"rules", "[ACTION NAME]", "list the rule sets, or share one as with map", 0, 2, command_rules},
    {"link", "[CODE] [--yes]", "get a code; from another key, use it to join your record", 0, 2,
     command_link},
    {"keys", "", "list your record's keys", 0, 0, command_keys},
    {"unlink", "KEY", "remove one of them", 1, 1, command_unlink},
    {"report", "NAME [REASON]", "tell the admins about a player", 1, ANY_WORDS, command_report},
    {"forget", "--yes", "delete your record for good", 0, 1, command_forget},
    {"admin", "COMMAND", "run the server, with an admin key: see admin help", 0, ANY_WORDS,
     command_admin},
    {"help", "", "show this", 0, 0, run_help},
};

static void run_help(struct command_context *context)
{
    static const char *const columns[] = {"command", "help", NULL};
    struct table table = {.columns = columns};
    struct buffer out = {0};
    char invite[INVITE_SIZE];

    welcome_invite(&context->connection->server->config, invite);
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
                      "Those three also take --graphics, with one of\n"
                      "  " GRAPHICS_OPTION_HELP ".\n"
                      "An SSH key keeps your name, settings, story progress and rating.\n");
    command_reply(context->connection, &out);
}

void commands_run(struct connection *connection)
{
    char line[COMMAND_LINE_SIZE];
    struct command_context context = {.connection = connection};

    connection_set_state(connection, CONNECTION_COMMAND);
    text_copy(line, sizeof line, connection->greeting.command);
    context.rest = text_trim(line);
    context.json = command_take_flag(&context.rest, "--json");
    if (command_take_flag(&context.rest, "--help") &&
        strncmp(context.rest, "admin", strlen("admin")) != 0)
        context.rest = memcpy(line, "help", sizeof "help");
    /* A link's code is a secret. */
    log_event("command", connection->greeting.address, connection->greeting.key, "line",
              strncasecmp(context.rest, "link ", strlen("link ")) == 0
                  ? "link CODE"
                  : connection->greeting.command,
              NULL);
    command_dispatch(&context, "", commands, COUNT(commands));
}

#include "app/boom/online_game.h"

#include <poll.h>
#include <stdio.h>
#include <sys/random.h>

#include "base/text.h"
#include "client/server_link.h"
#include "client/storage_remote.h"
#include "client/storage_split.h"
#include "content/catalog_load.h"
#include "storage/server_list.h"
#include "ui/online/screens.h"

enum {
    GIVE_UP_MS = 3 * 60 * 1000, /* after the link was lost */
    STABLE_MS = 10 * 1000,      /* a connection that lasted this long counts as a success */
    FIRST_PAUSE_MS = 500,
    LONGEST_PAUSE_MS = 4000,
};

enum outcome { OUTCOME_LEFT, OUTCOME_FAILED, OUTCOME_UNREACHABLE, OUTCOME_LOST };

/* What lasts from one connection to the next. */
struct connection_state {
    struct online_game *online;
    struct local_game *game;
    struct ssh_target target;
    char token[TOKEN_SIZE];
    int64_t give_up_at; /* TIME_NEVER until a link has been lost */
    int pause_ms;       /* before the next try */
};

static bool make_token(char token[TOKEN_SIZE], struct error *error)
{
    unsigned char bytes[(TOKEN_SIZE - 1) / 2];

    if (getentropy(bytes, sizeof bytes) != 0)
        return error_system(error, "cannot get random numbers");
    for (size_t i = 0; i < sizeof bytes; i++)
        snprintf(token + 2 * i, 3, "%02x", bytes[i]);
    return true;
}

static void remember_server(const struct connection_state *state, struct ui *ui)
{
    struct error error;

    if (!server_list_remember(&state->game->files.storage, state->online->server, &error))
        ui_toast(ui, INK_WARN, "%s", error.text);
}

static bool run_screens(struct connection_state *state, struct ui *ui,
                        const struct welcome *welcome, struct error *error)
{
    struct online_game *online = state->online;
    bool is_back = state->give_up_at != TIME_NEVER;
    struct main_menu_request request = {
        .goal = is_back && welcome->resumed ? SSH_COMMAND_MENU : online->goal,
        .room = online->room,
        .welcome = welcome,
        .second_player = &online->second_player,
    };

    if (*welcome->notice && !is_back)
        fprintf(stderr, "boom: %s\n", welcome->notice);
    if (is_back)
        ui_toast(ui, INK_GOOD, "Connected again.");
    else
        remember_server(state, ui);
    screen_push(ui, &main_menu_screen, &request);

    bool ok = local_game_show(state->game, ui, error);

    online->exit = ok && (ui->output.exit || ui->interrupted);
    ui_free(ui);
    return ok;
}

static bool play(struct connection_state *state, struct server_link *link, struct error *error)
{
    struct storage_remote remote;
    struct storage_split split;
    struct message welcome;
    struct ui ui = {
        .link = &link->client,
        .catalog = link->catalog,
        .storage = storage_split_open(&split, &state->game->files.storage, &remote.storage),
        .settings = &state->game->settings,
        .may = UI_MAY_ONLINE | UI_MAY_SHARE_KEYBOARD | UI_MAY_UPLOAD,
    };

    link->client.catalog = link->catalog;

    bool ok = storage_remote_open(&remote, ui.link, &welcome, error) &&
              run_screens(state, &ui, &welcome.welcome, error);

    storage_remote_close(&remote);
    return ok;
}

/* The next connection goes back to the same room, should no seat have been held. */
static void note_loss(struct connection_state *state, const struct server_link *link,
                      int64_t opened_at)
{
    struct online_game *online = state->online;
    int64_t now = clock_ms();

    if (state->give_up_at != TIME_NEVER && now - opened_at < STABLE_MS && !*link->room)
        return;
    online->goal = !*link->room     ? SSH_COMMAND_MENU
                   : link->watching ? SSH_COMMAND_WATCH
                                    : SSH_COMMAND_JOIN;
    text_copy(online->room, sizeof online->room, link->room);
    if (state->give_up_at == TIME_NEVER || now - opened_at >= STABLE_MS) {
        state->give_up_at = now + GIVE_UP_MS;
        state->pause_ms = 0;
    }
}

/*
 * The option, or else the setting. A setting for images is left to the server's own choice: as an
 * option it would send them even to a terminal that is known to have none.
 */
static struct graphics_option graphics_to_ask_for(const struct local_game *game)
{
    int setting = game->settings.glyphs;

    if (game->graphics.given || setting == GRAPHICS_KITTY || setting == GRAPHICS_SIXEL)
        return game->graphics;
    return (struct graphics_option){setting != GRAPHICS_AUTO, setting};
}

static enum outcome fall_back(const struct connection_state *state, bool takes_graphics,
                              struct error *error)
{
    const struct online_game *online = state->online;
    struct ssh_command goal = {.kind = online->goal,
                               .graphics = graphics_to_ask_for(state->game),
                               .no_colour = state->game->no_colour};
    char command[COMMAND_LINE_SIZE];

    fprintf(stderr, "boom: %s, so it will draw the game, over plain `ssh -t`\n", error->text);
    if (!takes_graphics && goal.graphics.given && goal.graphics.graphics != GRAPHICS_ASCII) {
        fprintf(stderr, "boom: it takes no --graphics, and will choose for itself\n");
        goal.graphics = (struct graphics_option){0};
    }
    text_copy(goal.room, sizeof goal.room, online->room);
    ssh_command_format(&goal, command, sizeof command);

    int status = ssh_process_run_terminal(&state->target, command, error);

    if (status > 0)
        error_set(error, "ssh ended with status %d", status);
    return status == STATUS_OK ? OUTCOME_LEFT : OUTCOME_FAILED;
}

static enum outcome connect_and_play(struct connection_state *state, struct catalog *catalog,
                                     struct error *error)
{
    struct server_link link;
    enum server_link_result result =
        server_link_open(&link, &state->target, state->token, catalog, error);

    if (result == SERVER_LINK_OTHER_PROTOCOL || result == SERVER_LINK_NO_PROTOCOL)
        return fall_back(state, result == SERVER_LINK_OTHER_PROTOCOL, error);
    if (result != SERVER_LINK_OPEN)
        return result == SERVER_LINK_UNREACHABLE ? OUTCOME_UNREACHABLE : OUTCOME_FAILED;

    int64_t opened_at = clock_ms();
    bool ok = play(state, &link, error);

    hub_client_close(&link.client);
    if (ok || !link.lost)
        return ok ? OUTCOME_LEFT : OUTCOME_FAILED;
    note_loss(state, &link, opened_at);
    return OUTCOME_LOST;
}

/* The player's own maps are left out, since the server cannot play them. */
static enum outcome try_once(struct connection_state *state, struct error *error)
{
    struct catalog catalog = {0};
    enum outcome outcome = catalog_load_shipped(&catalog, error)
                               ? connect_and_play(state, &catalog, error)
                               : OUTCOME_FAILED;

    catalog_free(&catalog);
    return outcome;
}

static bool should_retry(const struct connection_state *state, enum outcome outcome)
{
    return outcome >= OUTCOME_UNREACHABLE && state->give_up_at != TIME_NEVER &&
           clock_ms() < state->give_up_at;
}

bool online_game_run(struct online_game *online, struct local_game *game, struct error *error)
{
    struct connection_state state = {online, game, .give_up_at = TIME_NEVER};
    enum outcome outcome;

    if (!ssh_target_parse(&state.target, online->server, error) || !make_token(state.token, error))
        return false;
    fprintf(stderr, "Connecting to %s...\n", online->server);
    while (should_retry(&state, outcome = try_once(&state, error))) {
        if (outcome == OUTCOME_LOST)
            fputs("The connection was lost. Reconnecting... (Ctrl-C gives up)\n", stderr);
        poll(NULL, 0, state.pause_ms);
        state.pause_ms = clamp_int(2 * state.pause_ms, FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
    }
    return outcome == OUTCOME_LEFT;
}

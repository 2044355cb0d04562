#include "app/boom/local_game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/warning.h"
#include "client/client.h"
#include "device/sdl.h"
#include "hub/local_hub.h"

bool local_game_take_option(struct local_game *game, int option, const char *value,
                            struct error *error)
{
    if (option == LOCAL_GAME_CONFIG)
        game->config = value;
    if (option == LOCAL_GAME_ASCII)
        game->graphics = GRAPHICS_OPTION_ASCII;
    game->no_colour |= option == LOCAL_GAME_NO_COLOR;
    game->no_sound |= option == LOCAL_GAME_NO_SOUND;
    return option != LOCAL_GAME_GRAPHICS || graphics_option_parse(&game->graphics, value, error);
}

static const char *player_name(const struct settings *settings)
{
    const char *login = getenv("USER");

    if (settings->name[0] != '\0')
        return settings->name;
    return login && login[0] != '\0' && strcmp(login, "root") != 0 ? login : "Player";
}

/* Any screens that are open already stay so. */
static void attach_ui(struct local_game *game)
{
    game->ui.catalog = &game->catalog;
    game->ui.storage = &game->files.storage;
    game->ui.settings = &game->settings;
    game->ui.may = UI_MAY_LOCAL;
}

void local_game_reset_ui(struct local_game *game)
{
    game->ui = (struct ui){.link = game->ui.link, .sent_character = game->ui.sent_character};
    attach_ui(game);
}

bool local_game_open(struct local_game *game, struct error *error)
{
    struct ui *ui = &game->ui;
    struct local_hub hub = {.catalog = &game->catalog,
                            .seed = clock_seed(),
                            .round_finished = replay_saver_round_finished,
                            .round_abandoned = replay_saver_round_abandoned,
                            .context = &game->saver};

    storage_files_open(&game->files, game->config);
    attach_ui(game);
    game->saver.ui = ui;
    settings_default(ui->settings);
    if (!settings_load(ui->settings, ui->storage, error))
        return false;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return error_set(error, "standard %s is not a terminal (`boom sim` plays without one)",
                         isatty(STDIN_FILENO) ? "output" : "input");
    hub.name = player_name(ui->settings);
    ui->link = local_hub_connect(&hub, error);
    return ui->link != NULL;
}

static void show_warning(void *ui, const char *text)
{
    ui_toast(ui, INK_WARN, "%s", text);
}

bool local_game_show(const struct local_game *game, struct ui *ui, struct error *error)
{
    struct client_options options = {.graphics = game->graphics,
                                     .no_colour = game->no_colour,
                                     .no_sound = game->no_sound,
                                     .devices = sdl_devices()};
    struct client *client = client_open(&options, error);

    /* What was printed before is hidden while the game has the terminal. */
    if (*warning_latest())
        show_warning(ui, warning_latest());
    warning_set_handler(show_warning, ui);

    bool ok = client && client_run(client, ui, error);

    warning_print_as("boom");
    if (client)
        client_close(client);
    return ok;
}

bool local_game_run(struct local_game *game, struct error *error)
{
    return local_game_show(game, &game->ui, error);
}

int local_game_close(struct local_game *game, int status, const struct error *error)
{
    const struct replay_saver *saver = &game->saver;

    ui_free(&game->ui);
    hub_client_close(game->ui.link);
    catalog_free(&game->catalog);

    bool bot_failed = live_bots_report(&game->bots);

    if (status != STATUS_OK)
        return error_report(error, "boom", status);
    if (saver->failed)
        return error_report(&saver->error, "boom", STATUS_FAILED);
    if (saver->path && saver->rounds == 0)
        fputs("boom: no round was played, so nothing was recorded\n", stderr);
    return bot_failed ? STATUS_FAILED : STATUS_OK;
}

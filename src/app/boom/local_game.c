#include "app/boom/local_game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "client/client.h"
#include "device/sdl.h"
#include "hub/local_hub.h"

void cabinet_take_option(struct cabinet *cabinet, int option, const char *value)
{
    if (option == CABINET_CONFIG)
        cabinet->config = value;
    cabinet->ascii |= option == CABINET_ASCII;
    cabinet->no_colour |= option == CABINET_NO_COLOR;
    cabinet->no_sound |= option == CABINET_NO_SOUND;
}

static const char *player_name(const struct settings *settings)
{
    const char *login = getenv("USER");

    if (settings->name[0] != '\0')
        return settings->name;
    return login && login[0] != '\0' && strcmp(login, "root") != 0 ? login : "Player";
}

bool cabinet_open(struct cabinet *cabinet, struct error *error)
{
    struct ui *ui = &cabinet->ui;
    struct local_hub hub = {.catalog = &cabinet->catalog,
                            .seed = clock_seed(),
                            .round_finished = recorder_round_finished,
                            .round_abandoned = recorder_round_abandoned,
                            .context = &cabinet->recorder};

    ui->catalog = &cabinet->catalog;
    ui->keeper = keeper_files_open(&cabinet->files, cabinet->config);
    ui->settings = &cabinet->settings;
    ui->may = UI_MAY_LOCAL;
    cabinet->recorder.ui = ui;
    settings_default(ui->settings);
    if (!settings_load(ui->settings, ui->keeper, error))
        return false;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return error_set(error, "standard %s is not a terminal (`boom sim` plays without one)",
                         isatty(STDIN_FILENO) ? "output" : "input");
    hub.name = player_name(ui->settings);
    ui->link = local_link(&hub, error);
    return ui->link != NULL;
}

bool cabinet_run(struct cabinet *cabinet, struct error *error)
{
    struct client_options options = {.ascii = cabinet->ascii,
                                     .no_colour = cabinet->no_colour,
                                     .no_sound = cabinet->no_sound,
                                     .devices = sdl_devices()};
    struct client *client = client_open(&options, error);
    bool ok = client && client_run(client, &cabinet->ui, error);

    if (client)
        client_close(client);
    return ok;
}

int cabinet_close(struct cabinet *cabinet, int status, const struct error *error)
{
    const struct recorder *recorder = &cabinet->recorder;

    ui_free(&cabinet->ui);
    link_close(cabinet->ui.link);
    catalog_free(&cabinet->catalog);
    if (status != STATUS_OK)
        return error_report(error, "boom", status);
    if (recorder->failed)
        return error_report(&recorder->error, "boom", STATUS_FAILED);
    if (recorder->path && recorder->rounds == 0)
        fputs("boom: no round was played, so nothing was recorded\n", stderr);
    return STATUS_OK;
}

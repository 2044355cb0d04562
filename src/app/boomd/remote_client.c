#include "app/boomd/remote_client.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "client/client.h"
#include "client/storage_remote.h"
#include "gfx/sprite.h"
#include "proto/hub_client.h"
#include "server/ssh/sandbox.h"
#include "ui/online/screens.h"
#include "ui/widget/dialog.h"

void remote_client_preload(void *context)
{
    /* They describe the operator's terminal, not a player's. */
    static const char *const operator_variables[] = {"COLUMNS", "LINES", "NO_COLOR", "COLORTERM",
                                                     "HOME"};

    struct error ignored; /* the tests have seen to it that the art is sound */

    (void)context;
    art_load_all(&ignored);
    for (int i = 0; i < COUNT(operator_variables); i++)
        unsetenv(operator_variables[i]);
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
    tzset();
}

static void push_main_menu(struct ui *ui, const struct ssh_command *ssh_command,
                           const struct message *welcome)
{
    const char *notice = welcome->welcome.notice;
    struct main_menu_request request = {
        .goal = ssh_command->kind, .room = ssh_command->room, .welcome = &welcome->welcome};

    if (welcome->welcome.continued)
        request.goal = SSH_COMMAND_MENU;
    screen_push(ui, &main_menu_screen, &request);
    if (!*notice)
        return;
    /* This copy stays in the terminal afterwards, where the fingerprint can be selected. */
    printf("boom: %s\n", notice);
    fflush(stdout);
    if (request.goal == SSH_COMMAND_MENU && !welcome->welcome.resumed)
        dialog_notice(ui, "Another key has that name", notice);
    else
        ui_toast(ui, INK_WARN, "That name belongs to another key, so you are %s.",
                 welcome->welcome.name);
}

static bool play(struct client *client, struct hub_client *link, struct catalog *catalog,
                 const struct ssh_command *ssh_command, struct error *error)
{
    struct storage_remote storage;
    struct settings settings;
    struct message welcome;
    struct error load_error;

    link->catalog = catalog;

    struct ui ui = {
        .link = link,
        .catalog = catalog,
        .storage = storage_remote_open(&storage, link, &welcome, error),
        .settings = &settings,
        .may = UI_MAY_ONLINE,
    };
    bool ok = ui.storage != NULL;

    if (ok) {
        /* A remote player cannot mend a text by hand, so a bad one gives way to the defaults. */
        settings_default(&settings);
        if (!settings_load(&settings, ui.storage, &load_error))
            storage_set_aside(ui.storage, "settings", &load_error);
        push_main_menu(&ui, ssh_command, &welcome);
        ok = client_run(client, &ui, error);
    }
    storage_remote_close(&storage);
    return ok;
}

int remote_client_run(void *context, const struct spawn_request *request, int hub)
{
    const struct remote_clients *clients = context;
    struct client_options options = {
        .term = request->term,
        .remote = true,
        .graphics = request->ssh_command.graphics,
        .no_colour = request->ssh_command.no_colour,
    };
    struct hub_client *link = NULL;
    struct error error;
    struct client *client = client_open(&options, &error);
    bool ok = client && (!clients->sandbox || sandbox_enter(SANDBOX_CLIENT, &error)) &&
              (link = hub_client_over_socket(hub, &error)) != NULL &&
              play(client, link, clients->catalog, &request->ssh_command, &error);

    bool outdated = link && link->outdated;

    hub_client_close(link);
    client_close(client);
    if (outdated)
        return STATUS_OUTDATED;
    if (!ok)
        printf("boom: %s\n", error.text);
    fflush(stdout);
    return ok ? STATUS_OK : STATUS_FAILED;
}

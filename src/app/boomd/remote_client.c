#include "app/boomd/remote_client.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "client/client.h"
#include "client/storage_remote.h"
#include "proto/hub_client.h"
#include "server/ssh/sandbox.h"
#include "ui/online/main_menu.h"

void remote_screen_preload(void *context)
{
    /* They describe the operator's terminal, not a player's. */
    static const char *const not_theirs[] = {"COLUMNS", "LINES", "NO_COLOR", "COLORTERM", "HOME"};

    (void)context;
    for (int i = 0; i < COUNT(not_theirs); i++)
        unsetenv(not_theirs[i]);
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
    tzset();
}

static void enter(struct ui *ui, const struct entrance *entrance, const struct message *welcome)
{
    static const enum front_goal goals[] = {
        [ENTRANCE_FRONT] = FRONT_STAY,
        [ENTRANCE_PLAY] = FRONT_PLAY,
        [ENTRANCE_JOIN] = FRONT_JOIN,
        [ENTRANCE_WATCH] = FRONT_WATCH,
    };
    struct front_request request = {goals[entrance->kind], entrance->room, &welcome->welcome};

    screen_push(ui, &front_screen, &request);
}

static bool play(struct client *client, struct link *link, struct catalog *catalog,
                 const struct entrance *entrance, struct error *error)
{
    struct keeper_link keeper;
    struct settings settings;
    struct message welcome;
    struct error damage;
    struct ui ui = {
        .link = link,
        .catalog = catalog,
        .keeper = keeper_link_open(&keeper, link, &welcome, error),
        .settings = &settings,
        .may = UI_MAY_MEET,
    };
    bool ok = ui.keeper != NULL;

    if (ok) {
        /* A remote player cannot mend a text by hand, so a bad one gives way to the defaults. */
        settings_default(&settings);
        if (!settings_load(&settings, ui.keeper, &damage))
            keeper_set_aside(ui.keeper, "settings", &damage);
        enter(&ui, entrance, &welcome);
        ok = client_run(client, &ui, error);
    }
    keeper_link_close(&keeper);
    return ok;
}

int remote_screen_run(void *context, const struct screen_order *order, int hub)
{
    const struct remote_screens *screens = context;
    struct client_options options = {
        .term = order->term,
        .remote = true,
        .ascii = order->entrance.ascii,
        .no_colour = order->entrance.no_colour,
    };
    struct link *link = NULL;
    struct error error;
    struct client *client = client_open(&options, &error);
    bool ok = client && (!screens->sandbox || sandbox_enter(SANDBOX_SCREEN, &error)) &&
              (link = link_over_socket(hub, &error)) != NULL &&
              play(client, link, screens->catalog, &order->entrance, &error);

    link_close(link);
    client_close(client);
    if (!ok)
        printf("boom: %s\n", error.text);
    fflush(stdout);
    return ok ? STATUS_OK : STATUS_FAILED;
}

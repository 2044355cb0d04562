/* Play Online: picks a server from those joined before, or takes a new one. */
#include "ui/screens.h"

#include "base/text.h"
#include "proto/ssh_target.h"
#include "storage/server_list.h"
#include "ui/widget/chrome.h"
#include "ui/widget/dialog.h"
#include "ui/widget/menu.h"

enum { ROW_NEW = SERVER_LIST_MAX };

struct server_menu {
    struct server_list list;
    struct menu menu;
};

static void reload(struct ui *ui, struct server_menu *screen)
{
    const struct server_list *list = &screen->list;
    struct error error;

    if (!server_list_load(&screen->list, ui->storage, &error))
        ui_toast(ui, INK_WARN, "%s", error.text);
    menu_clear(&screen->menu);
    for (int i = 0; i < list->count; i++)
        menu_add(&screen->menu, i, list->entries[i].address,
                 "Connects with your ssh and its keys.");
    menu_add(&screen->menu, ROW_NEW, list->count ? "Another server..." : "Add a server...",
             "A friend can run one with the command boomd.");
    menu_select(&screen->menu, list->count ? 0 : ROW_NEW);
}

static void ask_address(struct ui *ui, const char *text, const char *initial);

static void connect_to(struct ui *ui, void *owner, const char *address)
{
    struct ssh_target target;
    struct error error;

    (void)owner;
    if (!*address)
        return;
    if (!ssh_target_parse(&target, address, &error)) {
        ask_address(ui, error.text, address);
        return;
    }
    text_copy(ui->output.server, sizeof ui->output.server, address);
    ui->output.quit = true;
}

static void ask_address(struct ui *ui, const char *text, const char *initial)
{
    dialog_prompt(ui, &(struct prompt){.title = "Server",
                                       .text = text,
                                       .initial = initial,
                                       .size = SSH_TARGET_SIZE,
                                       .columns = SSH_TARGET_SIZE,
                                       .entered = connect_to});
}

static void server_menu_open(struct ui *ui, void *state, const void *argument)
{
    (void)argument;
    reload(ui, state);
}

static void forget_selected(struct ui *ui, struct server_menu *screen)
{
    int id = menu_current(&screen->menu)->id;
    struct error error;

    if (id == ROW_NEW)
        return;
    if (!server_list_forget(ui->storage, screen->list.entries[id].address, &error))
        ui_toast(ui, INK_BAD, "%s", error.text);
    reload(ui, screen);
}

static bool server_menu_input(struct ui *ui, void *state, const struct input *input)
{
    struct server_menu *screen = state;
    struct menu_event event = menu_input(ui, &screen->menu, input);

    if (event.id == ROW_NEW)
        ask_address(ui, "Its address, such as example.org or ada@example.org:2222", NULL);
    else if (event.id != MENU_NOTHING)
        connect_to(ui, NULL, screen->list.entries[event.id].address);
    else if (input_is(input, 'x') || input_is(input, KEY_DELETE))
        forget_selected(ui, screen);
    else
        return event.used;
    return true;
}

static void server_menu_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct server_menu *screen = state;
    bool is_new = menu_current(&screen->menu)->id == ROW_NEW;
    const struct hint hints[] = {{"Enter", is_new ? "pick" : "connect", KEY_ENTER},
                                 {"X", is_new ? NULL : "forget", 'x'},
                                 {"Esc", "back", KEY_ESCAPE}};

    menu_draw_card(&screen->menu, grid, chrome_page(ui, grid, "Play Online", hints, COUNT(hints)),
                   "Servers");
}

const struct screen_class server_menu_screen = {
    .size = sizeof(struct server_menu),
    .open = server_menu_open,
    .input = server_menu_input,
    .draw = server_menu_draw,
};

#include "ui/online/community.h"

#include "base/text.h"
#include "ui/online/online_state.h"
#include "ui/widget/dialog.h"
#include "ui/widget/menu.h"

enum { MATCHES, UPLOADS, KEYS, REPORT };

struct community_menu {
    struct menu menu;
    char reported[PLAYER_NAME_SIZE];
};

static void community_open(struct ui *ui, void *state, const void *argument)
{
    struct menu *menu = &((struct community_menu *)state)->menu;

    (void)ui;
    (void)argument;
    menu_add(menu, MATCHES, "Recent matches", "Who won the latest public rounds. Watch any again.");
    menu_add(menu, UPLOADS, "Your maps and rules", "Put your own here, for any host to pick.");
    menu_add(menu, KEYS, "Your SSH keys", "Be the same player from another computer.");
    menu_add(menu, REPORT, "Report a player", "Tell the admins. The recent chat goes with it.");
}

static void send_report(struct ui *ui, void *owner, const char *reason)
{
    const struct community_menu *screen = owner;
    struct request request = {.type = REQUEST_REPORT};

    text_copy(request.report.name, sizeof request.report.name, screen->reported);
    text_copy(request.report.reason, sizeof request.report.reason, reason);
    hub_client_send(ui->link, &request);
}

static void ask_reason(struct ui *ui, void *owner, const char *name)
{
    struct community_menu *screen = owner;

    text_copy(screen->reported, sizeof screen->reported, name);
    if (name[0])
        dialog_prompt(ui, &(struct prompt){"Report a player", "What did they do?", NULL, CHAT_SIZE,
                                           CHAT_COLUMNS, send_report, screen});
}

static bool community_input(struct ui *ui, void *state, const struct input *input)
{
    static const struct screen_class *const screens[] = {
        [MATCHES] = &match_list_screen, [UPLOADS] = &upload_list_screen, [KEYS] = &key_list_screen};
    struct community_menu *screen = state;
    struct menu_event event = menu_input(ui, &screen->menu, input);

    if (event.id == REPORT)
        dialog_prompt(ui, &(struct prompt){"Report a player",
                                           "What is their name? In chat, /report NAME REASON does "
                                           "the same.",
                                           NULL, PLAYER_NAME_SIZE, PLAYER_NAME_COLUMNS, ask_reason,
                                           screen});
    else if (event.id != MENU_NOTHING)
        screen_push(ui, screens[event.id], NULL);
    return event.used;
}

static void community_draw(struct ui *ui, void *state, struct grid *grid)
{
    static const struct hint hints[] = {
        {"↑↓", "choose", KEY_NONE}, {"Enter", "pick", KEY_ENTER}, {"Esc", "back", KEY_ESCAPE}};

    menu_draw_card(&((struct community_menu *)state)->menu, grid,
                   online_page(ui, grid, "Community", hints, COUNT(hints)), NULL);
}

const struct screen_class community_screen = {
    .size = sizeof(struct community_menu),
    .open = community_open,
    .input = community_input,
    .draw = community_draw,
};

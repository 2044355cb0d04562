#include "ui/online/community.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/online/online_state.h"
#include "ui/widget/dialog.h"
#include "ui/widget/menu.h"

enum { PAGE_WIDTH = 72, INTRO_ROWS = 3, HELP_ROWS = 2 };

/* A key's row has its index for an id. */
enum { GET_CODE = KEYS_PER_PLAYER, ENTER_CODE };

struct key_list_screen {
    struct key_list list;
    struct menu menu;
    struct link_request link;
    char removing[FINGERPRINT_SIZE];
};

static void fill_menu(struct key_list_screen *screen)
{
    struct menu *menu = &screen->menu;

    menu_clear(menu);
    menu_add(menu, GET_CODE, "Add another computer's key",
             "Shows a code, to be entered on the other computer.");
    menu_add(menu, ENTER_CODE, "Enter a code",
             "Joins this computer's key to the player who was shown the code.");
    menu_add_heading(menu, NULL);
    menu_add_heading(menu, "Keys that play as you");
    for (int i = 0; i < screen->list.count; i++) {
        const struct player_key *key = &screen->list.keys[i];
        struct menu_row *row = menu_add(menu, i, key->fingerprint,
                                        "Enter removes it. `ssh-keygen -l` shows which is which.");

        text_copy(row->value, sizeof row->value, key->current ? "this one" : "");
    }
}

static void keys_open(struct ui *ui, void *state, const void *argument)
{
    (void)argument;
    fill_menu(state);
    hub_client_ask(ui->link, REQUEST_KEYS);
}

static void show_code(struct ui *ui, const char *code)
{
    char text[2 * INVITE_SIZE];

    snprintf(text, sizeof text,
             "%.30s\n\nOn the other computer, pick Enter a code on this screen, or run:\n"
             "ssh %s link %.30s\n\nIt works once, for %d minutes. Show it to nobody.",
             code, online_of(ui)->welcome.invite, code, LINK_CODE_MINUTES);
    dialog_notice(ui, "Your code", text);
}

static void send_link(struct ui *ui, struct key_list_screen *screen, bool confirmed)
{
    screen->link.confirmed = confirmed;
    hub_client_send(ui->link, &(struct request){.type = REQUEST_LINK, .link = screen->link});
}

static void confirm_link(struct ui *ui, void *owner, int answer)
{
    if (answer == 1)
        send_link(ui, owner, true);
}

static void keys_message(struct ui *ui, void *state, const struct message *message)
{
    struct key_list_screen *screen = state;

    if (message->type == MESSAGE_KEYS) {
        screen->list = message->keys;
        fill_menu(screen);
    } else if (message->type == MESSAGE_LINK_CODE) {
        show_code(ui, message->text);
    } else if (message->type == MESSAGE_LINK_LOSS) {
        dialog_ask(ui, &(struct question){"Link this key?",
                                          message->text,
                                          {"Keep things as they are", "Link it"},
                                          confirm_link,
                                          screen});
    } else if (message->type == MESSAGE_DONE) {
        hub_client_ask(ui->link, REQUEST_KEYS);
    }
}

static void keys_uncover(struct ui *ui, void *state)
{
    (void)state;
    if (online_of(ui)->welcome.keyed)
        hub_client_ask(ui->link, REQUEST_KEYS);
}

static void take_code(struct ui *ui, void *owner, const char *line)
{
    struct key_list_screen *screen = owner;

    text_copy(screen->link.code, sizeof screen->link.code, line);
    if (line[0])
        send_link(ui, screen, false);
}

static void remove_key(struct ui *ui, void *owner, int answer)
{
    if (answer == 1)
        hub_client_ask_text(ui->link, REQUEST_UNLINK, ((struct key_list_screen *)owner)->removing);
}

static void confirm_removal(struct ui *ui, struct key_list_screen *screen,
                            const struct player_key *key)
{
    text_copy(screen->removing, sizeof screen->removing, key->fingerprint);
    dialog_ask(ui, &(struct question){"Remove this key?",
                                      key->current
                                          ? "You are using it now. You will be disconnected, and "
                                            "it will come back as a newcomer."
                                          : "Whoever has it will no longer play as you.",
                                      {"Keep it", "Remove it"},
                                      remove_key,
                                      screen});
}

static bool keys_input(struct ui *ui, void *state, const struct input *input)
{
    struct key_list_screen *screen = state;
    struct menu_event event = menu_input(ui, &screen->menu, input);

    if (event.id == GET_CODE)
        hub_client_ask(ui->link, REQUEST_LINK_CODE);
    else if (event.id == ENTER_CODE)
        dialog_prompt(ui, &(struct prompt){"Enter a code",
                                           "Your other computer shows one under Add another "
                                           "computer's key.",
                                           NULL, LINK_CODE_SIZE, LINK_CODE_SIZE - 1, take_code,
                                           screen});
    else if (event.id != MENU_NOTHING)
        confirm_removal(ui, screen, &screen->list.keys[event.id]);
    return event.used;
}

static void keys_draw(struct ui *ui, void *state, struct grid *grid)
{
    static const struct hint hints[] = {
        {"↑↓", "choose", KEY_NONE}, {"Enter", "pick", KEY_ENTER}, {"Esc", "back", KEY_ESCAPE}};
    struct key_list_screen *screen = state;
    struct rect body = online_page(ui, grid, "Your SSH keys", hints, COUNT(hints));

    body = rect_centre(body, min_int(body.width, PAGE_WIDTH), body.height);
    grid_wrap(grid, (struct rect){body.x, body.y, body.width, INTRO_ROWS}, ALIGN_LEFT,
              STYLE(INK_TEXT),
              "The server knows you by your SSH key. Link another, and both have the same name, "
              "rating and progress.");
    menu_draw(&screen->menu, grid,
              (struct rect){body.x, body.y + INTRO_ROWS, body.width,
                            body.height - INTRO_ROWS - HELP_ROWS});
    menu_draw_help(&screen->menu, grid,
                   (struct rect){body.x, body.y + body.height - HELP_ROWS, body.width, HELP_ROWS});
}

const struct screen_class key_list_screen = {
    .size = sizeof(struct key_list_screen),
    .open = keys_open,
    .uncover = keys_uncover,
    .input = keys_input,
    .message = keys_message,
    .draw = keys_draw,
};

#include "ui/online/screens.h"

#include <stdio.h>

#include "ui/breakout/breakout_match.h"
#include "ui/challenge/challenge.h"
#include "ui/online/community.h"
#include "ui/online/online_state.h"
#include "ui/settings/screens.h"
#include "ui/solo/solo.h"
#include "ui/widget/menu.h"
#include "view/icon.h"

enum { MENU_WIDTH = 26, INFO_WIDTH = 46, FIGURE_SCALE = 8, LOGO_MAX_HEIGHT = 18 };

struct main_menu {
    struct online_state online; /* first, for online_of() */
    struct menu menu;
    bool *second_player;
    bool awaiting_room; /* a room was requested: keys typed ahead are not for the menu */
};

static void play(struct ui *ui)
{
    hub_client_ask(ui->link, REQUEST_QUICK);
}

static void watch(struct ui *ui)
{
    hub_client_ask_text(ui->link, REQUEST_WATCH, "");
}

static void quit(struct ui *ui)
{
    ui->output.quit = true;
}

static const struct entry {
    const char *label, *help;
    void (*open)(struct ui *ui);
    const struct screen_class *screen; /* if there is no `open` */
} entries[] = {
    {"Quick Play", "Press Enter to join a match. Bots fill the empty seats.", play, NULL},
    {"Lobby", "Chat, join a room or a cup, or make one for your friends.", NULL, &lobby_screen},
    {"Watch", "Look in on the busiest match.", watch, NULL},
    {"Daily", "Today's challenge and its leaderboard. The first try counts.", NULL, &daily_screen},
    {"Story", "Break out of the island prison. For two, make a room in the lobby.", NULL,
     &story_screen},
    {"Hunt", "Burn the hunters before they reach you.", NULL, &hunt_screen},
    {"Breakout", "Five walls of bricks, a paddle and a ball.", breakout_open, NULL},
    {"Leaderboard", "The best players of this server.", NULL, &leaderboard_screen},
    {"Profile", "Your name, rating, statistics and replays.", NULL, &profile_screen},
    {"Community", "Recent matches, your maps, your SSH keys, and reporting a player.", NULL,
     &community_screen},
    {"Settings", "Your character, keys and colours.", NULL, &settings_screen},
    {"Quit", "Close the connection.", quit, NULL},
};

static void main_menu_open(struct ui *ui, void *state, const void *argument)
{
    const struct main_menu_request *request = argument;
    struct main_menu *main_menu = state;

    for (int i = 0; i < COUNT(entries); i++)
        menu_add(&main_menu->menu, i, entries[i].label, entries[i].help);
    if (request->welcome)
        main_menu->online.welcome = *request->welcome;
    main_menu->second_player = request->second_player;
    if (request->second_player)
        hub_client_ask_on(ui->link, REQUEST_SECOND_PLAYER, *request->second_player);
    hub_client_ask_on(ui->link, REQUEST_BROWSE, true);
    main_menu->awaiting_room =
        request->goal != SSH_COMMAND_MENU || main_menu->online.welcome.resumed;
    /* A player who reconnects with the same command wants their old seat, not a new match. */
    if (main_menu->online.welcome.resumed && request->goal == SSH_COMMAND_PLAY)
        return;
    if (request->goal == SSH_COMMAND_PLAY)
        play(ui);
    else if (request->goal != SSH_COMMAND_MENU)
        hub_client_ask_text(ui->link,
                            request->goal == SSH_COMMAND_JOIN ? REQUEST_JOIN : REQUEST_WATCH,
                            request->room ? request->room : "");
}

static void main_menu_message(struct ui *ui, void *state, const struct message *message)
{
    struct main_menu *main_menu = state;

    main_menu->awaiting_room &= message->type != MESSAGE_ROOM && message->type != MESSAGE_CUP &&
                                message->type != MESSAGE_REFUSED;
    online_message(ui, &main_menu->online, message);
}

static void change_setting(struct ui *ui, int *setting, int value)
{
    const struct settings before = *ui->settings;
    struct error error;

    /* An option overrides the setting until that changes, so a repeated value becomes automatic. */
    *setting = *setting == value ? 0 : value;
    if (!settings_save(&before, ui->settings, ui->storage, &error))
        ui_toast(ui, INK_BAD, "%s", error.text);
}

static void toggle_second_player(struct ui *ui, bool *second_player)
{
    *second_player = !*second_player;
    hub_client_ask_on(ui->link, REQUEST_SECOND_PLAYER, *second_player);
    ui_toast(ui, INK_GOOD,
             *second_player ? "Two of you play from this keyboard."
                            : "You play alone from this keyboard.");
}

static bool take_shortcut(struct ui *ui, const struct main_menu *main_menu,
                          const struct input *input)
{
    struct settings *settings = ui->settings;
    int with_colour = settings->colours == USE_NO_COLOURS ? USE_COLOURS_AUTO : USE_256;

    if (input_is(input, 'n'))
        online_rename(ui);
    else if (input_is(input, '2') && main_menu->second_player)
        toggle_second_player(ui, main_menu->second_player);
    else if (input_is(input, 'a'))
        change_setting(ui, &settings->glyphs,
                       !ui->display.ascii                   ? GRAPHICS_ASCII
                       : settings->glyphs == GRAPHICS_ASCII ? GRAPHICS_AUTO
                                                            : GRAPHICS_BLOCKS);
    else if (input_is(input, 'c'))
        change_setting(ui, &settings->colours,
                       ui->display.depth == DEPTH_NONE ? with_colour : USE_NO_COLOURS);
    else if (input_is(input, 'q'))
        quit(ui);
    else
        return false;
    return true;
}

static bool main_menu_input(struct ui *ui, void *state, const struct input *input)
{
    struct main_menu *main_menu = state;

    if (main_menu->awaiting_room || take_shortcut(ui, main_menu, input))
        return true;

    struct menu_event event = menu_input(ui, &main_menu->menu, input);

    if (event.id != MENU_NOTHING && entries[event.id].open)
        entries[event.id].open(ui);
    else if (event.id != MENU_NOTHING)
        screen_push(ui, entries[event.id].screen, NULL);
    else if (input_nav(input) == NAV_BACK) /* one Escape too many must not hang up */
        menu_select(&main_menu->menu, COUNT(entries) - 1);
    else
        return event.used;
    return true;
}

static void draw_player(const struct ui *ui, const struct welcome *welcome, struct grid *card)
{
    bool pictured = display_has_pixels(&ui->display) && card->width >= 36;
    int x = pictured ? FIGURE_SCALE + 2 : 0;
    int own = chat_box_character(welcome->name), choice = ui->settings->character;
    struct rect note = {x, 2, card->width - x, 2};

    if (pictured)
        icon_player(card, 0, 1, &ui->display, FIGURE_SCALE,
                    (struct portrait){own, choice == CHARACTER_AUTO ? own : choice - 1, NO_TEAM,
                                      POSE_STAND, 0, false});
    grid_text(card, grid_text(card, x, 1, STYLE(INK_TEXT), "Welcome, "), 1,
              STYLE(chat_box_colour(ui, welcome->name), INK_NONE, ATTR_BOLD), welcome->name);
    if (welcome->rating)
        grid_printf(card, grid_text(card, x, 2, STYLE(INK_DIM), "Rating "), 2,
                    STYLE(INK_GOLD, INK_NONE, ATTR_BOLD), "%d", welcome->rating);
    else
        grid_wrap(card, note, ALIGN_LEFT, STYLE(INK_DIM),
                  welcome->keyed ? "Meet someone who also has an SSH key to earn a rating."
                                 : "You are a guest. An SSH key keeps a name and a rating.");
}

static void draw_server_info(const struct ui *ui, const struct online_state *online,
                             struct grid *card)
{
    const struct lobby *lobby = &online->lobby;
    int x = display_has_pixels(&ui->display) && card->width >= 36 ? FIGURE_SCALE + 2 : 0;
    char player_count[48] = "The bots are waiting.";
    struct rect motd = {0, 6, card->width, card->height - 6};

    draw_player(ui, &online->welcome, card);
    if (lobby->online > 1)
        snprintf(player_count, sizeof player_count, "%d online, %d playing", lobby->online,
                 lobby->playing);
    grid_label(card, x, 4, card->width - x, ALIGN_LEFT, STYLE(INK_GOOD), player_count);
    for (int i = 0; i < MOTD_LINES && motd.height > 0; i++) {
        int rows = max_int(
            grid_wrap(card, motd, ALIGN_LEFT, STYLE(INK_BRIGHT), online->welcome.motd[i]), 1);

        motd.y += rows;
        motd.height -= rows;
    }
}

static void draw_bars(struct ui *ui, const struct main_menu *main_menu, struct grid *grid)
{
    const bool *second_player = main_menu->second_player;
    const struct hint hints[] = {
        {"Enter", main_menu->menu.selected == 0 ? "play" : "pick", KEY_ENTER},
        {"2",
         !second_player   ? NULL
         : *second_player ? "alone"
                          : "players",
         '2'},
        {"A", ui->display.ascii ? "pictures" : "ASCII", 'a'},
        {"C", ui->display.depth == DEPTH_NONE ? "colour" : "no colour", 'c'},
        {"N", "name", 'n'},
        {"?", "help", '?'},
        {"Q", "quit", 'q'},
    };

    online_draw_status(grid, INK_TEXT, menu_current(&main_menu->menu)->help);
    chrome_footer(ui, grid, hints, COUNT(hints));
}

static void main_menu_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct main_menu *main_menu = state;
    struct rect body = {0, 0, grid->width, grid->height - 2};
    int rows = min_int(COUNT(entries) + (body.height >= 30 ? 4 : 2), body.height - 1);
    int logo = min_int(body.height - rows, LOGO_MAX_HEIGHT);
    int menu_width = grid->width >= 64 ? MENU_WIDTH : 17;
    int pad = rows > COUNT(entries) + 2 ? 2 : 1;

    body = rect_centre(body, min_int(body.width, MENU_WIDTH + 1 + INFO_WIDTH), logo + rows);

    struct rect left = {body.x, body.y + logo, menu_width, rows};
    struct rect right = {left.x + menu_width + 1, left.y, body.width - menu_width - 1, rows};
    struct grid card = grid_part(grid, rect_inset(right, 2, pad));

    if (main_menu->awaiting_room)
        return;
    icon_logo(grid, (struct rect){0, body.y, grid->width, logo}, &ui->display, 0);
    grid_box(grid, left, STYLE(INK_LINE, INK_PANEL), NULL);
    menu_draw(&main_menu->menu, grid, rect_inset(left, grid->width >= 64 ? 2 : 1, pad));
    grid_box(grid, right, STYLE(INK_LINE, INK_PANEL), NULL);
    draw_server_info(ui, &main_menu->online, &card);
    draw_bars(ui, main_menu, grid);
}

const struct screen_class main_menu_screen = {
    .size = sizeof(struct main_menu),
    .open = main_menu_open,
    .input = main_menu_input,
    .message = main_menu_message,
    .draw = main_menu_draw,
};

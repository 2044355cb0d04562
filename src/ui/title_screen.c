#include "ui/screens.h"

#include "ui/attract_mode.h"
#include "ui/breakout/breakout_match.h"
#include "ui/challenge/challenge.h"
#include "ui/editor/screens.h"
#include "ui/replay/list.h"
#include "ui/settings/screens.h"
#include "ui/setup/setup_screen.h"
#include "ui/solo/high_scores.h"
#include "ui/solo/solo.h"
#include "ui/widget/chrome.h"
#include "ui/widget/menu.h"
#include "view/icon.h"

enum { MENU_WIDTH = 24, SIDE_ARENA_WIDTH = 34, SPARK_MS = 100 };

static void open_battle(struct ui *ui)
{
    setup_screen_local(ui, MODE_BATTLE);
}

static void open_tournament(struct ui *ui)
{
    setup_screen_local(ui, MODE_TOURNAMENT);
}

static void quit(struct ui *ui)
{
    ui->output.quit = true;
}

/* An entry calls `open`, or else pushes `screen`. */
static const struct entry {
    const char *label, *help;
    void (*open)(struct ui *ui);
    const struct screen_class *screen;
    bool gap_before; /* a gap comes before it, if there is room */
} entries[] = {
    {"Battle", "Friends and bots in one arena. The last side standing wins.", .open = open_battle},
    {"Tournament", "Round after round for points, until there is a champion.",
     .open = open_tournament},
    {"Daily", "Today's challenge, the same for everyone. The first try counts.",
     .screen = &daily_screen},
    {"Ladder", "Climb through ever harder bots, and see your record.", .screen = &ladder_screen},
    {"Story", "Break out of the island prison, alone or with a friend.", .screen = &story_screen},
    {"Hunt", "Hunters take the shortest way to you. Burn them all.", .screen = &hunt_screen},
    {"Breakout", "One paddle, three balls, five walls.", .open = breakout_open},
    {"Play Online", "Join a server, and meet other people.", .screen = &server_menu_screen},
    {"Replays", "Watch the last twenty rounds, and those you kept.", .screen = &replay_list_screen,
     .gap_before = true},
    {"High Scores", "The best of the story, the hunt and Breakout.", .screen = &high_scores_screen},
    {"Map Editor", "Draw an arena of your own, and try it against bots.",
     .open = open_map_menu_show},
    {"Settings", "Keys, colours and sound.", .screen = &settings_screen},
    {"Help", "Keys, rules, power-ups and tiles.", .screen = &help_screen},
    {"Quit", "Back to the shell.", .open = quit},
};

struct title {
    struct menu menu;
    struct attract attract;
    int64_t last_input;
};

static bool is_active(const struct ui *ui, const struct title *title)
{
    return screen_is_top(ui, title) && ui->now - title->last_input < ATTRACT_MS;
}

static void title_advance(struct ui *ui, void *state)
{
    struct title *title = state;

    if (title->last_input == 0)
        title->last_input = ui->now;
    attract_run(ui, &title->attract, is_active(ui, title) && !ui->settings->reduced_motion);
}

static void title_cover(struct ui *ui, void *state)
{
    struct title *title = state;

    attract_run(ui, &title->attract, false);
}

static void reset_idle_time(struct ui *ui, void *state)
{
    struct title *title = state;

    title->last_input = ui->now;
    title_advance(ui, title);
}

static void title_message(struct ui *ui, void *state, const struct message *message)
{
    struct title *title = state;

    (void)ui;
    attract_message(&title->attract, message);
}

static void fill_menu(struct menu *menu, bool roomy)
{
    const struct menu_row *current = menu_current(menu);
    int id = current ? current->id : 0;

    menu_clear(menu);
    for (int i = 0; i < COUNT(entries); i++) {
        if (entries[i].gap_before && roomy)
            menu_add_heading(menu, NULL);
        menu_add(menu, i, entries[i].label, entries[i].help);
    }
    menu_select(menu, id);
}

static void title_open(struct ui *ui, void *state, const void *argument)
{
    struct title *title = state;

    (void)ui;
    (void)argument;
    fill_menu(&title->menu, false);
}

static bool title_input(struct ui *ui, void *state, const struct input *input)
{
    struct title *title = state;
    struct menu_event event = menu_input(ui, &title->menu, input);

    reset_idle_time(ui, title);
    if (event.id != MENU_NOTHING && entries[event.id].open)
        entries[event.id].open(ui);
    else if (event.id != MENU_NOTHING)
        screen_push(ui, entries[event.id].screen, NULL);
    else if (input_is(input, 'q'))
        quit(ui);
    else if (input_nav(input) == NAV_BACK) /* one Escape too many must not end the program */
        menu_select(&title->menu, COUNT(entries) - 1);
    else
        return event.used;
    return true;
}

static void draw_bars(struct ui *ui, const struct title *title, struct grid *grid)
{
    static const struct hint hints[] = {{"↑↓", "choose", KEY_NONE},
                                        {"Enter", "pick", KEY_ENTER},
                                        {"?", "help", '?'},
                                        {"Q", "quit", 'q'}};
    struct rect line = {0, grid->height - 2, grid->width, 1};

    grid_fill(grid, line, ' ', STYLE(INK_TEXT, INK_PANEL));
    grid_label(grid, 0, line.y, line.width, ALIGN_CENTRE, STYLE(INK_TEXT),
               menu_current(&title->menu)->help);
    chrome_footer(ui, grid, hints, COUNT(hints));
    if (grid->width >= 64)
        grid_label(grid, grid->width - 17, line.y + 1, 16, ALIGN_RIGHT, STYLE(INK_DIM),
                   "boom " PACKAGE_VERSION);
}

/* Where rows are few, the menu does without its frame so that the logo keeps its size. */
static void draw_menu(struct menu *menu, struct grid *grid, struct rect body)
{
    struct rect panel = rect_centre(body, min_int(MENU_WIDTH + 4, body.width), body.height);

    if (body.height >= menu->count + 2) {
        menu_draw(menu, grid,
                  chrome_card(grid, body, (struct size){MENU_WIDTH, menu->count}, NULL));
        return;
    }
    grid_fill(grid, panel, ' ', STYLE(INK_TEXT, INK_PANEL));
    menu_draw(menu, grid, rect_inset(panel, 2, 0));
}

static void title_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct title *title = state;
    struct rect body = {0, 0, grid->width, grid->height - 2};
    bool active = is_active(ui, title);
    int logo, card;

    fill_menu(&title->menu, body.height >= COUNT(entries) + 14);
    card = title->menu.count + (body.height >= 32 ? 4 : body.height >= 24 ? 2 : 0);
    logo = clamp_int(min_int(body.height - card, max_int(body.height * 2 / 5, 9)), 3, 18);
    icon_logo(grid, (struct rect){0, logo > 8 ? 1 : 0, body.width, logo > 8 ? logo - 1 : logo},
              &ui->display, active ? (int)(ui->now / TICK_MS % LAST_TICK) : 0);
    body.y += logo;
    body.height -= logo;
    attract_draw_behind(ui, &title->attract, grid, body);
    if (!display_has_pixels(&ui->display) && title->attract.has_world && body.width >= 70) {
        body = rect_centre(body, MENU_WIDTH + 6 + SIDE_ARENA_WIDTH, body.height);
        body.width -= SIDE_ARENA_WIDTH;
        attract_draw_beside(
            ui, &title->attract, grid,
            (struct rect){body.x + body.width, body.y, SIDE_ARENA_WIDTH, body.height});
    }
    draw_menu(&title->menu, grid, body);
    draw_bars(ui, title, grid);
    ui->output.pointer = true;
    ui->output.music = active;
    if (active)
        ui_wake_in(ui, title->attract.running ? SPARK_MS
                                              : (int)(title->last_input + ATTRACT_MS - ui->now));
}

const struct screen_class title_screen = {
    .size = sizeof(struct title),
    .open = title_open,
    .cover = title_cover,
    .uncover = reset_idle_time,
    .input = title_input,
    .message = title_message,
    .advance = title_advance,
    .draw = title_draw,
};

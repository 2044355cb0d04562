/* The form that opens a cup. */
#include "ui/online/screens.h"

#include "base/text.h"
#include "ui/online/online_state.h"
#include "ui/setup/form.h"
#include "ui/widget/dialog.h"

enum { FORM_WIDTH = 52 };

enum {
    ROW_OPEN,
    ROW_TITLE,
    ROW_LEAGUE,
    ROW_ACCESS,
    ROW_RATED,
    ROW_START,
    ROW_SIZE,
    ROW_BREAK,
    ROW_SEATS,
    ROW_GOAL,
    ROW_ROUNDS,
    ROW_MAP,
    ROW_RULES,
};

struct cup_form {
    struct cup_config config;
    struct room_config heat; /* has the seats, goal, map and rules, as a room's form changes them */
    struct menu menu;
    bool sent;
};

static void form_open(struct ui *ui, void *state, const void *argument)
{
    struct cup_form *form = state;

    (void)ui;
    (void)argument;
    cup_config_default(&form->config);
    room_config_default(&form->heat, MODE_TOURNAMENT, ACCESS_PUBLIC);
}

static void add_text(struct menu *menu, int id, const char *label, const char *help,
                     const char *value)
{
    text_copy(menu_add(menu, id, label, help)->value, MENU_TEXT_SIZE, value);
}

static void add_cup(struct menu *menu, const struct cup_config *config)
{
    add_text(menu, ROW_TITLE, "Name", "What the cup is called.",
             config->title[0] ? config->title : "after you");
    add_text(menu, ROW_LEAGUE, "League", "Cups with the same league name add up to one table.",
             config->league[0] ? config->league : "none");
    menu_add_choice(menu, ROW_ACCESS, "Open to", "A private cup is not listed.",
                    config->unlisted ? "Its code only" : "Everyone");
    menu_add_choice(menu, ROW_RATED, "Rated", "Whether its rounds change ratings.",
                    config->unrated ? "No" : "Yes");
    if (config->delay_minutes)
        menu_add_choice(menu, ROW_START, "Start", "It waits for four players.", "In %d min",
                        config->delay_minutes);
    else
        menu_add_choice(menu, ROW_START, "Start", "Or by itself, after a time.", "When you say");
    menu_add_choice(menu, ROW_SIZE, "Players", "It also starts once it is full.", "Up to %d",
                    config->size);
    menu_add_choice(menu, ROW_BREAK, "Break", "The time to read the draw before each stage.",
                    "%d s", config->break_seconds);
}

static void add_heats(const struct ui *ui, struct menu *menu, const struct cup_form *form)
{
    const struct setup *setup = &form->heat.setup;
    struct error error;
    const struct catalog_map *map = setup_map(setup, ui->catalog, &error);
    const struct catalog_rules *rules = setup_rules(setup, ui->catalog, &error);

    menu_add_heading(menu, NULL);
    menu_add_heading(menu, "Each heat");
    menu_add_choice(menu, ROW_SEATS, "Seats", "About half of each heat go on.", "%d", setup->seats);
    menu_add_choice(menu, ROW_GOAL, "Goal", "A point for each opponent outlasted.", "%d points",
                    setup->goal);
    menu_add_choice(menu, ROW_ROUNDS, "Rounds", "After these a heat ends, goal or no goal.",
                    "Up to %d", form->config.rounds);
    menu_add_choice(menu, ROW_MAP, "Map", map ? map->map.about : "", "%s",
                    map && setup->map[0] ? map->map.name : "Auto");
    menu_add_choice(menu, ROW_RULES, "Rules", rules ? rules->about : "", "%s",
                    rules ? rules->name : setup->rules);
}

static void fill_menu(const struct ui *ui, struct cup_form *form)
{
    menu_clear(&form->menu);
    menu_add(&form->menu, ROW_OPEN, "Open the cup", "You get an ssh line to share.")->ink =
        INK_GOOD;
    menu_add_heading(&form->menu, NULL);
    add_cup(&form->menu, &form->config);
    add_heats(ui, &form->menu, form);
}

static void change(const struct ui *ui, struct cup_form *form, int row, int step)
{
    static const int delays[] = {0, 2, 5, 10, 15, 30, 60, 120};
    static const int sizes[] = {CUP_MIN_ENTRANTS, 6, 8, 12, 16, 24, 32, 48, CUP_MAX_ENTRANTS};
    static const int breaks[] = {5, 10, 20, 30, 60, 120, 300};
    static const int heat_rows[] = {[ROW_SEATS] = FORM_PLAYERS,
                                    [ROW_GOAL] = FORM_GOAL,
                                    [ROW_MAP] = FORM_MAP,
                                    [ROW_RULES] = FORM_RULES};
    struct cup_config *config = &form->config;

    if (row == ROW_ACCESS)
        config->unlisted = !config->unlisted;
    else if (row == ROW_RATED)
        config->unrated = !config->unrated;
    else if (row == ROW_START)
        menu_step_through(&config->delay_minutes, delays, COUNT(delays), step);
    else if (row == ROW_SIZE)
        menu_step_through(&config->size, sizes, COUNT(sizes), step);
    else if (row == ROW_BREAK)
        menu_step_through(&config->break_seconds, breaks, COUNT(breaks), step);
    else if (row == ROW_ROUNDS)
        config->rounds = 1 + menu_cycle(config->rounds - 1, step, CUP_MAX_ROUNDS);
    else
        form_change(ui, &form->heat, heat_rows[row], step, false);
}

static void take_title(struct ui *ui, void *owner, const char *line)
{
    (void)ui;
    text_copy(((struct cup_form *)owner)->config.title, ROOM_TITLE_SIZE, line);
}

static void take_league(struct ui *ui, void *owner, const char *line)
{
    (void)ui;
    text_copy(((struct cup_form *)owner)->config.league, ROOM_CODE_SIZE, line);
}

static void send_form(struct ui *ui, struct cup_form *form)
{
    const struct setup *setup = &form->heat.setup;
    struct request request = {.type = REQUEST_OPEN_CUP, .cup_config = form->config};
    struct cup_config *config = &request.cup_config;

    config->seats = setup->seats;
    config->goal = setup->goal == setup_suggested_goal(setup->seats) ? 0 : setup->goal;
    text_copy(config->map, sizeof config->map, setup->map);
    text_copy(config->rules, sizeof config->rules, setup->rules);
    if (!form->sent)
        hub_client_send(ui->link, &request);
    form->sent = true;
}

static bool form_input(struct ui *ui, void *state, const struct input *input)
{
    struct cup_form *form = state;

    fill_menu(ui, form);

    struct menu_event event = menu_input(ui, &form->menu, input);

    if (event.id == ROW_OPEN || input_is(input, 'g'))
        send_form(ui, form);
    else if (event.id == ROW_TITLE)
        dialog_prompt(ui, &(struct prompt){"Name of the cup", NULL, form->config.title,
                                           ROOM_TITLE_SIZE, ROOM_TITLE_COLUMNS, take_title, form});
    else if (event.id == ROW_LEAGUE)
        dialog_prompt(ui, &(struct prompt){"League",
                                           "One of yours, or a new one, such as friday-night.",
                                           form->config.league, ROOM_CODE_SIZE, ROOM_CODE_SIZE - 1,
                                           take_league, form});
    else if (event.id != MENU_NOTHING)
        change(ui, form, event.id, event.step);
    return event.used;
}

/* The form stays open after a refusal, to be corrected. */
static void form_message(struct ui *ui, void *state, const struct message *message)
{
    (void)ui;
    if (message->type == MESSAGE_REFUSED)
        ((struct cup_form *)state)->sent = false;
}

static void form_draw(struct ui *ui, void *state, struct grid *grid)
{
    static const struct hint hints[] = {{"↑↓", "choose", KEY_NONE},
                                        {"←→", "change", KEY_NONE},
                                        {"Enter", "pick", KEY_ENTER},
                                        {"G", "go", 'g'},
                                        {"Esc", "back", KEY_ESCAPE}};
    struct cup_form *form = state;
    struct rect body = online_page(ui, grid, "Open a cup", hints, COUNT(hints));

    fill_menu(ui, form);
    online_draw_menu(&form->menu, grid, body, FORM_WIDTH);
}

const struct screen_class cup_form_screen = {
    .size = sizeof(struct cup_form),
    .open = form_open,
    .input = form_input,
    .message = form_message,
    .draw = form_draw,
};

/* A cup's page: its invitation, its bracket, what happens next, and its chat. */
#include "ui/online/screens.h"

#include <stdio.h>

#include "base/text.h"
#include "base/time_units.h"
#include "ui/online/cup_bracket.h"
#include "ui/online/online_state.h"
#include "ui/widget/dialog.h"

enum { MIN_CHAT_ROWS = 5, LINE_SIZE = 2 * INVITE_SIZE };

struct cup_screen {
    int selected; /* a heat */
    int stage;    /* the one for which that was picked, or -1 */
};

static void send_action(struct ui *ui, enum cup_action action, const char *name)
{
    struct request request = {.type = REQUEST_CUP, .cup.action = action};

    text_copy(request.cup.name, sizeof request.cup.name, name);
    hub_client_send(ui->link, &request);
}

static void cup_open(struct ui *ui, void *state, const void *argument)
{
    (void)ui;
    (void)argument;
    ((struct cup_screen *)state)->stage = -1;
}

static void cup_close(struct ui *ui, void *state)
{
    (void)state;
    if (ui->output.quit || !online_of(ui))
        return;
    online_of(ui)->in_cup = false;
    send_action(ui, CUP_LEAVE, "");
}

static bool is_in(const struct cup_view *view)
{
    return view->entrant != NO_ENTRANT && !cup_is_over(&view->cup) &&
           view->cup.entrants[view->entrant].status == ENTRANT_IN;
}

/* A new stage selects one's own heat in it, or else its first. */
static void follow_stage(struct cup_screen *screen, const struct cup_view *view)
{
    const struct cup *cup = &view->cup;
    int own = cup_heat_of(cup, view->entrant);
    int last = max_int(cup->heat_count - 1, 0);

    if (screen->stage != cup->stage && cup->heat_count > 0) {
        screen->stage = cup->stage;
        screen->selected = last;
        while (screen->selected > 0 && cup->heats[screen->selected - 1].stage == cup->stage)
            screen->selected--;
        if (own != NO_HEAT)
            screen->selected = own;
    }
    screen->selected = clamp_int(screen->selected, 0, last);
}

enum enter_key { ENTER_NOTHING, ENTER_START, ENTER_RETURN, ENTER_WATCH };

static enum enter_key enter_key_of(const struct cup_screen *screen, const struct cup_view *view)
{
    const struct cup *cup = &view->cup;
    int own = cup_heat_of(cup, view->entrant);

    if (cup->state <= CUP_DRAWN)
        return view->organising ? ENTER_START : ENTER_NOTHING;
    if (cup->state != CUP_PLAYING)
        return ENTER_NOTHING;
    if (is_in(view) && own != NO_HEAT && cup->heats[own].state == HEAT_PLAYING)
        return ENTER_RETURN;
    return cup->heats[screen->selected].state == HEAT_PLAYING ? ENTER_WATCH : ENTER_NOTHING;
}

static void press_enter(struct ui *ui, const struct cup_screen *screen, const struct cup_view *view)
{
    enum enter_key key = enter_key_of(screen, view);

    if (key == ENTER_WATCH)
        hub_client_ask_text(ui->link, REQUEST_WATCH, view->cup.heats[screen->selected].room);
    else if (key != ENTER_NOTHING)
        send_action(ui, key == ENTER_START ? CUP_START : CUP_ENTER, "");
}

static void take_leave_answer(struct ui *ui, void *owner, int answer)
{
    if (answer == 2)
        send_action(ui, CUP_WITHDRAW, "");
    if (answer > 0)
        screen_close(ui, owner);
}

static void ask_to_leave(struct ui *ui, struct cup_screen *screen)
{
    dialog_ask(ui, &(struct question){
                       .title = "Leave the cup?",
                       .text = "If you keep your place, you are fetched for your next heat from "
                               "anywhere on this server.",
                       .answers = {"Stay", "Keep my place", "Withdraw"},
                       .answered = take_leave_answer,
                       .owner = screen,
                   });
}

static void remove_player(struct ui *ui, void *owner, const char *name)
{
    (void)owner;
    if (name[0])
        send_action(ui, CUP_REMOVE, name);
}

static void take_organiser_answer(struct ui *ui, void *owner, int answer)
{
    (void)owner;
    if (answer == 1)
        dialog_prompt(ui, &(struct prompt){.title = "Remove a player",
                                           .text = "Type their name. They cannot enter again.",
                                           .size = PLAYER_NAME_SIZE,
                                           .columns = PLAYER_NAME_SIZE - 1,
                                           .entered = remove_player});
    else if (answer == 2)
        send_action(ui, CUP_CANCEL, "");
}

static void ask_organiser(struct ui *ui)
{
    dialog_ask(ui, &(struct question){
                       .title = "Organise",
                       .text = "A cancelled cup ends at once, and has no result.",
                       .answers = {"Back", "Remove a player", "Cancel the cup"},
                       .answered = take_organiser_answer,
                   });
}

static bool cup_input(struct ui *ui, void *state, const struct input *input)
{
    struct cup_screen *screen = state;
    struct online_state *online = online_of(ui);
    const struct cup_view *view = &online->cup;
    enum nav nav = input_nav(input);

    follow_stage(screen, view);
    if (chat_box_input(ui, &online->cup_chat, input))
        return true;
    if (input_is(input, 'p') && cup_takes_entries(&view->cup))
        send_action(ui, is_in(view) ? CUP_WITHDRAW : CUP_ENTER, "");
    else if (input_is(input, 'o') && view->organising && !cup_is_over(&view->cup))
        ask_organiser(ui);
    else if (input_is(input, 'l') && view->cup.config.league[0])
        screen_push(ui, &league_screen, view->cup.config.league);
    else if (nav == NAV_UP || nav == NAV_DOWN)
        screen->selected += nav == NAV_UP ? -1 : 1;
    else if (nav == NAV_PICK)
        press_enter(ui, screen, view);
    else if (nav == NAV_BACK && is_in(view))
        ask_to_leave(ui, screen);
    else
        return false;
    return true;
}

static const char *describe_own_part(const struct cup_view *view)
{
    const struct cup *cup = &view->cup;

    if (cup_is_over(cup))
        return "";
    if (!is_in(view))
        return view->entrant != NO_ENTRANT && cup->entrants[view->entrant].status == ENTRANT_OUT
                   ? "You are out. "
                   : "You are watching. ";
    return cup->entrants[view->entrant].stage > cup->stage ? "You are through! " : "You are in. ";
}

static void draw_status(struct ui *ui, const struct online_state *online, struct grid *grid)
{
    const struct cup_view *view = &online->cup;
    int64_t passed = ui->now - online->cup_at;
    int seconds = max_int(view->seconds - (int)(passed / SECOND_MS), 0);
    char next[CUP_TEXT_SIZE], line[LINE_SIZE];

    if (seconds)
        ui_wake_in(ui, SECOND_MS - (int)(passed % SECOND_MS));
    cup_describe_next(&view->cup, seconds, next);
    snprintf(line, sizeof line, "%s%s", describe_own_part(view), next);
    online_draw_status(grid, view->cup.state == CUP_FINISHED ? INK_GOLD : INK_BRIGHT, line);
}

static void draw_heading(const struct online_state *online, struct grid *grid, struct rect area)
{
    const struct cup *cup = &online->cup.cup;
    const struct cup_config *config = &cup->config;
    char line[LINE_SIZE];

    snprintf(line, sizeof line, "Heats of up to %d, at most %d round%s%s%s%s%s%s", config->seats,
             config->rounds, config->rounds == 1 ? "" : "s", config->unrated ? " · unrated" : "",
             config->league[0] ? " · league " : "", config->league,
             cup->organiser[0] ? " · run by " : "", cup->organiser);
    grid_label(grid, area.x, area.y, area.width, ALIGN_LEFT, STYLE(INK_TEXT), line);
    snprintf(line, sizeof line, "ssh -t %s join %s", online->welcome.invite, cup->code);
    grid_wrap(grid, (struct rect){area.x, area.y + 1, area.width, 2}, ALIGN_LEFT,
              STYLE(INK_KEY, INK_NONE, ATTR_BOLD), line);
}

static struct rect draw_page(struct ui *ui, const struct cup_screen *screen,
                             const struct cup_view *view, struct grid *grid)
{
    static const char *const enter_keys[] = {NULL, "start", "back to your heat", "watch"};
    const struct cup *cup = &view->cup;
    const char *entry = is_in(view) ? "sit out" : "play";
    const struct hint hints[] = {
        {"Enter", enter_keys[enter_key_of(screen, view)], KEY_ENTER},
        {"↑↓", cup->heat_count > 1 && !cup_takes_entries(cup) ? "heat" : NULL, KEY_NONE},
        {"P", cup_takes_entries(cup) ? entry : NULL, 'p'},
        {"O", view->organising && !cup_is_over(cup) ? "organise" : NULL, 'o'},
        {"L", cup->config.league[0] ? "league" : NULL, 'l'},
        {"T", "talk", 't'},
        {"Esc", "leave", KEY_ESCAPE},
    };

    return online_page(ui, grid, cup->config.title, hints, COUNT(hints));
}

static void cup_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct cup_screen *screen = state;
    const struct online_state *online = online_of(ui);

    follow_stage(screen, &online->cup);

    struct rect body = draw_page(ui, screen, &online->cup, grid);
    int chat = max_int(MIN_CHAT_ROWS, body.height / 3);
    struct rect bracket = {body.x, body.y + 3, body.width, body.height - chat - 3};

    draw_heading(online, grid, body);
    cup_bracket_draw(&online->cup, screen->selected, grid, bracket);
    draw_status(ui, online, grid);
    chat_box_draw(ui, &online->cup_chat, grid,
                  (struct rect){body.x, bracket.y + bracket.height, body.width, chat});
}

const struct screen_class cup_screen = {
    .size = sizeof(struct cup_screen),
    .min_size = {44, 16},
    .open = cup_open,
    .close = cup_close,
    .input = cup_input,
    .draw = cup_draw,
};

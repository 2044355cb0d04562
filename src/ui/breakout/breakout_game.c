#include "ui/breakout/breakout_match.h"

#include <stdio.h>

#include "ui/breakout/layout.h"

struct breakout_view {
    struct ball_trail trail;
    struct breakout shown; /* as of the last snapshot */
    struct rect field;     /* where it was last drawn, for the mouse */
};

static struct size min_window(const struct ui *ui, const struct match *match)
{
    (void)ui;
    (void)match;
    return breakout_layout_min_size();
}

static bool follow_mouse(const struct breakout_view *breakout_view, const struct input *input,
                         struct paddle_command *command)
{
    if (breakout_view->field.width == 0)
        return false;
    *command = (struct paddle_command){PADDLE_JUMP, breakout_x_at(breakout_view->field, input->x),
                                       input_is_click(input)};
    return true;
}

static bool take_input(struct ui *ui, struct match *match, const struct input *input)
{
    union game_command command = {0};
    struct paddle_command *paddle = &command.paddle;
    bool pressed = input->type == INPUT_KEY || input->type == INPUT_MOUSE;

    if (match->room.mine == 0 || (pressed && match->state.phase != PHASE_PLAYING))
        return false;
    if (input->type == INPUT_MOUSE ? follow_mouse(match->game_state, input, paddle)
                                   : steering_paddle(&match->steering, input, paddle))
        match_send_command(ui, match, 0, command, ui->shown_label);
    return input->type == INPUT_MOUSE || steering_wants(&match->steering, input);
}

static void take_snapshot(struct ui *ui, struct match *match, const struct snapshot *next)
{
    struct breakout_view *breakout_view = match->game_state;

    (void)next;
    breakout_layout_follow(ui, &breakout_view->trail, &breakout_view->shown,
                           &match->prediction.shown.breakout);
    breakout_view->shown = match->prediction.shown.breakout;
}

static void draw_header(const struct match *match, struct grid *grid)
{
    const struct match_mode *mode = match_mode_of(&match->state);
    char more[MATCH_TITLE_SIZE] = "";
    char title[2 * MATCH_TITLE_SIZE];

    if (mode->describe)
        mode->describe(match, more, sizeof more);
    snprintf(title, sizeof title, "%s%s", match->state.title, more);
    breakout_layout_draw_header(grid, title, &match->state.breakout);
}

static struct rect draw(struct ui *ui, const struct match *match, const struct round_card *card,
                        struct grid *grid)
{
    const struct breakout *game = &match->prediction.shown.breakout;
    struct breakout_view *breakout_view = match->game_state;
    struct rect area = rect_inset(grid_rect(grid), 0, 1);
    bool playing = match->room.mine != 0 && match->state.phase == PHASE_PLAYING;
    char launch[KEY_NAME_SIZE];
    char prompt[64];
    const struct hint hints[] = {
        {"←→ or mouse", "move", KEY_NONE},
        {key_name(ui->settings->bindings.keys[0][ACTION_BOMB], launch), "launch", KEY_NONE},
        {"Esc", "menu", KEY_ESCAPE},
        {"?", "help", '?'},
    };

    breakout_view->field = breakout_field(area, &ui->display);
    ui->output.pointer = playing && screen_is_top(ui, match);
    draw_header(match, grid);
    breakout_draw(grid, area, game, &breakout_view->trail, &ui->display,
                  match_tick_parts(ui, match));
    /* A result has keys of its own, in place of the paddle's. */
    int first = card && card->is_result ? 2 : 0;

    chrome_footer(ui, grid, hints + first, COUNT(hints) - first);
    snprintf(prompt, sizeof prompt, "%s or a click launches the ball", launch);
    if (playing && game->status == BREAKOUT_SERVING)
        grid_label(grid, breakout_view->field.x,
                   breakout_view->field.y + breakout_view->field.height * 7 / 10,
                   breakout_view->field.width, ALIGN_CENTRE, STYLE(BREAKOUT_TEXT), prompt);
    if (card)
        round_card_draw_banner(ui, card, grid, breakout_view->field);
    return breakout_view->field;
}

const struct match_game breakout_match_game = {
    .size = sizeof(struct breakout_view),
    .min_size = min_window,
    .draw = draw,
    .input = take_input,
    .snapshot = take_snapshot,
};

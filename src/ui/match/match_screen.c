#include "ui/match/match_screen.h"

#include <stdio.h>
#include <stdlib.h>

#include "ui/challenge/challenge.h"
#include "ui/match/arena_layout.h"

#include "ui/widget/chat_entry.h"
#include "ui/widget/dialog.h"

/* Longer than a keyboard waits before it repeats a key. */
enum { KEY_RUN_GAP_MS = 700 };

struct match_screen {
    struct match match;
    bool owns_room; /* the room was made for this screen */
    bool has_room, has_state;
    bool covered, too_small, pause_requested;
    unsigned pads; /* those plugged in when it was covered */
    struct chat_entry chat;
    int64_t bombing_until; /* an Enter before this is one of a run that began as a bomb key */
    void *game_states[GAME_COUNT];
};

void match_play(struct ui *ui, const struct room_config *config)
{
    /*
     * In this order, so that the requests that the screen below sends on being covered apply to its
     * own room.
     */
    if (screen_push(ui, &match_screen, NULL))
        hub_client_send(ui->link, &(struct request){.type = REQUEST_CREATE, .config = *config});
}

void match_join(struct ui *ui, const struct room_view *room)
{
    screen_push(ui, &match_screen, room);
}

static void give_up(struct ui *ui, const struct match_screen *screen)
{
    const struct match *match = &screen->match;

    if (screen->has_state && match->state.phase != PHASE_OVER &&
        match_mode_of(&match->state)->give_up)
        match_mode_of(&match->state)->give_up(ui, match);
}

void match_restart(struct ui *ui)
{
    const struct match_screen *screen = screen_find(ui, &match_screen);

    /* A session with progress is taken up where it was, score and all. */
    if (!screen->match.state.has_progress)
        give_up(ui, screen);
    hub_client_ask(ui->link, REQUEST_RESTART);
}

void match_leave(struct ui *ui)
{
    struct match_screen *screen = screen_find(ui, &match_screen);

    if (screen && !screen->owns_room)
        hub_client_ask(ui->link, REQUEST_LEAVE);
    screen_close(ui, screen);
}

/* Pauses the game while it cannot be seen, unless other people are playing it. */
static void update_pause(struct ui *ui, struct match_screen *screen)
{
    bool wanted = screen->match.room.may_pause && (screen->covered || screen->too_small);

    if (wanted != screen->pause_requested && screen->match.room.may_pause)
        hub_client_ask_on(ui->link, REQUEST_PAUSE, wanted);
    screen->pause_requested = wanted;
}

static void release_keys(struct ui *ui, struct match_screen *screen)
{
    struct match *match = &screen->match;

    if (screen->has_state)
        match_game_of(&match->state)->input(ui, match, &(struct input){.type = INPUT_BLUR});
}

static void begin_steering(struct ui *ui, struct match_screen *screen)
{
    int players = 1;

    while (room_view_seat(&screen->match.room, players) != NOBODY)
        players++;
    steering_begin(&screen->match.steering, &ui->settings->bindings, players, ui->pads);
}

static void take_room(struct ui *ui, struct match_screen *screen, const struct room_view *room)
{
    struct match *match = &screen->match;
    unsigned was_mine = match->room.mine;

    match->room = *room;
    if (!screen->has_room || room->mine != was_mine)
        begin_steering(ui, screen);
    if (screen->has_state && was_mine == 0 && room->mine != 0)
        feed_add_text(ui, &match->feed, INK_GOOD, "You are in. Go!");
    screen->has_room = true;
    update_pause(ui, screen);
}

static void match_open(struct ui *ui, void *state, const void *argument)
{
    struct match_screen *screen = state;

    screen->owns_room = !argument;
    if (argument)
        take_room(ui, screen, argument);
}

static void match_close(struct ui *ui, void *state)
{
    struct match_screen *screen = state;

    /* When the whole program ends, a server may hold the seat for a while. */
    if (!ui->interrupted || !ui_may(ui, UI_MAY_ONLINE))
        give_up(ui, screen);
    if (screen->owns_room && !ui->output.quit)
        hub_client_ask(ui->link, REQUEST_LEAVE);
    free(screen->match.mode_state);
    for (int i = 0; i < GAME_COUNT; i++)
        match_game_free(i, screen->game_states[i]);
}

static void match_cover(struct ui *ui, void *state)
{
    struct match_screen *screen = state;

    release_keys(ui, screen);
    screen->pads = ui->pads;
    screen->covered = true;
    update_pause(ui, screen);
}

static void match_uncover(struct ui *ui, void *state)
{
    struct match_screen *screen = state;

    if (ui->pads != screen->pads)
        begin_steering(ui, screen);
    screen->covered = false;
    update_pause(ui, screen);
}

static bool make_states(struct match_screen *screen, const struct session_state *state)
{
    struct match *match = &screen->match;

    if (screen->has_state && state->mode != match->state.mode) {
        free(match->mode_state);
        match->mode_state = NULL;
    }
    if (!match->mode_state)
        match->mode_state = calloc(1, match_mode_of(state)->size + 1);
    if (!screen->game_states[state->game])
        screen->game_states[state->game] = calloc(1, match_game_of(state)->size + 1);
    match->game_state = screen->game_states[state->game];
    return match->mode_state && match->game_state;
}

static void play_countdown_sound(struct ui *ui, const struct session_state *last,
                                 const struct session_state *next)
{
    bool was_counting = last->phase == PHASE_COUNTDOWN;

    if (next->phase == PHASE_COUNTDOWN &&
        (!was_counting || last->phase_age / TICKS_PER_SECOND != next->phase_age / TICKS_PER_SECOND))
        ui_sound(ui, SOUND_COUNTDOWN);
    if (next->phase == PHASE_PLAYING && was_counting)
        ui_sound(ui, SOUND_GO);
}

static void take_snapshot(struct ui *ui, struct match_screen *screen, const struct snapshot *next)
{
    struct match *match = &screen->match;
    const struct session_state *state = &next->state;
    const struct match_mode *mode = match_mode_of(state);

    if (session_state_is_live(&match->state) && !session_state_is_live(state))
        release_keys(ui, screen);
    if (!make_states(screen, state)) {
        match_leave(ui);
        ui_toast(ui, INK_BAD, "Out of memory.");
        return;
    }
    if (!screen->has_state || state->phase != match->state.phase ||
        state->phase_age < match->state.phase_age)
        match->phase_at = ui->now - (int64_t)state->phase_age * TICK_MS;
    match->snapshot_at = ui->now;
    play_countdown_sound(ui, &match->state, state);
    match_predict(ui, match, state);
    match_game_of(state)->snapshot(ui, match, next);
    if (mode->snapshot)
        mode->snapshot(ui, match, next);
    challenge_count_round(ui, match, state);
    match->state = *state;
    /* Coming back after a dropped link must not put one straight into a game that was waiting. */
    if (!screen->has_state && !screen->owns_room &&
        (match->room.config.access == ACCESS_CLOSED || match->room.paused) &&
        match->room.may_pause && session_state_is_live(state))
        screen_push(ui, &pause_screen, match);
    screen->has_state = true;
}

static void take_receipt(struct ui *ui, struct match *match, const struct receipt *receipt)
{
    char text[CHAT_SIZE];

    snprintf(text, sizeof text, "Your rating: %d (%+d)", receipt->rating, receipt->change);
    if (!receipt->stored)
        feed_add_text(ui, &match->feed, INK_WARN, "That round is not recorded yet.");
    else if (receipt->rated)
        feed_add_text(ui, &match->feed, receipt->change < 0 ? INK_WARN : INK_GOOD, text);
}

/* Until its own room is announced, what arrives is left over from the one before. */
static void await_room(struct ui *ui, struct match_screen *screen, const struct message *message)
{
    if (message->type == MESSAGE_ROOM && !message->room.config.attract_mode) {
        take_room(ui, screen, &message->room);
    } else if (message->type == MESSAGE_REFUSED && message->refusal.request == REQUEST_CREATE) {
        screen->owns_room = false;
        screen_close(ui, screen);
        dialog_notice(ui, "Cannot start", message->refusal.text);
    }
}

static void match_message(struct ui *ui, void *state, const struct message *message)
{
    struct match_screen *screen = state;

    if (!screen->has_room) {
        await_room(ui, screen, message);
    } else if (message->type == MESSAGE_SNAPSHOT) {
        take_snapshot(ui, screen, &message->snapshot);
    } else if (message->type == MESSAGE_ROOM && (message->room.playing || screen->owns_room)) {
        take_room(ui, screen, &message->room);
    } else if (message->type == MESSAGE_ROOM || message->type == MESSAGE_LEFT) {
        screen->owns_room = false;
        screen_close(ui, screen);
    } else if (message->type == MESSAGE_CHAT) {
        feed_chat(ui, &screen->match, &message->chat);
    } else if (message->type == MESSAGE_RECEIPT) {
        take_receipt(ui, &screen->match, &message->receipt);
    } else if (message->type == MESSAGE_REFUSED) {
        feed_add_text(ui, &screen->match.feed, INK_WARN, message->refusal.text);
    }
}

/* The screen's own keys, which give way to the game's. */
static bool take_shortcut(struct ui *ui, struct match_screen *screen, const struct input *input)
{
    if (input_is(input, KEY_ESCAPE) && input->stroke == STROKE_PRESS) {
        ui_sound(ui, SOUND_MENU_PICK);
        screen_push(ui, &pause_screen, &screen->match);
    } else if (input_is(input, 't') && match_has_chat(ui, &screen->match)) {
        release_keys(ui, screen);
        chat_entry_begin(&screen->chat, "");
    } else {
        return input_nav(input) == NAV_BACK;
    }
    return true;
}

/* Enter is also a bomb key. Held or tapped on past a death or a round's end, it skips nothing. */
static bool is_stray_bomb_key(const struct ui *ui, struct match_screen *screen,
                              const struct input *input)
{
    const struct match *match = &screen->match;
    bool in_run = ui->now < screen->bombing_until;
    bool bombs = match->state.phase == PHASE_PLAYING && !match_offers_proceed(match);

    if (!input_is(input, KEY_ENTER) || input->stroke == STROKE_RELEASE)
        return false;
    if (in_run || (bombs && steering_wants(&match->steering, input)))
        screen->bombing_until = ui->now + KEY_RUN_GAP_MS;
    return in_run && !bombs;
}

static bool match_input(struct ui *ui, void *state, const struct input *input)
{
    struct match_screen *screen = state;
    struct match *match = &screen->match;
    const struct match_mode *mode = match_mode_of(&match->state);

    /* Coming back from the shell must not drop one into a live round. */
    if (input->type == INPUT_SUSPEND && match->room.may_pause &&
        session_state_is_live(&match->state))
        return screen_push(ui, &pause_screen, match);
    if (!screen->has_state)
        return take_shortcut(ui, screen, input);
    if (screen->chat.typing) {
        chat_entry_input(ui, &screen->chat, input);
        return true;
    }
    match->steering.automatic = ui->settings->movement == MOVEMENT_AUTO;
    match->steering.releases = ui->seen_release;
    match->steering.hold =
        match->steering.automatic ? match->steering.releases : ui_is_hold_to_move(ui);
    if (is_stray_bomb_key(ui, screen, input) || (mode->input && mode->input(ui, match, input)))
        return true;
    if (input_is(input, KEY_ENTER) && input->stroke == STROKE_PRESS &&
        match_offers_proceed(match)) {
        ui_sound(ui, SOUND_MENU_PICK);
        hub_client_ask(ui->link, REQUEST_PROCEED);
        return true;
    }
    return match_game_of(&match->state)->input(ui, match, input) ||
           take_shortcut(ui, screen, input);
}

static void draw_chat_line(const struct match_screen *screen, struct grid *grid)
{
    int y = grid->height - 1;
    int x = grid_text(grid, 0, y, STYLE(INK_KEY, INK_PANEL, ATTR_BOLD), " Say: ");

    textbox_draw(&screen->chat.box, grid, x, y, grid->width - x);
}

static void draw_resume_count(const struct match *match, struct grid *grid, struct rect field)
{
    char line[40];

    snprintf(line, sizeof line, "The match goes on in %d", match->room.starts_in);
    arena_layout_draw_hint(grid, field, INK_WARN, line);
}

static void draw_game(struct ui *ui, const struct match *match, struct grid *grid)
{
    const struct session_state *state = &match->state;
    const struct match_mode *mode = match_mode_of(state);
    /* A menu would only half cover a countdown or a hint. */
    bool shown = screen_is_top(ui, match) || !session_state_is_live(state);
    struct round_card card = {0};
    bool has_card = shown && mode->card(ui, match, &card);
    struct rect field = match_game_of(state)->draw(ui, match, has_card ? &card : NULL, grid);

    if (shown && mode->overlays[state->phase])
        mode->overlays[state->phase](ui, match, grid, field);
    if (match->room.starts_in && session_state_is_live(state) && screen_is_top(ui, match))
        draw_resume_count(match, grid, field);
}

static void match_draw(struct ui *ui, void *state, struct grid *grid)
{
    struct match_screen *screen = state;
    const struct match *match = &screen->match;

    if (!screen->has_state) {
        chrome_header(grid, "", NULL);
        return;
    }
    screen->too_small = !ui_fits(ui, grid, match_game_of(&match->state)->min_size(ui, match));
    update_pause(ui, screen);
    if (screen->too_small)
        return;
    if (match->state.game == GAME_ARENA && match->state.world.over)
        control_hints_suggest_window(ui, &screen->match, (struct size){grid->width, grid->height});
    draw_game(ui, match, grid);

    if (match->prediction.active)
        ui->output.label = prediction_shown_tick(&match->prediction);
    if (screen->chat.typing)
        draw_chat_line(screen, grid);
    else
        ui->output.releases = session_state_is_live(&match->state) && match->room.mine != 0;
}

const struct screen_class match_screen = {
    .size = sizeof(struct match_screen),
    .min_size = {1, 1},
    .open = match_open,
    .close = match_close,
    .cover = match_cover,
    .uncover = match_uncover,
    .input = match_input,
    .message = match_message,
    .draw = match_draw,
};

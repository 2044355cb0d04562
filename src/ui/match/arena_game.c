#include "ui/match/match_screen.h"

#include <stdio.h>

#include "ui/match/arena_layout.h"
#include "ui/match/slow_motion.h"
#include "ui/widget/key_labels.h"

enum { MAX_HINTS = 10, SLOW_MOTION_DELAY_MS = 1000 };

static struct size arena_min_size(const struct ui *ui, const struct match *match)
{
    (void)ui;
    return arena_layout_min_size(&match->state.world);
}

static void send_commands(struct ui *ui, struct match *match, const struct local_command *steered,
                          int count, int64_t tick)
{
    for (int i = 0; i < count; i++)
        match_send_command(ui, match, steered[i].player,
                           (union game_command){.arena = steered[i].command}, tick);
}

static bool is_playing(const struct match *match, const struct session_state *state)
{
    return match->room.mine != 0 && session_state_is_live(state);
}

static bool arena_input(struct ui *ui, struct match *match, const struct input *input)
{
    struct local_command steered[MAX_LOCAL_PLAYERS];
    bool steers = steering_wants(&match->steering, input);

    if (!is_playing(match, &match->state) && input->type == INPUT_KEY)
        return false;
    control_hints_input(&match->hints, input, steers);
    send_commands(ui, match, steered, steering_input(&match->steering, input, ui->now, steered),
                  ui->shown_label);
    return steers;
}

/* The set of people at this terminal whose characters are shown with nowhere to go. */
static unsigned resting_people(const struct match *match)
{
    unsigned resting = 0;

    for (int person = 0, seat; (seat = room_view_seat(&match->room, person)) != NOBODY; person++) {
        const struct walker *body = &match->prediction.shown.world.players[seat].body;

        resting |= (unsigned)(!body->heading && !body->turn && !body->skid) << person;
    }
    return resting;
}

static void send_timed_commands(struct ui *ui, struct match *match)
{
    struct local_command steered[MAX_LOCAL_PLAYERS];

    send_commands(ui, match, steered, steering_advance(&match->steering, ui->now, steered),
                  ui->shown_label);
    send_commands(ui, match, steered,
                  steering_next_steps(&match->steering, resting_people(match), steered),
                  prediction_shown_tick(&match->prediction));
}

static void arena_snapshot(struct ui *ui, struct match *match, const struct snapshot *next)
{
    const struct world *world = &next->state.world;
    int passed = world->tick - match->state.world.tick;

    if (passed < 0) {
        feed_clear_round(&match->feed);
        match->effects = (struct effects){0};
        slow_motion_clear(match->game_state);
    }
    effects_advance(&match->effects, max_int(passed, 1));
    arena_layout_take_events(ui, match, &next->events);
    slow_motion_record(match->game_state, world, &match->effects);
    if (next->state.phase == PHASE_PLAYING && match->state.phase != PHASE_PLAYING)
        steering_start_play(&match->steering);
    if (next->state.phase == PHASE_PLAYING)
        send_timed_commands(ui, match);
    if (is_playing(match, &next->state))
        control_hints_tick(&match->hints, ui);
    else if (is_playing(match, &match->state))
        control_hints_end_round(ui, match);
}

/* The footer's hints, and room for the names of keys that they point to. */
struct footer {
    struct hint hints[MAX_HINTS];
    char names[MAX_HINTS][KEYS_TEXT_SIZE];
    int count;
};

static void add_hint(struct footer *footer, const char *name, const char *what, uint32_t key)
{
    snprintf(footer->names[footer->count], KEYS_TEXT_SIZE, "%s", name);
    footer->hints[footer->count] = (struct hint){footer->names[footer->count], what, key};
    footer->count++;
}

/* The character of one of the people at this terminal. */
static const struct player *player_of(const struct match *match, int person)
{
    return &match->state.world.players[room_view_seat(&match->room, person)];
}

static bool is_out(const struct match *match)
{
    return mode_get(match->state.mode)->competitive && match->state.phase == PHASE_PLAYING &&
           player_of(match, 0)->state == PLAYER_DEAD;
}

/* A word for what a player's second button is for, or NULL if it does nothing. */
static const char *second_button_label(const struct player *player)
{
    static const struct {
        enum item item;
        const char *label;
    } uses[] = {
        {ITEM_GLOVE, "throw"}, {ITEM_PUNCH, "punch"}, {ITEM_EGG, "hop"}, {ITEM_REMOTE, "detonate"}};

    if (player->state == PLAYER_TRAPPED && player->carried[ITEM_NEEDLE])
        return "needle";
    for (int i = 0; i < COUNT(uses); i++)
        if (player->carried[uses[i].item])
            return uses[i].label;
    return NULL;
}

static void add_one_player_hints(struct footer *footer, const struct ui *ui,
                                 const struct match *match)
{
    const struct bindings *bindings = &ui->settings->bindings;
    const struct player *player = player_of(match, 0);
    char first[KEYS_TEXT_SIZE], second[KEYS_TEXT_SIZE], both[2 * KEYS_TEXT_SIZE];
    const char *use = second_button_label(player);

    snprintf(both, sizeof both, "%s/%s", movement_keys_label(ui, 0, first),
             movement_keys_label(ui, 1, second));
    add_hint(footer, use ? first : both, "move", KEY_NONE);
    add_hint(footer, key_name(bindings->keys[0][ACTION_BOMB], first), "bomb", KEY_NONE);
    if (!ui_is_hold_to_move(ui))
        add_hint(footer, key_name(bindings->keys[0][ACTION_STOP], first), "stop", KEY_NONE);
    if (use)
        add_hint(footer, key_name(bindings->keys[0][ACTION_DETONATE], first), use, KEY_NONE);
}

static void add_two_player_hints(struct footer *footer, const struct ui *ui,
                                 const struct match *match)
{
    static const char *const players[KEYBOARD_PLAYERS] = {"player 1", "player 2"};

    for (int i = 0; i < KEYBOARD_PLAYERS; i++) {
        const uint32_t *keys = ui->settings->bindings.keys[i];
        bool in_use = second_button_label(player_of(match, i)) != NULL;
        char moves[KEYS_TEXT_SIZE], bomb[KEY_NAME_SIZE], stop[KEY_NAME_SIZE], fire[KEY_NAME_SIZE];
        char all[3 * KEYS_TEXT_SIZE];

        snprintf(all, sizeof all, "%s %s %s%s%s", movement_keys_label(ui, i, moves),
                 key_name(keys[ACTION_BOMB], bomb), key_name(keys[ACTION_STOP], stop),
                 in_use ? " " : "", in_use ? key_name(keys[ACTION_DETONATE], fire) : "");
        add_hint(footer, all, players[i], KEY_NONE);
    }
}

static void add_round_hints(struct footer *footer, const struct ui *ui, const struct match *match)
{
    if (match->room.mine == 0)
        add_hint(footer, "Watching", match->room.queued ? "until a seat is free" : "", KEY_NONE);
    else if (match->state.phase == PHASE_PLAYING && match_offers_proceed(match))
        add_hint(footer, "Enter", "skip to the result", KEY_ENTER);
    else if (room_view_seat(&match->room, 1) != NOBODY)
        add_two_player_hints(footer, ui, match);
    else if (is_out(match))
        add_hint(footer, "Out",
                 world_objective(&match->state.world)->is_contest ? "for a moment"
                                                                  : "until the next round",
                 KEY_NONE);
    else
        add_one_player_hints(footer, ui, match);
}

/* Once the round is over, its card has the keys that matter. */
static void fill_footer(struct footer *footer, const struct ui *ui, const struct match *match)
{
    if (match->room.mine == 0 || is_playing(match, &match->state))
        add_round_hints(footer, ui, match);
    if (match_has_chat(ui, match))
        add_hint(footer, "T", "chat", 't');
    add_hint(footer, "Esc", "menu", KEY_ESCAPE);
    add_hint(footer, "?", "help", '?');
}

static bool slow_frame(const struct ui *ui, const struct match *match,
                       struct slow_motion_frame *frame)
{
    if (match->state.phase != PHASE_FINISHED || !mode_get(match->state.mode)->competitive ||
        !ui->settings->kill_replay || ui->display.effect_level == EFFECTS_OFF)
        return false;
    return slow_motion_frame(match->game_state, ui->now - match->phase_at - SLOW_MOTION_DELAY_MS,
                             frame);
}

static bool marks_blasts(const struct ui *ui, const struct match *match)
{
    const struct match_mode *mode = match_mode_of(&match->state);

    if (ui->settings->blast_marks != BLAST_MARKS_AUTO)
        return ui->settings->blast_marks == BLAST_MARKS_ALWAYS;
    return is_playing(match, &match->state) &&
           (match->hints.newcomer || (mode->is_lesson && mode->is_lesson(ui, match)));
}

static struct rect arena_game_draw(struct ui *ui, const struct match *match,
                                   const struct round_card *card, struct grid *grid)
{
    struct slow_motion_frame slow;
    struct arena_content content = {.world = &match->prediction.shown.world,
                                    .effects = &match->effects,
                                    .blast_marks = marks_blasts(ui, match),
                                    .card = card};
    struct footer footer = {0};
    char advice[CONTROL_HINT_SIZE];

    fill_footer(&footer, ui, match);
    content.hints = footer.hints;
    content.hint_count = footer.count;
    content.tick_parts = match_tick_parts(ui, match);
    if (slow_frame(ui, match, &slow)) {
        content.world = &slow.world;
        content.effects = &slow.effects;
        content.status = "◂◂ Slow motion";
        ui_wake_in(ui, SLOW_MOTION_FRAME_MS);
    }
    /* Two at a keyboard need the footer, which tells their keys apart, more than a lesson. */
    if (is_playing(match, &match->state) && !is_out(match) &&
        (room_view_seat(&match->room, 1) == NOBODY || match->hints.advice_ticks_left > 0))
        content.advice = control_hints_line(&match->hints, ui, advice);
    return arena_layout_draw(ui, match, &content, grid);
}

static void arena_close(void *game_state)
{
    slow_motion_clear(game_state);
}

const struct match_game arena_match_game = {
    .size = sizeof(struct slow_motion),
    .close = arena_close,
    .min_size = arena_min_size,
    .draw = arena_game_draw,
    .input = arena_input,
    .snapshot = arena_snapshot,
};

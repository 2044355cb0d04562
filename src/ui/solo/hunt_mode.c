/* The hunt on the match screen. */
#include <stdio.h>

#include "ui/match/battle_cards.h"
#include "ui/solo/coop_ui.h"
#include "ui/solo/high_scores.h"
#include "ui/solo/hints.h"
#include "ui/solo/solo.h"

enum { STOP_KEY = 'b' };

static void describe(const struct match *match, char *out, size_t size)
{
    snprintf(out, size, " · hunt · wave %d", match->state.round);
}

static void draw_playing(struct ui *ui, const struct match *match, struct grid *grid,
                         struct rect field)
{
    hints_draw(ui, match, grid, field, false);
}

static void fill_wave_cleared(const struct match *match, struct round_card *card)
{
    const struct session_state *state = &match->state;
    struct hunt_options next = hunt_wave(match->room.config.setup.hunt, state->progress.stage);

    coop_ui_begin_result(match, card, "YOU WIN!", true, "a harder wave");
    round_card_add_text(card,
                        "Wave %d cleared\nTime bonus %d\nScore %d\n\nNext: %d hunters at speed %d",
                        state->round, state->standings[0].round_points, coop_ui_score(state),
                        next.hunters, next.speed);
    if (coop_ui_is_own(match))
        card->hints[1] = (struct hint){"B", "bank the score and stop", STOP_KEY};
}

/* How the last player fell. */
static const char *end_headline(const struct world *world)
{
    const struct player *last = last_player_out(world);

    if (last->hit_by != NOBODY)
        return "BURNT";
    return last->fell_at >= world->rules.clock ? "TIME UP" : "CAUGHT";
}

static bool fill_card(const struct ui *ui, const struct match *match, struct round_card *card)
{
    const struct session_state *state = &match->state;
    char score_line[COOP_TEXT_SIZE];

    if (state->phase == PHASE_CARD) {
        fill_wave_cleared(match, card);
    } else if (state->phase == PHASE_OVER) {
        coop_ui_verdict(match, score_line, sizeof score_line);
        coop_ui_begin_result(match, card, end_headline(&state->world), false, "this wave again");
        round_card_add_text(card, "Game Over in wave %d\n%s", state->round, score_line);
    } else {
        return battle_start_card(ui, match, card);
    }
    return state->phase_age >= MATCH_RESULT_DELAY;
}

static const char *format_note(const struct session_state *state, char note[SCORE_NOTE_SIZE])
{
    snprintf(note, SCORE_NOTE_SIZE, "wave %d", state->round);
    return note;
}

static void record_score(struct ui *ui, const struct match *match)
{
    char note[SCORE_NOTE_SIZE];

    if (coop_ui_is_own(match))
        high_scores_enter(ui, match, SCORES_HUNT, coop_ui_score(&match->state),
                          format_note(&match->state, note));
}

static bool take_input(struct ui *ui, struct match *match, const struct input *input)
{
    if (match->state.phase != PHASE_CARD)
        return false;
    /* Enter is also a bomb key, and the last of those must not dismiss a card not yet seen. */
    if (match_phase_ticks(ui, match) < MATCH_RESULT_DELAY)
        return input_is(input, KEY_ENTER);
    if (!input_is(input, STOP_KEY) || !coop_ui_is_own(match))
        return false;
    match_leave(ui); /* which records the score */
    screen_push(ui, &high_scores_screen, &(enum score_table){SCORES_HUNT});
    return true;
}

static void take_snapshot(struct ui *ui, struct match *match, const struct snapshot *next)
{
    char note[SCORE_NOTE_SIZE];
    int score = coop_ui_score(&next->state);

    coop_ui_follow(ui, match, &next->state, SCORES_HUNT, format_note(&next->state, note));
    if (coop_ui_is_own(match) && next->state.phase != PHASE_OVER &&
        score != coop_ui_score(&match->state))
        high_scores_defer(ui, match, SCORES_HUNT, score, note);
}

const struct match_mode hunt_match_mode = {
    .size = sizeof(struct coop_ui),
    .describe = describe,
    .panel = coop_ui_panel,
    .card = fill_card,
    .overlays = {[PHASE_PLAYING] = draw_playing},
    .input = take_input,
    .snapshot = take_snapshot,
    .give_up = record_score,
};

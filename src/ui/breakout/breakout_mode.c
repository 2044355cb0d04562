#include "ui/breakout/breakout_match.h"

#include <stdio.h>

#include "ui/match/battle_cards.h"
#include "ui/solo/high_scores.h"

struct score_state {
    bool loaded;
    int best; /* the high score before this game */
    int rank; /* this game's place in the table, once it is over; or 0 */
};

void breakout_open(struct ui *ui)
{
    struct room_config config = {.access = ACCESS_CLOSED, .seats = {{SEAT_PERSON, BOT_NORMAL}}};

    setup_default(&config.setup, MODE_BREAKOUT);
    match_play(ui, &config);
}

static void describe(const struct match *match, char *out, size_t size)
{
    const struct score_state *score_state = match->mode_state;

    snprintf(out, size, " · level %d · high score %d", match->state.round,
             max_int(score_state->best, match->state.breakout.score));
}

static const char *format_note(const struct session_state *state, char note[SCORE_NOTE_SIZE])
{
    snprintf(note, SCORE_NOTE_SIZE, state->champions ? "all %d levels" : "level %d", state->round);
    return note;
}

static int record_score(struct ui *ui, const struct match *match, const struct session_state *state)
{
    char note[SCORE_NOTE_SIZE];

    return high_scores_enter(ui, match, SCORES_BREAKOUT, state->breakout.score,
                             format_note(state, note));
}

static void give_up(struct ui *ui, const struct match *match)
{
    if (match_is_mine(match, 0))
        record_score(ui, match, &match->state);
}

static void take_snapshot(struct ui *ui, struct match *match, const struct snapshot *next)
{
    struct score_state *score_state = match->mode_state;
    bool was_over = match->state.phase == PHASE_OVER;
    bool is_over = next->state.phase == PHASE_OVER;
    int score = next->state.breakout.score;
    char note[SCORE_NOTE_SIZE];

    if (!score_state->loaded || (was_over && !is_over) || score < match->state.breakout.score)
        *score_state =
            (struct score_state){.loaded = true, .best = high_scores_best(ui, SCORES_BREAKOUT)};
    if (is_over && !was_over && match_is_mine(match, 0))
        score_state->rank = record_score(ui, match, &next->state);
    else if (!is_over && score != match->state.breakout.score && match_is_mine(match, 0))
        high_scores_defer(ui, match, SCORES_BREAKOUT, score, format_note(&next->state, note));
}

static void fill_end(const struct match *match, struct round_card *card)
{
    const struct score_state *score_state = match->mode_state;
    const struct session_state *state = &match->state;

    if (state->champions)
        round_card_begin_result(card, "YOU WIN!", SHADES_GOLD);
    else
        round_card_begin_result(card, "GAME OVER", SHADES_STEEL);
    round_card_add_text(card, "%s\nScore %d · ",
                        state->champions ? "Every wall is down" : "Game over",
                        state->breakout.score);
    if (score_state->rank == 1)
        round_card_add_text(card, "a new high score!");
    else
        round_card_add_text(card, "high score %d", score_state->best);
    card->hints[0] = (struct hint){"Enter", "Restart", KEY_ENTER};
    card->hints[1] = (struct hint){"Esc", "menu", KEY_ESCAPE};
}

static bool fill_card(const struct ui *ui, const struct match *match, struct round_card *card)
{
    const struct session_state *state = &match->state;

    if (state->phase == PHASE_OVER) {
        fill_end(match, card);
    } else if (state->phase == PHASE_FINISHED) {
        round_card_begin_result(card, "CLEAR!", SHADES_GOLD);
        round_card_add_text(card, "Level %d cleared\nScore %d", state->round,
                            state->breakout.score);
        card->hints[0] = (struct hint){"Enter", "Next level", KEY_ENTER};
    } else {
        return battle_start_card(ui, match, card);
    }
    return true;
}

const struct match_mode breakout_match_mode = {
    .size = sizeof(struct score_state),
    .describe = describe,
    .card = fill_card,
    .snapshot = take_snapshot,
    .give_up = give_up,
};

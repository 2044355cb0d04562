/* The daily challenge and the ladder on the match screen: their cards, and storing results. */
#include <stdio.h>

#include "base/day.h"
#include "storage/local_record.h"
#include "ui/challenge/challenge.h"
#include "ui/match/battle_cards.h"

enum { RETRY_KEY = 'r' };

static const struct setup *setup_of(const struct match *match)
{
    return &match->room.config.setup;
}

static bool has_result(const struct match *match)
{
    return match->state.phase == PHASE_OVER && match->state.phase_age >= MATCH_RESULT_DELAY;
}

static bool is_won(const struct session_state *state)
{
    return state->champions >> CHALLENGER & 1;
}

static bool just_ended(const struct match *match, const struct session_state *next)
{
    return match->state.phase == PHASE_PLAYING && next->phase == PHASE_OVER;
}

static void begin_result(const struct match *match, struct round_card *card, const char *headline,
                         const char *retry_label)
{
    bool won = is_won(&match->state);

    round_card_begin_result(card, headline, won ? SHADES_GOLD : SHADES_STEEL);
    card->portraits = 1U << CHALLENGER;
    card->pose = won ? POSE_CHEER : POSE_FALLEN;
    card->figures = true;
    card->hints[0] = (struct hint){"Enter", "go on", KEY_ENTER};
    card->hints[1] = (struct hint){"R", retry_label, RETRY_KEY};
}

static bool take_input(struct ui *ui, struct match *match, const struct input *input)
{
    bool leaves = input_is(input, KEY_ENTER);

    if (match->state.phase != PHASE_OVER || !(leaves || input_is(input, RETRY_KEY)))
        return battle_match_mode.input(ui, match, input);
    if (has_result(match) && input->stroke == STROKE_PRESS)
        (leaves ? match_leave : match_restart)(ui);
    return true;
}

static void describe_daily(const struct match *match, char *out, size_t size)
{
    char date[DAY_TEXT_SIZE];

    snprintf(out, size, " · daily %s%s", day_format(setup_of(match)->challenge, date),
             setup_of(match)->first_try ? "" : " · practice");
}

static bool fill_daily_card(const struct ui *ui, const struct match *match, struct round_card *card)
{
    struct daily_result result = daily_result_of(&match->state);
    char score[CARD_WORDS_SIZE];

    if (!has_result(match))
        return battle_start_card(ui, match, card);
    snprintf(score, sizeof score, "%d", result.score);
    begin_result(match, card, score, "practise");
    round_card_add_text(card, "%s\n%s", result.won ? "Challenge won!" : "Challenge lost",
                        setup_of(match)->first_try ? "Your score today" : "Only practice");
    return true;
}

static void follow_daily(struct ui *ui, struct match *match, const struct snapshot *next)
{
    const struct setup *setup = setup_of(match);
    struct error error;

    battle_match_mode.snapshot(ui, match, next);
    if (just_ended(match, &next->state) && setup->first_try && !ui_may(ui, UI_MAY_ONLINE) &&
        !local_record_end_daily(ui->storage, setup->challenge, daily_result_of(&next->state),
                                &error))
        ui_toast(ui, INK_BAD, "Not saved: %s", error.text);
}

const struct match_mode daily_match_mode = {
    .describe = describe_daily,
    .card = fill_daily_card,
    .input = take_input,
    .snapshot = follow_daily,
};

static void describe_ladder(const struct match *match, char *out, size_t size)
{
    snprintf(out, size, " · rung %d · round %d · first to %d wins", setup_of(match)->challenge + 1,
             match->state.round, LADDER_WINS);
}

static bool fill_ladder_card(const struct ui *ui, const struct match *match,
                             struct round_card *card)
{
    int rung = setup_of(match)->challenge;

    if (!has_result(match)) {
        bool shown = battle_match_mode.card(ui, match, card);

        if (card->is_result && match_offers_proceed(match))
            card->hints[0].what = "Next round";
        return shown;
    }
    begin_result(match, card, is_won(&match->state) ? "YOU WIN!" : "YOU LOSE", "play it again");
    if (is_won(&match->state))
        round_card_add_text(card, "Rung %d is yours:\n%s", rung + 1, ladder_title(rung));
    else
        round_card_add_text(card, "The bots keep rung %d", rung + 1);
    return true;
}

static void follow_ladder(struct ui *ui, struct match *match, const struct snapshot *next)
{
    struct error error;

    battle_match_mode.snapshot(ui, match, next);
    if (just_ended(match, &next->state) && is_won(&next->state) &&
        !local_record_win_rung(ui->storage, setup_of(match)->challenge, &error))
        ui_toast(ui, INK_BAD, "Not saved: %s", error.text);
}

const struct match_mode ladder_match_mode = {
    .describe = describe_ladder,
    .card = fill_ladder_card,
    .input = take_input,
    .snapshot = follow_ladder,
};

#include "ui/breakout/breakout_match.h"

#include <stdio.h>

#include "ui/solo/high_scores.h"

enum { TEXT_SIZE = 200 };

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

static void draw_cleared(struct ui *ui, const struct match *match, struct grid *grid,
                         struct rect field)
{
    static const struct hint next = {"Enter", "Next level", KEY_ENTER};
    char text[TEXT_SIZE];

    snprintf(text, sizeof text, "Level %d cleared\nScore %d", match->state.round,
             match->state.breakout.score);
    chrome_banner(ui, grid, field,
                  &(struct banner){"CLEAR!", SHADES_GOLD, text, .hints = &next, .hint_count = 1});
}

static void draw_end(struct ui *ui, const struct match *match, struct grid *grid, struct rect field)
{
    static const struct hint hints[] = {{"Enter", "Restart", KEY_ENTER},
                                        {"Esc", "menu", KEY_ESCAPE}};
    const struct score_state *score_state = match->mode_state;
    const struct session_state *state = &match->state;
    char text[TEXT_SIZE], score_line[32] = "a new high score!";
    struct banner banner = {"GAME OVER", SHADES_STEEL, text, .hints = hints,
                            .hint_count = COUNT(hints)};

    if (score_state->rank != 1)
        snprintf(score_line, sizeof score_line, "high score %d", score_state->best);
    snprintf(text, sizeof text, "%s\nScore %d · %s",
             state->champions ? "Every wall is down" : "Game over", state->breakout.score,
             score_line);
    if (state->champions) {
        banner.headline = "YOU WIN!";
        banner.shades = SHADES_GOLD;
    }
    chrome_banner(ui, grid, field, &banner);
}

const struct match_mode breakout_match_mode = {
    .size = sizeof(struct score_state),
    .describe = describe,
    .overlays = {[PHASE_FINISHED] = draw_cleared, [PHASE_OVER] = draw_end},
    .snapshot = take_snapshot,
    .give_up = give_up,
};

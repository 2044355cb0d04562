#include "ui/breakout/breakout_mode.h"

#include <stdio.h>

#include "ui/solo/high_scores.h"

enum { TEXT_SIZE = 200 };

struct run {
    bool loaded;
    int best; /* the high score before this game */
    int rank; /* this game's place in the table, once it is over; or 0 */
};

void breakout_open(struct ui *ui)
{
    struct room_plan plan = {.access = ACCESS_CLOSED, .seats = {{SEAT_PERSON, LEVEL_NORMAL}}};

    setup_default(&plan.setup, MODE_BREAKOUT);
    match_play(ui, &plan);
}

static void describe(const struct match *match, char *out, size_t size)
{
    const struct run *run = match->mode_state;

    snprintf(out, size, " · level %d · high score %d", match->scene.round,
             max_int(run->best, match->scene.breakout.score));
}

static int record(struct ui *ui, const struct match *match, const struct scene *scene)
{
    char note[SCORE_NOTE_SIZE];

    snprintf(note, sizeof note, scene->champions ? "all %d levels" : "level %d", scene->round);
    return honours_enter(ui, SCORES_BREAKOUT, match_name(match, 0), scene->breakout.score, note);
}

static void give_up(struct ui *ui, const struct match *match)
{
    if (match_is_mine(match, 0))
        record(ui, match, &match->scene);
}

static void take_snapshot(struct ui *ui, struct match *match, const struct snapshot *next)
{
    struct run *run = match->mode_state;
    bool was_over = match->scene.phase == PHASE_OVER;
    bool is_over = next->scene.phase == PHASE_OVER;

    if (!run->loaded || (was_over && !is_over) ||
        next->scene.breakout.score < match->scene.breakout.score)
        *run = (struct run){.loaded = true, .best = honours_best(ui, SCORES_BREAKOUT)};
    if (is_over && !was_over && match_is_mine(match, 0))
        run->rank = record(ui, match, &next->scene);
}

static void draw_cleared(struct ui *ui, const struct match *match, struct grid *grid,
                         struct rect field)
{
    static const struct hint next = {"Enter", "Next level", KEY_ENTER};
    char text[TEXT_SIZE];

    snprintf(text, sizeof text, "Level %d cleared\nScore %d", match->scene.round,
             match->scene.breakout.score);
    frame_banner(ui, grid, field,
                 &(struct banner){"CLEAR!", SHADES_GOLD, text, .hints = &next, .hint_count = 1});
}

static void draw_end(struct ui *ui, const struct match *match, struct grid *grid, struct rect field)
{
    static const struct hint hints[] = {{"Enter", "Restart", KEY_ENTER},
                                        {"Esc", "menu", KEY_ESCAPE}};
    const struct run *run = match->mode_state;
    const struct scene *scene = &match->scene;
    char text[TEXT_SIZE], verdict[32] = "a new high score!";
    struct banner banner = {"GAME OVER", SHADES_STEEL, text, .hints = hints,
                            .hint_count = COUNT(hints)};

    if (run->rank != 1)
        snprintf(verdict, sizeof verdict, "high score %d", run->best);
    snprintf(text, sizeof text, "%s\nScore %d · %s",
             scene->champions ? "Every wall is down" : "Game over", scene->breakout.score, verdict);
    if (scene->champions) {
        banner.headline = "YOU WIN!";
        banner.shades = SHADES_GOLD;
    }
    frame_banner(ui, grid, field, &banner);
}

const struct match_mode breakout_match_mode = {
    .size = sizeof(struct run),
    .describe = describe,
    .overlays = {[PHASE_FINISHED] = draw_cleared, [PHASE_OVER] = draw_end},
    .snapshot = take_snapshot,
    .give_up = give_up,
};

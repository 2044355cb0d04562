#include "ui/solo/coop.h"

#include <stdio.h>

#include "ui/solo/high_scores.h"

int run_score(const struct session_state *state)
{
    int round_score =
        state->game == GAME_ARENA ? (int)state->world.quest.score : state->breakout.score;
    bool counted = state->phase != PHASE_PLAYING;

    return min_int(state->standings[0].points, MAX_SCORE) + (counted ? 0 : round_score);
}

bool run_is_own(const struct match *match)
{
    return match->room.config.access == ACCESS_CLOSED && match->room.mine != 0;
}

void run_follow(struct ui *ui, struct match *match, const struct session_state *next,
                enum score_table table, const char *note)
{
    struct run *run = match->mode_state;
    bool was_playing = match->state.phase == PHASE_PLAYING;

    if (match->state.round == 0)
        run->best = high_scores_best(ui, table);
    if (!was_playing || next->phase == PHASE_PLAYING)
        return;
    if (next->game == GAME_ARENA && next->world.over)
        ui_sound(ui, next->world.winners ? SOUND_WIN : SOUND_LOSE);
    if (next->phase == PHASE_OVER && run_is_own(match) && note) {
        run->rank = high_scores_enter(ui, table, match_name(match, 0), run_score(next), note);
        run->best = max_int(run->best, run_score(next));
    }
}

struct rect run_card(struct ui *ui, const struct match *match, struct grid *grid,
                     struct banner banner, const char *enter_label)
{
    const struct hint hints[] = {{"Enter", match->room.may_pause ? enter_label : NULL, KEY_ENTER},
                                 {"Esc", "menu", KEY_ESCAPE}};
    struct rect area = rect_inset(grid_rect(grid), 0, 1);

    banner.hints = hints;
    banner.hint_count = COUNT(hints);
    grid_dim(grid, area);
    return chrome_banner(ui, grid, area, &banner);
}

void run_verdict(const struct match *match, char *out, size_t size)
{
    const struct run *run = match->mode_state;
    int score = run_score(&match->state);

    if (run->rank == 1)
        snprintf(out, size, "Score %d: a new high score!", score);
    else if (run->rank > 1)
        snprintf(out, size, "Score %d: number %d in the high scores", score, run->rank);
    else
        snprintf(out, size, "Score %d", score);
}

void run_menu_page(struct ui *ui, struct menu *menu, struct grid *grid, const struct mode *mode)
{
    enum { CARD_ROWS = 7, HEADLINE_ROWS = 4 };
    static const struct hint hints[] = {{"↑↓", "choose", KEY_NONE},
                                        {"←→", "change", KEY_NONE},
                                        {"Enter", "pick", KEY_ENTER},
                                        {"Esc", "back", KEY_ESCAPE}};
    struct rect page = chrome_page(ui, grid, mode->title, hints, COUNT(hints));
    int rows = menu->count + CARD_ROWS + HEADLINE_ROWS + 1;

    if (rows <= page.height) {
        page = rect_centre(page, page.width, rows);
        big_font_fit(grid, (struct rect){page.x, page.y, page.width, HEADLINE_ROWS}, SHADES_FIRE,
                     mode->title);
        page.y += HEADLINE_ROWS + 1;
        page.height -= HEADLINE_ROWS + 1;
    }
    ui->asks.pointer = true;
    menu_draw_card(menu, grid, page, NULL);
}

void run_play(struct ui *ui, struct room_config config, int players)
{
    config.setup.seats = players;
    for (int seat = 0; seat < players; seat++)
        config.seats[seat].kind = SEAT_PERSON;
    match_play(ui, &config);
}

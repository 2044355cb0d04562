#include "ui/solo/coop_ui.h"

#include <stdio.h>

#include "ui/solo/high_scores.h"

int coop_ui_score(const struct session_state *state)
{
    int round_score =
        state->game == GAME_ARENA ? (int)state->world.quest.score : state->breakout.score;
    bool counted = state->phase != PHASE_PLAYING;

    return min_int(state->standings[0].points, MAX_SCORE) + (counted ? 0 : round_score);
}

bool coop_ui_is_own(const struct match *match)
{
    return match->room.config.access == ACCESS_CLOSED && match->room.mine != 0;
}

void coop_ui_follow(struct ui *ui, struct match *match, const struct session_state *next,
                    enum score_table table, const char *note)
{
    struct coop_ui *coop = match->mode_state;
    bool was_playing = match->state.phase == PHASE_PLAYING;

    if (match->state.round == 0)
        coop->best = high_scores_best(ui, table);
    if (!was_playing || next->phase == PHASE_PLAYING)
        return;
    if (next->game == GAME_ARENA && next->world.over)
        ui_sound(ui, next->world.winners ? SOUND_WIN : SOUND_LOSE);
    if (next->phase == PHASE_OVER && coop_ui_is_own(match) && note) {
        coop->rank = high_scores_enter(ui, match, table, coop_ui_score(next), note);
        coop->best = max_int(coop->best, coop_ui_score(next));
    }
}

struct hint coop_ui_enter_hint(const struct match *match, const char *label)
{
    return (struct hint){"Enter", match->room.may_proceed ? label : NULL, KEY_ENTER};
}

void coop_ui_begin_result(const struct match *match, struct round_card *card, const char *headline,
                          bool won, const char *enter_label)
{
    round_card_begin_result(card, headline, won ? SHADES_GOLD : SHADES_FIRE);
    card->portraits = (1U << match->room.config.setup.seats) - 1;
    card->pose = won ? POSE_CHEER : POSE_FALLEN;
    card->hints[0] = coop_ui_enter_hint(match, enter_label);
}

void coop_ui_verdict(const struct match *match, char *out, size_t size)
{
    const struct coop_ui *coop = match->mode_state;
    int score = coop_ui_score(&match->state);

    if (coop->rank == 1)
        snprintf(out, size, "Score %d\nA new high score!", score);
    else if (coop->rank > 1)
        snprintf(out, size, "Score %d\nHigh score number %d", score, coop->rank);
    else
        snprintf(out, size, "Score %d", score);
}

void coop_ui_menu_page(struct ui *ui, struct menu *menu, struct grid *grid, const struct mode *mode)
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
    ui->output.pointer = true;
    menu_draw_card(menu, grid, page, NULL);
}

void coop_ui_play(struct ui *ui, struct room_config config, int players)
{
    config.setup.seats = players;
    for (int seat = 0; seat < players; seat++)
        config.seats[seat].kind = SEAT_PERSON;
    match_play(ui, &config);
}

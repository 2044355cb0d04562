#include "ui/solo/high_scores.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "ui/widget/chrome.h"
#include "ui/widget/menu.h"

enum { TABLE_WIDTH = 62, NAME_X = 15, NOTE_X = 30, DATE_X = 52 };

static const char *const titles[SCORE_TABLE_COUNT] = {"Story", "Hunt", "Breakout"};

struct high_scores {
    struct scores scores;
    int table;
};

static void load(struct ui *ui, struct scores *scores)
{
    struct error error;

    if (!scores_load(scores, ui->storage, &error))
        ui_toast(ui, INK_BAD, "High scores: %s", error.text);
}

static struct score score_of(const struct ui *ui, const struct match *match, int points,
                             const char *note)
{
    const char *name = match_name(match, 0);
    struct score score = {.points = points};

    text_clean(score.name, sizeof score.name, *name ? name : "You", PLAYER_NAME_COLUMNS);
    /* A server adds "#2" to the name of a key's second connection, and allows no other '#'. */
    if (ui_may(ui, UI_MAY_ONLINE))
        score.name[strcspn(score.name, "#")] = '\0';
    text_copy(score.note, sizeof score.note, note);
    text_copy(score.room, sizeof score.room, match->room.code);
    return score;
}

int high_scores_enter(struct ui *ui, const struct match *match, enum score_table table, int points,
                      const char *note)
{
    struct score score = score_of(ui, match, points, note);
    struct error error;
    int rank;

    if (!scores_record(ui->storage, table, &score, &rank, &error))
        ui_toast(ui, INK_BAD, "High scores: %s", error.text);
    return rank;
}

void high_scores_defer(struct ui *ui, const struct match *match, enum score_table table, int points,
                       const char *note)
{
    struct score score = score_of(ui, match, points, note);

    scores_defer(ui->storage, table, &score);
}

int high_scores_best(struct ui *ui, enum score_table table)
{
    struct scores scores;

    load(ui, &scores);
    return scores.tables[table].rows[0].points;
}

static void high_scores_open(struct ui *ui, void *state, const void *argument)
{
    struct high_scores *high_scores = state;

    load(ui, &high_scores->scores);
    if (argument)
        high_scores->table = *(const enum score_table *)argument;
}

static bool high_scores_input(struct ui *ui, void *state, const struct input *input)
{
    struct high_scores *high_scores = state;
    enum nav nav = input_nav(input);
    int step = nav == NAV_LEFT ? -1 : nav == NAV_RIGHT || input_is(input, KEY_TAB);

    for (int table = 0; table < SCORE_TABLE_COUNT; table++)
        if (input_is(input, '1' + table))
            step = table - high_scores->table;
    if (step != 0) {
        high_scores->table = menu_cycle(high_scores->table, step, SCORE_TABLE_COUNT);
        ui_sound(ui, SOUND_MENU_MOVE);
    }
    return step != 0;
}

static void draw_tabs(struct ui *ui, const struct high_scores *high_scores, struct grid *card)
{
    for (int table = 0, x = 0; table < SCORE_TABLE_COUNT; table++) {
        struct style style = table == high_scores->table
                                 ? STYLE(INK_ON_SELECTED, INK_SELECTED, ATTR_BOLD)
                                 : STYLE(INK_TEXT);
        int end = grid_printf(card, x, 0, style, " %s ", titles[table]);

        ui_hotspot(ui, card, (struct rect){x, 0, end - x, 1}, '1' + table);
        x = end + 1;
    }
    chrome_rule(card, 0, 1, card->width, NULL);
}

static void draw_row(struct grid *card, int y, int rank, const struct score *score)
{
    grid_printf(card, 0, y, STYLE(INK_DIM), "%2d", rank);
    grid_printf(card, 3, y, STYLE(rank == 1 ? INK_GOLD : INK_BRIGHT, INK_NONE, ATTR_BOLD), "%9d",
                score->points);
    grid_label(card, NAME_X, y, NOTE_X - NAME_X - 1, ALIGN_LEFT, STYLE(INK_BRIGHT), score->name);
    grid_label(card, NOTE_X, y, min_int(DATE_X - 1, card->width) - NOTE_X, ALIGN_LEFT,
               STYLE(INK_TEXT), score->note);
    if (card->width >= TABLE_WIDTH)
        grid_text(card, DATE_X, y, STYLE(INK_DIM), score->date);
}

static void high_scores_draw(struct ui *ui, void *state, struct grid *grid)
{
    static const struct hint hints[] = {{"←→", "game", KEY_RIGHT}, {"Esc", "back", KEY_ESCAPE}};
    const struct high_scores *high_scores = state;
    const struct score_list *list = &high_scores->scores.tables[high_scores->table];
    struct rect page = chrome_page(ui, grid, "High Scores", hints, COUNT(hints));
    struct grid card =
        grid_part(grid, chrome_card(grid, page, (struct size){TABLE_WIDTH, SCORES_KEPT + 2}, NULL));

    draw_tabs(ui, high_scores, &card);
    for (int i = 0; i < list->count; i++)
        draw_row(&card, 2 + i, i + 1, &list->rows[i]);
    if (list->count == 0)
        grid_label(&card, 0, card.height / 2, card.width, ALIGN_CENTRE, STYLE(INK_DIM),
                   "No scores yet. The top place is free.");
}

const struct screen_class high_scores_screen = {
    .size = sizeof(struct high_scores),
    .open = high_scores_open,
    .input = high_scores_input,
    .draw = high_scores_draw,
};

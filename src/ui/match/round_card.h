/*
 * The card that begins or ends a round: a countdown or a result. It goes in the panel beside the
 * arena, where it hides nothing of the game.
 */
#ifndef BOOM_UI_MATCH_ROUND_CARD_H
#define BOOM_UI_MATCH_ROUND_CARD_H

#include "ui/widget/chrome.h"
#include "view/icon.h"

enum { CARD_WORDS_SIZE = 32, CARD_TEXT_SIZE = 1024, CARD_MAX_HINTS = 3 };

struct match;

/* Any part may be left zero. */
struct round_card {
    char headline[CARD_WORDS_SIZE];
    struct shades shades;
    char text[CARD_TEXT_SIZE]; /* wrapped; it may have newlines */
    bool is_result;            /* it takes the place of the list of players */
    unsigned portraits;        /* the seats whose characters are shown */
    enum pose pose;
    bool figures; /* each player's time, kills and score */
    struct hint hints[CARD_MAX_HINTS];
    char hint_text[CARD_WORDS_SIZE]; /* for a hint to point to */
};

/* Begins a result. */
void round_card_begin_result(struct round_card *card, const char *headline, struct shades shades);

void round_card_add_text(struct round_card *card, const char *format, ...) PRINTF_LIKE(2, 3);

/* Draws from the top of `panel`, and returns the rows taken. Pictures give way to words. */
int round_card_draw(struct ui *ui, const struct match *match, const struct round_card *card,
                    struct grid *panel);

/* Draws it in the middle of `area`, for a game that has no panel. */
void round_card_draw_banner(struct ui *ui, const struct round_card *card, struct grid *grid,
                            struct rect area);

#endif

/* Scoring, cards and menus shared by the co-operative modes, story and hunt. */
#ifndef BOOM_UI_SOLO_COOP_UI_H
#define BOOM_UI_SOLO_COOP_UI_H

#include "match/story_mode.h"
#include "storage/high_scores.h"
#include "ui/match/match_screen.h"
#include "ui/widget/menu.h"

enum { COOP_TEXT_SIZE = 640 };

/* The `mode_state` of both. */
struct coop_ui {
    int best;        /* the high score */
    int rank;        /* of the game that is over, or 0 */
    bool saved;      /* the story's save is of this game */
    int known_stage; /* of the save as this game began, or as this game last stored it */
    struct stage_number number;
};

/* The players' combined score, the round in progress included. */
int coop_ui_score(const struct session_state *state);

/* Whether this is the player's own game, to be saved and scored: not a room that they visit. */
bool coop_ui_is_own(const struct match *match);

/* For a mode's snapshot hook: sounds, and at the end a high score, unless `note` is NULL. */
void coop_ui_follow(struct ui *ui, struct match *match, const struct session_state *next,
                    enum score_table table, const char *note);

/* The panel: score, lives, power-ups, the boss's health and the monsters that are left. */
int coop_ui_panel(struct ui *ui, const struct match *match, struct grid *panel);

/* Begins a result that Enter dismisses, as `enter_label` says. The players cheer, or lie fallen. */
void coop_ui_begin_result(const struct match *match, struct round_card *card, const char *headline,
                          bool won, const char *enter_label);

/* What Enter does, for those who may press it. */
struct hint coop_ui_enter_hint(const struct match *match, const char *label);

/* The score and its rank, as a line of a card. */
void coop_ui_verdict(const struct match *match, char *out, size_t size);

/* A whole window for the menu that comes before a mode. */
void coop_ui_menu_page(struct ui *ui, struct menu *menu, struct grid *grid,
                       const struct mode *mode);

/* Plays `config` with a person in each of `players` seats. */
void coop_ui_play(struct ui *ui, struct room_config config, int players);

#endif

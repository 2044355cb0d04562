/* The screens of the daily challenge and the ladder, and what they share. */
#ifndef BOOM_UI_CHALLENGE_CHALLENGE_H
#define BOOM_UI_CHALLENGE_CHALLENGE_H

#include "proto/challenge_rooms.h"
#include "ui/match/match_screen.h"

/* Its argument is the day, an int; or NULL for today. A server has only today's. */
extern const struct screen_class daily_screen;

/* The ladder, beside the player's record. */
extern const struct screen_class ladder_screen;

extern const struct match_mode daily_match_mode, ladder_match_mode;

/* Adds a round that `next` ends to the local record, if the player was in it. */
void challenge_count_round(struct ui *ui, const struct match *match,
                           const struct session_state *next);

/* Draws a challenge's opponents in a row, each above its level. Returns the rows taken. */
int challenge_draw_opponents(const struct ui *ui, const struct room_config *config,
                             struct grid *grid, struct rect area);

enum { CHALLENGE_TEXT_SIZE = 320 };

/* Writes "Paint on Funfair, Party rules". */
void challenge_describe(const struct catalog *catalog, const struct setup *setup, char *out,
                        size_t size);

/* `rank` is on a server, among `players`; or else 0. */
struct daily_summary {
    struct daily_result result;
    int streak, rank, players;
};

/* Writes the lines to paste to a friend. */
void daily_share_text(const struct catalog *catalog, const struct setup *setup,
                      struct daily_summary summary, char out[CHALLENGE_TEXT_SIZE]);

#endif

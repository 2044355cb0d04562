/*
 * Advice beside the arena: the controls in a player's first ten seconds, keys that do nothing
 * because of the keyboard's layout, and a window that would show more. It never takes a key.
 */
#ifndef BOOM_UI_MATCH_CONTROL_HINTS_H
#define BOOM_UI_MATCH_CONTROL_HINTS_H

#include "gfx/grid.h"
#include "ui/ui.h"

struct match;

/* Zeroed, it has yet to look up which hints the player has seen. */
struct control_hints {
    bool looked_up;
    bool newcomer; /* has played few rounds */
    bool window_considered;
    int lesson_ticks_left;
    bool other_alphabet; /* a letter outside ASCII has been typed */
    const char *advice;
    int advice_ticks_left;
};

/* Call for each snapshot of a live round in which the player has a seat. */
void control_hints_tick(struct control_hints *hints, struct ui *ui);

/* Call as such a round ends. */
void control_hints_end_round(struct ui *ui, struct match *match);

/* Says in the feed, once ever, if a slightly larger window would show larger art. */
void control_hints_suggest_window(struct ui *ui, struct match *match, struct size window);

/* Call for each input of such a round. `steers` says whether it is some player's key. */
void control_hints_input(struct control_hints *hints, const struct input *input, bool steers);

enum { CONTROL_HINT_SIZE = 2 * KEY_NAME_SIZE + 64 };

/* The line to show now, which may be in `out`; or NULL. */
const char *control_hints_line(const struct control_hints *hints, const struct ui *ui,
                               char out[CONTROL_HINT_SIZE]);

#endif

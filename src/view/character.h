/* Draws players' characters. */
#ifndef BOOM_VIEW_CHARACTER_H
#define BOOM_VIEW_CHARACTER_H

#include "base/character_names.h"
#include "view/board.h"
#include "view/player_colours.h"

enum { DYING_TICKS = 16 };

/* Zeroed, it is the first player as the first character, standing and facing us. */
struct figure {
    int player;
    int character; /* below CHARACTER_COUNT */
    bool in_team;
    int team;
    int state;  /* enum player_state */
    int facing; /* enum direction */
    int stride; /* 0 at rest; when walking, 1, 0, 2 and 0 by turns */
    bool resting;
    bool you, shielded, cursed, safe, cheering, crowned, mounted, dazed;
    bool on_bomb;      /* which is drawn in front of it */
    bool hiding;       /* in a bush */
    bool numbered;     /* wears its number in any display mode */
    int trapped_ticks; /* until the bubble bursts */
    int dying_ticks;   /* until a dead one lies still */
};

/* The colour that a figure wears most of: its team's, or its own. */
uint8_t character_colour(const struct display_mode *display, const struct figure *figure);

void character_draw(struct board *board, struct point spot, const struct figure *figure);

/* Points out the figure at `spot`, from above or below. A `tag` of 0 says "YOU", and 1 to 8 that.
 */
enum { NO_TAG = -1 };
void character_draw_pointer(struct board *board, struct point spot, const struct figure *figure,
                            bool below, int tag);

#endif

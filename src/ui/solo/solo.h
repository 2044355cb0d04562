/* The entry points of the story and the hunt: their menus, modes and options. */
#ifndef BOOM_UI_SOLO_SOLO_H
#define BOOM_UI_SOLO_SOLO_H

#include "content/field.h"
#include "ui/match/match_screen.h"

extern const struct match_mode story_match_mode, hunt_match_mode;

/* The story's menu, and the hunt's set-up. */
extern const struct screen_class story_screen, hunt_screen;

/* For the game's own story: its opening, and its map, whose argument is a struct story_options. */
extern const struct screen_class opening_screen, island_screen;

/* The hunt's options, as fields of a struct hunt_options. */
enum { HUNT_FIELD_COUNT = 6 };
extern const struct field hunt_fields[HUNT_FIELD_COUNT];

/* What to change in the saved story before it goes on. Zeroed, nothing. */
struct story_options {
    bool afresh;
    int players;
    bool has_difficulty;
    int difficulty;
};

/* Plays the story from its save, under the rules and the seed of `config`. */
void story_play(struct ui *ui, const struct room_config *config, struct story_options options);

#endif

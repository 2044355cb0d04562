/* The rows of the room set-up form: what each shows, and how Left and Right change it. */
#ifndef BOOM_UI_SETUP_FORM_H
#define BOOM_UI_SETUP_FORM_H

#include "proto/room.h"
#include "ui/widget/menu.h"

enum form_row {
    FORM_START,
    FORM_NAME,
    FORM_ACCESS,
    FORM_MODE,
    FORM_RATED,
    FORM_ROTATE,
    FORM_DIFFICULTY,
    FORM_STAGE,
    FORM_PLAYERS,
    FORM_TEAMS,
    FORM_MAP,
    FORM_RULES,
    FORM_OBJECTIVE,
    FORM_GOAL,
    FORM_DRAW,
    FORM_MODIFIER,                              /* and so on, for each */
    FORM_SEAT = FORM_MODIFIER + MODIFIER_COUNT, /* likewise */
};

/* Fills the menu afresh. `action` is the label of FORM_START. */
void form_fill(const struct ui *ui, struct menu *menu, const struct room_config *config,
               const char *action);

/* Steps a row's value. Other values are adjusted to keep the config playable. */
void form_change(const struct ui *ui, struct room_config *config, int row, int step,
                 bool no_expert);

/* An empty id is the rule set's own map. */
void form_set_map(const struct ui *ui, struct room_config *config, const char *id);

/* Resets a saved config's map or rule set to the default if it no longer exists. */
void form_drop_missing(const struct ui *ui, struct room_config *config);

#endif

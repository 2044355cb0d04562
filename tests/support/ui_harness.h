/*
 * The screens on a local hub, with a simulated clock and no terminal. Files go to the scratch
 * folder.
 */
#ifndef BOOM_TESTS_SUPPORT_UI_HARNESS_H
#define BOOM_TESTS_SUPPORT_UI_HARNESS_H

#include "gfx/sprite_list.h"
#include "storage/storage_files.h"
#include "support/suite.h"
#include "ui/match/match_screen.h"

/* Each test has one of its own, from ui_harness_begin() on. */
extern struct ui_harness {
    struct ui ui;
    struct catalog catalog;
    struct settings settings;
    struct storage_files files;
    struct sprite_list sprites;
    struct grid grid;
    struct buffer text;
    struct session_state state; /* of the latest snapshot */
    struct room_view room;
    uint32_t sounds; /* all that have been asked for */
} harness;

/* Begins at the title, in a window of 80 x 24, as the player "Ada". */
void ui_harness_begin(void);
void ui_harness_end(void);

/* Goes straight into a game with the seed 1. In `seats`, p is a person and b an idle bot. */
struct room_config ui_harness_plan(enum mode_id mode, const char *seats);
void ui_harness_play(const struct room_config *config);

/* Each of these lets the screens and the hub react, and draws. */
void ui_harness_resize(int width, int height);
void ui_harness_input(struct input input);
void ui_harness_press(uint32_t key);
void ui_harness_type(const char *text);
void ui_harness_click(const char *text); /* on the first cell of the first place that shows it */
void ui_harness_wait(int ms);
void ui_harness_await(enum phase phase);

/* Moves down a menu to the row that has `label`. */
void ui_harness_choose(const char *label);

/* What the window shows. */
const char *ui_harness_text(void);

#define assert_shows(part) assert_contains(ui_harness_text(), (part))
#define assert_hides(part)                                                                         \
    ck_assert_msg(!strstr(ui_harness_text(), (part)), "'%s' is in:\n%s", (part), ui_harness_text())

/* Whether nothing, not even the hub, wants to be woken. */
bool ui_harness_is_still(void);

/* Draws what is open at sizes from 1 x 1 up, in every display mode, and returns to 80 x 24. */
void ui_harness_draw_everywhere(void);

#endif

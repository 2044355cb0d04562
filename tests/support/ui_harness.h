/* The screens on a local hub, with made-up time and no terminal. Files go to the scratch folder. */
#ifndef BOOM_TESTS_SUPPORT_UI_HARNESS_H
#define BOOM_TESTS_SUPPORT_UI_HARNESS_H

#include "storage/storage_files.h"
#include "support/suite.h"
#include "ui/match/match_screen.h"

/* Each test has one of its own, from arcade_begin() on. */
extern struct arcade {
    struct ui ui;
    struct catalog catalog;
    struct settings settings;
    struct keeper_files files;
    struct grid grid;
    struct buffer text;
    struct scene scene; /* of the latest snapshot */
    struct room_view room;
    uint32_t sounds; /* all that have been asked for */
} arcade;

/* Begins at the title, in a window of 80 x 24, as the player "Ada". */
void arcade_begin(void);
void arcade_end(void);

/* Goes straight into a game with the seed 1. In `seats`, p is a person and b an idle bot. */
struct room_plan arcade_plan(enum mode_id mode, const char *seats);
void arcade_play(const struct room_plan *plan);

/* Each of these lets the screens and the hub react, and draws. */
void arcade_resize(int width, int height);
void arcade_input(struct input input);
void arcade_press(uint32_t key);
void arcade_type(const char *text);
void arcade_click(const char *text); /* on the first cell of the first place that shows it */
void arcade_wait(int ms);
void arcade_await(enum phase phase);

/* Moves down a menu to the row that has `label`. */
void arcade_choose(const char *label);

/* What the window shows. */
const char *arcade_text(void);

#define assert_shows(part) assert_contains(arcade_text(), (part))
#define assert_hides(part)                                                                         \
    ck_assert_msg(!strstr(arcade_text(), (part)), "'%s' is in:\n%s", (part), arcade_text())

/* Whether nothing, not even the hub, wants to be woken. */
bool arcade_is_still(void);

/* Draws what is open at sizes from 1 x 1 up, in every look, and goes back to 80 x 24. */
void arcade_draw_everywhere(void);

#endif

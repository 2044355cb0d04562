/*
 * The menu widget, which also serves as a form: a row may have a value, changed with left and
 * right. It takes keys, gamepads and the mouse, makes its own sounds and scrolls if it must.
 *
 * A screen keeps the menu in its state and fills it afresh, with menu_clear() and the menu_add
 * functions, before it draws or passes on an input. The selection stays.
 */
#ifndef BOOM_UI_WIDGET_MENU_H
#define BOOM_UI_WIDGET_MENU_H

#include "ui/ui.h"

enum { MENU_MAX_ROWS = 128, MENU_TEXT_SIZE = 96, MENU_NOTHING = -1 };

enum row_kind {
    ROW_ACTION,  /* picked with Enter or a click; a value is shown at its right */
    ROW_CHOICE,  /* shows < value >; Enter is a step to the right */
    ROW_HEADING, /* never selected; with no label, a gap */
};

struct menu_row {
    int id; /* the screen's own number for it, from 0 */
    enum row_kind kind;
    char label[MENU_TEXT_SIZE];
    char value[MENU_TEXT_SIZE];
    const char *help; /* borrowed, or NULL */
    uint8_t ink;      /* the label's colour, if not the usual */
    bool disabled;    /* dim; it can be selected but not used */
};

/* A zeroed menu is empty. */
struct menu {
    int count;
    int selected;     /* an index into `rows` */
    int top;          /* the first row shown */
    struct rect area; /* where in the window it was last drawn */
    int value_x;      /* and the column of its values */
    struct menu_row rows[MENU_MAX_ROWS];
};

/* The result of menu_input(). */
struct menu_event {
    int id;    /* of the row picked or changed, or MENU_NOTHING */
    int step;  /* for a choice: -1 or 1 */
    bool used; /* the input meant something to the menu, if only a move */
};

void menu_clear(struct menu *menu);

/* These return the row, for its other fields. In a full menu it takes the place of the last. */
struct menu_row *menu_add(struct menu *menu, int id, const char *label, const char *help);
struct menu_row *menu_add_choice(struct menu *menu, int id, const char *label, const char *help,
                                 const char *format, ...) PRINTF_LIKE(5, 6);
struct menu_row *menu_add_heading(struct menu *menu, const char *label);

struct menu_event menu_input(struct ui *ui, struct menu *menu, const struct input *input);

/* The selected row, or NULL if there is none to select. */
const struct menu_row *menu_current(const struct menu *menu);
void menu_select(struct menu *menu, int id);

/* The cells that it takes to show all of it. */
struct size menu_size(const struct menu *menu);

/* Draws the rows over the background that `area` has. */
void menu_draw(struct menu *menu, struct grid *grid, struct rect area);

/* Draws the selected row's help, wrapped and centred. */
void menu_draw_help(const struct menu *menu, struct grid *grid, struct rect area);

/* Draws rows and help in a card (see ui/widget/chrome.h) in the middle of `area`. */
void menu_draw_card(struct menu *menu, struct grid *grid, struct rect area, const char *title);

/* `value` moved by `step` among 0 to `count` - 1, going round at the ends. */
int menu_cycle(int value, int step, int count);

/* The same among `values`, which rise. */
void menu_step_through(int *value, const int *values, int count, int step);

#endif

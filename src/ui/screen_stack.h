/*
 * The stack of screens, which are the pages of the interface. A screen is a file with one constant
 * screen_class and a struct of state:
 *
 *     const struct screen_class about_screen = {
 *         .size = sizeof(struct about), .input = about_input, .draw = about_draw};
 *
 *     screen_push(ui, &about_screen, NULL);
 *
 * The picture is drawn anew after every input, message and wake-up, so a screen keeps no account
 * of what has changed.
 */
#ifndef BOOM_UI_SCREEN_STACK_H
#define BOOM_UI_SCREEN_STACK_H

#include <stddef.h>

#include "ui/ui.h"

/* Every hook but `draw` may be NULL. Any of them but `draw` and `close` may push and close. */
struct screen_class {
    size_t size;          /* of its state, which starts zeroed */
    bool overlay;         /* the screen below is drawn first, dimmed */
    struct size min_size; /* in a smaller window it gives way to a notice; zero for 40 x 12 */

    /* `argument` is what screen_push() was given. Copy what you keep of it. */
    void (*open)(struct ui *ui, void *state, const void *argument);
    void (*close)(struct ui *ui, void *state);

    /* Another screen has come on top of it; it is on top again. */
    void (*cover)(struct ui *ui, void *state);
    void (*uncover)(struct ui *ui, void *state);

    /* For the top screen. If it returns false, NAV_BACK closes it and `?` opens the help. */
    bool (*input)(struct ui *ui, void *state, const struct input *input);

    /* These two reach every screen, from the bottom up. `advance` follows a change of ui->now. */
    void (*message)(struct ui *ui, void *state, const struct message *message);
    void (*advance)(struct ui *ui, void *state);

    /* `grid` is the whole window: cleared, unless this is an overlay. */
    void (*draw)(struct ui *ui, void *state, struct grid *grid);
};

/* Opens a screen on top. If there is no room for it, a toast says so and this is false. */
bool screen_push(struct ui *ui, const struct screen_class *class, const void *argument);

/*
 * Closes the screen that has `state`, and all above it. Their states last until the hook in hand
 * returns, so to swap screens, close and then push. Closing the last one quits.
 */
void screen_close(struct ui *ui, const void *state);

/* The state of the highest open screen of a class, or NULL. */
void *screen_find(const struct ui *ui, const struct screen_class *class);

bool screen_is_top(const struct ui *ui, const void *state);

/* For ui.c, between hooks: frees the screens that have closed, and uncovers the top one. */
void screen_stack_update(struct ui *ui);

#endif

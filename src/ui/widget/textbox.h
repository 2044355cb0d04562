/* A one-line text input field, for any Unicode script. */
#ifndef BOOM_UI_WIDGET_TEXTBOX_H
#define BOOM_UI_WIDGET_TEXTBOX_H

#include <stddef.h>

#include "ui/ui.h"

enum { TEXTBOX_SIZE = 256 };

struct textbox {
    char text[TEXTBOX_SIZE];
    size_t cursor; /* in bytes */
    size_t size;   /* the most that `text` may take, its NUL included */
    int columns;   /* the most columns that it may take */
};

enum textbox_event { TEXTBOX_IGNORED, TEXTBOX_EDITED, TEXTBOX_ENTERED, TEXTBOX_CANCELLED };

void textbox_begin(struct textbox *box, const char *text, size_t size, int columns);

/* Takes typing, pasting, Left, Right, Home, End, Backspace, Delete, Ctrl-U, Enter and Escape. */
enum textbox_event textbox_input(struct textbox *box, const struct input *input);

/* Draws the field with its cursor, scrolled so that the cursor shows. */
void textbox_draw(const struct textbox *box, struct grid *grid, int x, int y, int width);

#endif

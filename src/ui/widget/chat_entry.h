/* A line of chat that is being typed, in the lobby, a waiting room or a match. */
#ifndef BOOM_UI_WIDGET_CHAT_ENTRY_H
#define BOOM_UI_WIDGET_CHAT_ENTRY_H

#include "ui/widget/textbox.h"

/* Zeroed, it is closed. */
struct chat_entry {
    bool typing;
    struct textbox box;
};

/* Opens it, with `text` already typed. */
void chat_entry_begin(struct chat_entry *entry, const char *text);

/* Takes an input while it is open. Enter sends the line to the hub; Enter and Escape close it. */
void chat_entry_input(struct ui *ui, struct chat_entry *entry, const struct input *input);

#endif

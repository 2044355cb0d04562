/* The chat box of the lobby, a waiting room or a cup: its latest lines, and one being typed. */
#ifndef BOOM_UI_ONLINE_CHAT_BOX_H
#define BOOM_UI_ONLINE_CHAT_BOX_H

#include "proto/message.h"
#include "ui/widget/chat_entry.h"
#include "ui/widget/chrome.h"

enum { CHAT_BOX_LINES = 20 };

/* Zeroed, it is empty. */
struct chat_box {
    int count;
    struct chat lines[CHAT_BOX_LINES]; /* oldest first */
    struct chat_entry entry;
};

void chat_box_add(struct chat_box *chat_box, const struct chat *chat);

/*
 * T or / begins a line, and until it is sent all keys are its. Returns whether it took the input.
 */
bool chat_box_input(struct ui *ui, struct chat_box *chat_box, const struct input *input);

/* Draws a heading, the lines and the place to type; and while typing, the window's footer too. */
void chat_box_draw(struct ui *ui, const struct chat_box *chat_box, struct grid *grid,
                   struct rect area);

/* A colour for a player's name, the same wherever it is shown. */
uint8_t chat_box_colour(const struct ui *ui, const char *name);

/* The character that goes with that colour. */
int chat_box_character(const char *name);

#endif

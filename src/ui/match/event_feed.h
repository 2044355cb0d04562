/* The event feed beside the arena: kills, pick-ups and chat. */
#ifndef BOOM_UI_MATCH_EVENT_FEED_H
#define BOOM_UI_MATCH_EVENT_FEED_H

#include "proto/message.h"
#include "ui/ui.h"

enum { FEED_LINES = 24, FEED_PARTS = 3 };

struct match;

struct feed_line {
    struct feed_part {
        char text[CHAT_SIZE];
        uint8_t colour;
    } parts[FEED_PARTS];
    int64_t at; /* when it came, in ms */
    bool chat;
};

/* A zeroed feed is empty. */
struct feed {
    int count;
    struct feed_line lines[FEED_LINES]; /* oldest first */
};

void feed_add_text(const struct ui *ui, struct feed *feed, uint8_t colour, const char *text);
void feed_chat(const struct ui *ui, struct match *match, const struct chat *chat);

/* Removes the last round's events, and keeps chat. */
void feed_clear_round(struct feed *feed);

/* Adds a line for an event, if it is of a kind that the feed lists. */
void feed_event(const struct ui *ui, struct match *match, const struct event *event);

/* Draws as many of the latest lines as fit, from the top of `area`. */
void feed_draw(const struct ui *ui, const struct feed *feed, struct grid *grid, struct rect area);

/* Draws the last thing said, if any, in one row: for a screen that has no room for the rest. */
void feed_draw_last_chat(const struct feed *feed, struct grid *grid, int y);

#endif

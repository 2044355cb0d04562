/* The set-up screen for battles, tournaments and online rooms. */
#ifndef BOOM_UI_SETUP_SETUP_SCREEN_H
#define BOOM_UI_SETUP_SETUP_SCREEN_H

#include "proto/room.h"
#include "ui/screen_stack.h"

/* Opens it for a closed room of a mode with a custom arena, as it was left last time. */
void setup_screen_local(struct ui *ui, enum mode_id mode);

/*
 * For a room that others may join: seats are open or bots, and the mode and who may join can be
 * changed too.
 */
struct setup_request {
    struct room_config config;
    const char *action; /* a constant, such as "Create room" */
    bool no_expert;
    /* Called with a config that passes setup_check(), once the screen has closed. */
    void (*done)(struct ui *ui, void *owner, const struct room_config *config);
    void *owner;
};

void setup_screen_shared(struct ui *ui, const struct setup_request *request);

#endif

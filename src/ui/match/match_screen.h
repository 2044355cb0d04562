/*
 * The screen on which every session is played or watched, at a keyboard or across a network. What
 * differs from mode to mode, and between the two games, is in the tables of mode_table.c.
 */
#ifndef BOOM_UI_MATCH_MATCH_SCREEN_H
#define BOOM_UI_MATCH_MATCH_SCREEN_H

#include "input/steering.h"
#include "match/prediction.h"
#include "proto/hub_client.h"
#include "ui/match/control_hints.h"
#include "ui/match/event_feed.h"
#include "ui/match/round_card.h"
#include "ui/screen_stack.h"
#include "ui/widget/chrome.h"
#include "view/effects.h"

/* Asks the hub for a closed room, and plays in it. Leaving the screen leaves the room. */
void match_play(struct ui *ui, const struct room_config *config);

/* Shows a room that has begun playing, until it stops or MESSAGE_LEFT arrives. */
void match_join(struct ui *ui, const struct room_view *room);

/* Leaves the room and closes the screen, with all that is above it. */
void match_leave(struct ui *ui);

/* Asks the hub to start the session again. */
void match_restart(struct ui *ui);

extern const struct screen_class match_screen;

/* The client's copy of the match. */
struct match {
    struct room_view room;
    struct session_state state;
    struct prediction prediction; /* its `shown` is the game to draw */
    struct control_hints hints;
    struct effects effects;
    struct feed feed;
    struct steering steering;
    int64_t snapshot_at; /* when the latest snapshot came, in ms */
    int64_t phase_at;    /* when the phase began, in ms */
    void *mode_state,
        *game_state; /* zeroed at first, of the sizes that match_mode and match_game give */
};

enum { MATCH_TITLE_SIZE = 200 };

/* How a mode is shown. Any hook but `card` may be NULL. */
struct match_mode {
    size_t size;
    /* Adds to the header, which begins with the session's title: " · round 3". */
    void (*describe)(const struct match *match, char *out, size_t size);
    /* Fills the panel beside the arena, which may be 16 columns. Returns the rows that it took. */
    int (*panel)(struct ui *ui, const struct match *match, struct grid *panel);
    /* Fills in a zeroed card, if one is to be shown now. */
    bool (*card)(const struct ui *ui, const struct match *match, struct round_card *card);
    /* Whether this round is a lesson, in which blasts are marked unless the player says not. */
    bool (*is_lesson)(const struct ui *ui, const struct match *match);
    /* Drawn last in each phase. `field` is where the game is; one may take the whole window. */
    void (*overlays[PHASE_COUNT])(struct ui *ui, const struct match *match, struct grid *grid,
                                  struct rect field);
    /* Sees inputs first. Otherwise Enter sends REQUEST_PROCEED, and Escape opens the menu. */
    bool (*input)(struct ui *ui, struct match *match, const struct input *input);
    /* Sees each snapshot while `match` still holds the one before (at first, a zeroed state). */
    void (*snapshot)(struct ui *ui, struct match *match, const struct snapshot *next);
    /* Called when the player leaves a session that is not over, or starts it afresh. */
    void (*give_up)(struct ui *ui, const struct match *match);
};

/* How a game is shown and controlled. */
struct match_game {
    size_t size;
    void (*close)(void *game_state); /* frees what that holds; may be NULL */
    /* The smallest window that it can be played in. */
    struct size (*min_size)(const struct ui *ui, const struct match *match);
    /* Draws the whole window, with `card` if there is one. Returns the field, for an overlay. */
    struct rect (*draw)(struct ui *ui, const struct match *match, const struct round_card *card,
                        struct grid *grid);
    /* Sends commands. It is called in every phase, and with INPUT_BLUR when a menu opens. */
    bool (*input)(struct ui *ui, struct match *match, const struct input *input);
    void (*snapshot)(struct ui *ui, struct match *match, const struct snapshot *next);
};

/* The menu that Escape opens over a match. Its argument is the `struct match`, which it borrows. */
extern const struct screen_class pause_screen;

/* The arena on the match screen: its keys, its picture and the slow replay of a round's end. */
extern const struct match_game arena_match_game;

const struct match_mode *match_mode_of(const struct session_state *state);
const struct match_game *match_game_of(const struct session_state *state);
void match_game_free(enum game game, void *game_state);

/* Brings `match->prediction` up to a snapshot, and sends the commands that were waiting for it. */
void match_predict(struct ui *ui, struct match *match, const struct session_state *next);

/* Sends the command of a person at this terminal, to act at the prediction's `tick` or after. */
void match_send_command(struct ui *ui, struct match *match, int player, union game_command command,
                        int64_t tick);

/* A seat's name, its team or NO_TEAM, and its colour. */
const char *match_name(const struct match *match, int seat);
int match_team(const struct match *match, int seat);
uint8_t match_colour(const struct ui *ui, const struct match *match, int seat);

/* A seat's character, `age` ticks into a pose. */
struct portrait match_portrait(const struct match *match, int seat, enum pose pose, int age);

/* The ticks since the phase began, by the screen's clock: it runs on when snapshots have ceased. */
int match_phase_ticks(const struct ui *ui, const struct match *match);

/*
 * The time since the last tick, as in struct arena_view; 0 unless movement is smooth. While
 * drawing: it asks for the next frame.
 */
int match_tick_parts(struct ui *ui, const struct match *match);

/* The names of a set of seats, as in "Ada, Bo and Cy". */
void match_seat_names(const struct match *match, unsigned seats, char *out, size_t size);

/* A result waits this long, so that the end can be seen and a last frantic key dismisses nothing.
 */
enum { MATCH_RESULT_DELAY = TICKS_PER_SECOND * 3 / 4 };

/* Whether Enter sends REQUEST_PROCEED: the hub allows it, and no death or result is too recent. */
bool match_offers_proceed(const struct match *match);

static inline bool match_has_chat(const struct ui *ui, const struct match *match)
{
    return ui_may(ui, UI_MAY_ONLINE) && match->room.config.access != ACCESS_CLOSED;
}

static inline bool match_is_mine(const struct match *match, int seat)
{
    return (match->room.mine >> seat & 1) != 0;
}

#endif

/*
 * Turns keys and gamepads into commands for the people at this machine.
 *
 * Sticky: a direction runs until another, the Stop key or a wall; Shift with an arrow, or Alt with
 * any direction, goes one tile. Hold: a character walks while its key is down. Gamepads always
 * hold.
 *
 * Automatic is sticky with two additions: a run whose key was seen repeating ends when the repeats
 * do, and quick steps queue.
 */
#ifndef BOOM_INPUT_STEERING_H
#define BOOM_INPUT_STEERING_H

#include <stdbool.h>
#include <stdint.h>

#include "game/arena/command.h"
#include "game/arena/units.h"
#include "game/breakout/breakout.h"
#include "input/bindings.h"
#include "input/input.h"
#include "input/step_queue.h"

enum { MAX_LOCAL_PLAYERS = MAX_PLAYERS, STEERING_HELD_MAX = 4 };

/* A command and whose it is: `player` counts the people at this machine, from 0. */
struct local_command {
    int player;
    struct command command;
};

/* The keys that one player holds down. Private to steering.c. */
struct player_keys {
    struct held_key {
        uint32_t key;
        uint8_t pad, dir;
    } held[STEERING_HELD_MAX]; /* oldest first */
    int held_count;
    int pad;             /* the player's gamepad, or 0 */
    bool auto_repeating; /* running for as long as repeats come */
    int64_t repeated_ms;
    uint32_t run_key; /* the last direction pressed before the terminal had reported a release */
    struct step_queue steps;
};

struct steering {
    /* The owner keeps these four up to date. */
    const struct bindings *bindings;
    bool hold;      /* the keyboard's way of moving: hold, or else sticky */
    bool automatic; /* when it is not `hold` */
    bool releases;  /* the terminal has sent one; without, `hold` guesses them from repeats */

    int players;
    struct player_keys player_keys[MAX_LOCAL_PLAYERS];
    struct last_key {
        uint32_t key;
        unsigned mods;
        bool repeating;
        bool press_pending;  /* it went down before play began, so a repeat counts as a press */
        int repeats, gap_ms; /* how many have come in a row, and how long before the last */
        int64_t seen_ms, sent_ms;
    } last;
};

/*
 * Starts with nothing held. A lone player has both rows of keys, hjkl and every gamepad. With more,
 * the first two have a row each, and gamepads go to the last players. In `pads`, those plugged in,
 * pad n is bit n - 1.
 */
void steering_begin(struct steering *steering, const struct bindings *bindings, int players,
                    unsigned pads);

/* Whether an input is some player's key, and so no shortcut of the screen's. */
bool steering_wants(const struct steering *steering, const struct input *input);

/*
 * Takes any input. Fills `out` with the commands that it causes, to be sent at once, and returns
 * how many. When a menu opens over the game, give it an INPUT_BLUR.
 */
int steering_input(struct steering *steering, const struct input *input, int64_t now_ms,
                   struct local_command out[MAX_LOCAL_PLAYERS]);

/* Call when a countdown ends. A bomb key that is held through it then drops its one bomb. */
void steering_start_play(struct steering *steering);

/* Call with each snapshot: gives the commands that only time causes. */
int steering_advance(struct steering *steering, int64_t now_ms,
                     struct local_command out[MAX_LOCAL_PLAYERS]);

/* Call with each snapshot too: gives queued steps to the set of players who are `resting`. */
int steering_next_steps(struct steering *steering, unsigned resting,
                        struct local_command out[MAX_LOCAL_PLAYERS]);

/* Breakout: what a key or a gamepad does to the paddle, if anything. The mouse is the screen's. */
bool steering_paddle(struct steering *steering, const struct input *input,
                     struct paddle_command *command);

#endif

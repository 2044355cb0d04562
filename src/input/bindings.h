/* Key bindings for the two players at a keyboard, and the names of keys. */
#ifndef BOOM_INPUT_BINDINGS_H
#define BOOM_INPUT_BINDINGS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "base/parse.h"
#include "input/input.h"

enum { KEYBOARD_PLAYERS = 2, KEY_NAME_SIZE = 16 };

enum action {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_BOMB,
    ACTION_STOP,
    ACTION_DETONATE,
    ACTION_COUNT
};

struct bindings {
    uint32_t keys[KEYBOARD_PLAYERS][ACTION_COUNT];
};

/* A place in that table. */
struct binding {
    int player;
    enum action action;
};

/* WASD, Space, E, Q; and the arrows, Enter, `.`, `/`. */
void bindings_default(struct bindings *bindings);

/*
 * The same places on a French or Belgian keyboard: ZQSD, Space, E, A; and `:` and `!` by the
 * arrows.
 */
void bindings_azerty(struct bindings *bindings);

/*
 * Finds what a key from the keyboard does in a round. The default keys stand for their positions,
 * in any layout. Keys that the player chose go by their characters first. The keypad's digits, if
 * they are not bound, are the second player's directions, with 5 to stop and 0 for a bomb.
 */
bool bindings_match(const struct bindings *bindings, const struct input *input,
                    struct binding *found);

/* Finds what `key` is bound to. A screen asks this before it gives a letter a use of its own. */
bool bindings_find(const struct bindings *bindings, uint32_t key, struct binding *found);

/* Whether `key` may be bound at all: Escape, `?` and Tab are the game's own. */
bool bindings_allow(uint32_t key, struct error *error);

/* Binds an allowed key. An action that had it gets this one's old key, so none is left without. */
void bindings_swap_in(struct bindings *bindings, struct binding place, uint32_t key);

/* A key's name for people and for files: "W", "Space", "Up", "/", "F5". Returns `out`. */
const char *key_name(uint32_t key, char out[KEY_NAME_SIZE]);

/* Reads a name in any case. The error lists the names. */
bool key_parse(const char *name, uint32_t *key, struct error *error);

#endif

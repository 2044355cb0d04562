/* An input event (key, mouse, paste, focus or gamepad), the same from every device. */
#ifndef BOOM_INPUT_INPUT_H
#define BOOM_INPUT_INPUT_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_PADS = 8 };

/* A key is the character on it, in lower case ('w', ' ', '?'), or one of these. */
enum key {
    KEY_NONE,
    KEY_TAB = '\t',
    KEY_ENTER = '\r',
    KEY_ESCAPE = 0x1b,
    KEY_SPACE = ' ',
    KEY_BACKSPACE = 0x7f,

    KEY_UP = 0x110000, /* beyond Unicode */
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_INSERT,
    KEY_DELETE,
    KEY_F1, /* and so on, to KEY_F1 + 11 */
    KEY_F12 = KEY_F1 + 11,

    /* A gamepad's cross and stick are the arrows, A is Enter and Start is Escape. The rest: */
    KEY_PAD_B,
    KEY_PAD_X,
    KEY_PAD_Y,
};

enum { MOD_SHIFT = 1, MOD_ALT = 2, MOD_CTRL = 4 };

enum input_type {
    INPUT_KEY,
    INPUT_MOUSE,
    INPUT_PASTE,   /* one character of pasted text, in `text`: for text fields, never a key */
    INPUT_FOCUS,   /* the window gained the focus */
    INPUT_BLUR,    /* it lost it: every key counts as released */
    INPUT_SUSPEND, /* follows an INPUT_BLUR when the program is stopped, as by Ctrl-Z */
    INPUT_PAD_ADDED,
    INPUT_PAD_REMOVED,
    INPUT_PAD_UNMAPPED, /* one was plugged in whose buttons are not known; it has no `pad` */
    INPUT_PAD_SURPLUS,  /* one more than MAX_PADS was, likewise */
};

/* A plain terminal reports only presses, and its repeats look like more of them. */
enum stroke { STROKE_PRESS, STROKE_REPEAT, STROKE_RELEASE };

enum mouse {
    MOUSE_MOVE, /* with or without a button down */
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
};

struct input {
    enum input_type type;
    enum stroke stroke; /* of a key or a mouse button */
    uint32_t key;       /* Ctrl-L is 'l' with MOD_CTRL */
    uint32_t position;  /* the key that a US keyboard has in that place, or 0 if that is unknown */
    uint32_t text;      /* the printable character that it types, such as 'W'; or 0 */
    unsigned mods;
    int pad; /* which gamepad, from 1; 0 for the keyboard */
    enum mouse mouse;
    int x, y; /* the mouse's cell, from 0 at the top left; perhaps outside the window */
};

/* The key that types `code`: a capital is the key of its small letter. */
uint32_t key_of_character(uint32_t code);

/* A letter outside ASCII also stands for its position, so that shortcuts work in every layout. */
bool input_stands_for(const struct input *input, uint32_t key);

/* Whether a key went down or repeated; and whether it stands for `key`, without Ctrl or Alt. */
bool input_is_press(const struct input *input);
bool input_is(const struct input *input, uint32_t key);

/* Whether it is Ctrl with `letter`, going down. */
bool input_is_ctrl(const struct input *input, char letter);

/* Whether the left mouse button went down. */
bool input_is_click(const struct input *input);

/* What a key means in a menu: arrows, WASD, hjkl, Tab; Enter, Space; Escape, a gamepad's B. */
enum nav { NAV_NONE, NAV_UP, NAV_DOWN, NAV_LEFT, NAV_RIGHT, NAV_PICK, NAV_BACK };

enum nav input_nav(const struct input *input);

#endif

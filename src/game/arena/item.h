/* The power-ups, as rows of a table. */
#ifndef BOOM_GAME_ARENA_ITEM_H
#define BOOM_GAME_ARENA_ITEM_H

#include "base/parse.h"

/* Replays hold these numbers and those of curses, so a new one goes at the end. */
enum item {
    ITEM_NONE,
    ITEM_BOMB,
    ITEM_FIRE,
    ITEM_SPEED,
    ITEM_FULL_FIRE,
    ITEM_RADAR,
    ITEM_KICK,
    ITEM_REMOTE,
    ITEM_SHIELD,
    ITEM_SKULL,
    ITEM_PUNCH,
    ITEM_GLOVE,
    ITEM_LINE,
    ITEM_SPIKE,
    ITEM_RUBBER,
    ITEM_NEEDLE,
    ITEM_EGG,
    ITEM_COUNT
};

struct player;

struct item_kind {
    const char *name;  /* in rule sets and JSON */
    const char *title; /* on screen */
    const char *help;
    char letter; /* in a map; its capital is the same inside a crate */
    int most;    /* how many of it one player can carry, and drops on falling */
    /* Changes the taker's bombs, range or speed. NULL if carrying it is the whole effect. */
    void (*apply)(struct player *player);
};

/* Indexed by enum item. The row of ITEM_NONE is empty. */
extern const struct item_kind item_kinds[ITEM_COUNT];
extern const struct names item_names;

enum curse {
    CURSE_NONE,
    CURSE_SLOW,
    CURSE_REVERSED,
    CURSE_SHORT_FUSE,
    CURSE_DROPPING,
    CURSE_COUNT
};

/* A set of curses is an int in which curse n is bit n - 1. */
enum {
    ALL_CURSES = (1 << (CURSE_COUNT - 1)) - 1,
    DEFAULT_CURSES = (1 << CURSE_DROPPING) - 1, /* never grows, as that would change old rolls */
};

extern const char *const curse_titles[CURSE_COUNT];

#endif
